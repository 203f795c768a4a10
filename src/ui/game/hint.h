/* The hint key: the next move of a line that wins from here. */
#ifndef OWLBEAST_UI_GAME_HINT_H
#define OWLBEAST_UI_GAME_HINT_H

#include "ui/game/game.h"

/* Says what it finds. Its search is bounded by work done, and takes about a second at most. */
void hint_give(Game *game);

#endif
