/* Forecasts on the game screen: when they are shown, and the question before a certain death. */
#ifndef OWLBEAST_UI_GAME_FORECASTS_H
#define OWLBEAST_UI_GAME_FORECASTS_H

#include "ui/game/game.h"

/* Makes the cache if forecasts are on. Call it before drawing. */
void forecasts_prepare(Game *game);
bool forecasts_are_shown(const Game *game);
/* Whether a command may be played now. If it is certain death and there is no undo, this asks the
 * player first, and returns false. */
bool forecasts_allow(Game *game, Command command);

/* Key handlers. The second takes the answer to that question. */
Request forecasts_toggle(Game *game);
Request forecasts_take_answer(Game *game);

#endif
