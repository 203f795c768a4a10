/* What the screen knows beyond the World: what each actor is doing, who is stuck, and why one of
 * them did what it did. All of it is worked out again from the History, so looking changes nothing,
 * and a turn looks the same whether it was just played or was sought. */
#ifndef OWLBEAST_PLAY_DECISION_CACHE_H
#define OWLBEAST_PLAY_DECISION_CACHE_H

#include "analysis/stuck.h"
#include "timeline/timeline.h"

typedef enum {
    TENSE_NONE,    /* the actor took no part in this turn */
    TENSE_PAST,    /* `decision` is what it did */
    TENSE_NOW,     /* at the start or after a what-if: `decision` is what it would do */
    TENSE_CHANGED, /* the rules no longer give what is on record */
} Tense;

/* Starts as {0}. */
typedef struct {
    const World *world; /* the one to draw: the Timeline's, unless a turn is part played */
    Tense tense;
    Decision decision;
    ActorId last_actor; /* in a part-played turn: who has just acted */
    bool turn_is_whole; /* and whether that was the last to act */
    Stuck stuck;

    uint8_t *activities;
    size_t activity_count, activity_capacity;
    World *follower; /* trails the cursor, so that one step forward costs one turn */
    size_t followed_moment;
    uint64_t followed_serial;
    World *partial;
    ActorId explained;
    bool failed;
} DecisionCache;

void decision_cache_free(DecisionCache *decisions);
/* Catches up with the cursor. If `acted` is not 0, the entry after it is a turn, and that many
 * actors have had their part in it. False when memory runs out. */
bool decision_cache_update(DecisionCache *decisions, const Timeline *timeline, ActorId selected,
                           uint32_t acted);
Activity decision_cache_activity(const DecisionCache *decisions, ActorId id);

#endif
