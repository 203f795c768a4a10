/* Packs a World into a short key that holds only what can change its future, and unpacks it.
 *
 * Two Worlds of one game with the same key answer every command alike, for as long as the player
 * lives. The player's HP is left out unless a monster reads it: then more of it is never worse. */
#ifndef OWLBEAST_ANALYSIS_SOLVE_SOLVE_STATE_H
#define OWLBEAST_ANALYSIS_SOLVE_SOLVE_STATE_H

#include "world/world.h"

typedef struct Packer Packer;

/* For `root`, which has a player and is borrowed, and the Worlds that follow from it. NULL when
 * memory runs out. */
Packer *packer_new(const World *root);
void packer_free(Packer *packer);
/* The key lasts until the next call. It is empty only when memory runs out. */
Span packer_pack(Packer *packer, const World *world);
/* A World to world_copy from, which lasts until the next call. Its `hash` means nothing. NULL when
 * memory runs out. */
const World *packer_unpack(Packer *packer, Span key, uint32_t turn, int32_t player_hp);

#endif
