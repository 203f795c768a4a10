/* The player's abilities at the keyboard: their keys, and whether each can be used. */
#ifndef OWLBEAST_UI_GAME_ABILITIES_H
#define OWLBEAST_UI_GAME_ABILITIES_H

#include "ui/game/game.h"

/* The usual key for each place in the player's list of abilities. # and $ also work for the third
 * and fourth, but are not shown, because beside a map they read as a wall and a gem. */
#define ABILITY_KEYS "zdCX%^&*"

/* One of the player's abilities, as it stands. */
typedef struct {
    const Kind *script;
    int32_t turns_to_wait;
    int32_t charges_left; /* meaningful only if the script has `charges` */
    bool is_spent;
} Ability;

/* Uses the ability of the key that is being handled. One that has an aim first asks which way. */
Request abilities_use(Game *game);
/* Whether the game is asking which way to use the one in game->ui.ability. */
bool abilities_is_aiming(const Game *game);
/* How many the player has; 0 on a map with no player. */
int32_t abilities_count(const World *world);
/* `index` is a place in the player's list, below abilities_count. */
Ability ability_at(const World *world, int32_t index);
bool ability_is_ready(Ability ability);

#endif
