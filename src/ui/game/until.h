/* Runs the game at full speed until something happens. */
#ifndef OWLBEAST_UI_GAME_UNTIL_H
#define OWLBEAST_UI_GAME_UNTIL_H

#include "ui/game/game.h"

enum { UNTIL_MOST_TURNS = 10000 };

/* Asks what to wait for. */
void until_ask(Game *game);
/* Plays a slice of turns, short enough that a key is soon seen, and stops if the wait is over. */
void until_run(Game *game);

#endif
