/* Fog of war: what the player can see, and has seen. It is worked out from the History, so it
 * rewinds with the game and is no part of its state. */
#ifndef OWLBEAST_PLAY_FOG_H
#define OWLBEAST_PLAY_FOG_H

#include "timeline/timeline.h"

enum { FOG_FARTHEST = 40 };

typedef enum { FOG_UNKNOWN, FOG_REMEMBERED, FOG_IN_SIGHT } Visibility;

/* Starts as {0}. */
typedef struct {
    /* Both arrays go by grid_index, and hold 0 for never. */
    uint32_t *first_seen; /* the moment at which the cell was first seen, plus 1 */
    uint8_t *radius_seen; /* the widest radius with which the player has looked from it, plus 1 */
    size_t entries_read;  /* from the History so far */
    uint64_t serial;      /* of the last of those entries, to notice when it has been replaced */
    Pos player;           /* where the player stood after it */
    size_t moment;        /* the cursor's: cells first seen later are unknown */
} Fog;

static inline bool fog_applies(const World *world) {
    return world->rules->fog && world_player(world) != NO_ACTOR;
}

void fog_free(Fog *fog);
/* Catches up with the cursor. False when memory runs out. */
bool fog_update(Fog *fog, const Timeline *timeline);
/* For these two, the World must have a player. The first says whether a cell is in sight. */
bool fog_shows(const World *world, Pos cell);
Visibility fog_at(const Fog *fog, const World *world, Pos cell);

#endif
