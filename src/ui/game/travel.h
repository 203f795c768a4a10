/* Keys that take many steps, and stop when there is something to think about. */
#ifndef OWLBEAST_UI_GAME_TRAVEL_H
#define OWLBEAST_UI_GAME_TRAVEL_H

#include "ui/game/game.h"

/* Straight on, and round the bends of a corridor. DIR_STAY waits instead. */
void travel_run(Game *game, Direction direction);
/* To the nearest gem or unseen place, and then to the exit, by what the player has seen. */
void travel_explore(Game *game);

#endif
