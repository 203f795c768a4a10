/* Fog of war: what the player can see, and has seen. It is worked out from the History, so it
 * rewinds with the game and is no part of its state. */
#ifndef OWLBEAST_PLAY_FOG_H
#define OWLBEAST_PLAY_FOG_H

#include "timeline/timeline.h"

enum { FOG_FARTHEST = 40 };

typedef enum { FOG_UNKNOWN, FOG_REMEMBERED, FOG_IN_SIGHT } Fogginess;

/* Starts as {0}. */
typedef struct {
    uint32_t *first_seen; /* by grid_index: a moment plus 1, or 0 */
    uint8_t *looked; /* by grid_index: one more than the farthest that it has looked from there */
    size_t explored; /* moments taken in */
    uint64_t serial; /* of the entry that led to the last of them */
    Pos player;      /* where it was then */
    size_t moment;   /* the one shown */
} Fog;

static inline bool fog_applies(const World *world) {
    return world->rules->fog && world_player(world) != NO_ACTOR;
}

void fog_free(Fog *fog);
/* Catches up with the cursor. False when memory runs out. */
bool fog_update(Fog *fog, const Timeline *timeline);
/* The World has a player. */
Fogginess fog_at(const Fog *fog, const World *world, Pos cell);

#endif
