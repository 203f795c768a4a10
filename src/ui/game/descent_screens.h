/* The two screens that only a descent has: the stair between floors, and the summary at the end. */
#ifndef OWLBEAST_UI_GAME_DESCENT_SCREENS_H
#define OWLBEAST_UI_GAME_DESCENT_SCREENS_H

#include "ui/game/game.h"

/* For the owner, after each event. When a floor has just been won, it opens the stair, or after the
 * last floor the summary. A death first shows why it happened, and Enter then opens the summary. */
void descent_screens_open(Game *game);
/* After REQUEST_DESCEND: the offer to buy, or STAIR_NO_CHOICE. */
int32_t descent_screens_choice(const Game *game);
/* Gives the summary a sentence about the score table, and adds it to the notice. */
void descent_screens_set_standing(Game *game, const char *standing);

/* For key handlers. It does nothing unless the game is a descent that is over. */
void descent_screens_show_summary(Game *game);

#endif
