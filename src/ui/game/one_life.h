/* A game with one life, as a descent is. While it lasts nothing can be taken back, and the why
 * panel knows only what the player can see. Once it has ended it is a replay that cannot be
 * changed. */
#ifndef OWLBEAST_UI_GAME_ONE_LIFE_H
#define OWLBEAST_UI_GAME_ONE_LIFE_H

#include "ui/game/game.h"

void one_life_begin(Game *game);
bool one_life_is_at_stake(const Game *game);
/* The selected actor if it is in view; otherwise the nearest monster that is, or the player. */
ActorId one_life_selection(const Game *game);
/* After a turn: if it was the last, the game becomes a replay, and a death is explained. */
void one_life_review(Game *game);

#endif
