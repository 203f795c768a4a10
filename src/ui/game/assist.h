/* Running, exploring and hints as the player meets them. src/play does the work. */
#ifndef OWLBEAST_UI_GAME_ASSIST_H
#define OWLBEAST_UI_GAME_ASSIST_H

#include "ui/game/game.h"

void assist_run(Game *game, Direction direction);
void assist_explore(Game *game);
void assist_hint(Game *game);

#endif
