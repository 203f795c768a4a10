/* The player's abilities at the keyboard: their keys, and how they are listed. */
#ifndef OWLBEAST_UI_GAME_ABILITIES_H
#define OWLBEAST_UI_GAME_ABILITIES_H

#include "ui/game/game.h"

/* The usual key for each place in the player's list of abilities. # and $ also work for the third
 * and fourth, but are not shown, because beside a map they read as a wall and a gem. */
#define ABILITY_KEYS "zdCX%^&*"

/* Uses the ability of the key that is being handled. One that has an aim first asks which way. */
Request abilities_use(Game *game);
/* Whether the game is asking which way to use the one in game->ui.ability. */
bool abilities_is_aiming(const Game *game);
/* How many the player has; 0 on a map with no player. */
int32_t abilities_count(const World *world);

/* Adds "z kick" to the key bar for each ability, if they fit in half of the bar. */
void view_ability_keys(const Game *game, Pen *pen);
/* For a window with no panel: lists them along a border, as "z kick~2" for one that is ready in two
 * turns, and "d mendx1" for one with a charge left. False, with nothing drawn, if the key bar has
 * room to say it all. */
bool view_abilities_in_border(const Game *game, Pen pen);
/* The key bar while one is being aimed. */
void view_aiming_keys(const Game *game, Pen *pen);
/* Lists the abilities in a panel from line `first`, and returns the first free line. Each has its
 * key, its name, whether it is ready and its `about`, which is wrapped if `is_roomy`. */
int view_abilities(const Game *game, Canvas *canvas, Rect area, int first, bool is_roomy);

#endif
