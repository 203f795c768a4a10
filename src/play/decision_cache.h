/* What the World alone does not tell: what each actor is doing, who is stuck, and why the selected
 * actor did what it did. A new turn is watched as it is played, and any other is decided again
 * from the History. Looking changes nothing, and a turn looks the same either way. */
#ifndef OWLBEAST_PLAY_DECISION_CACHE_H
#define OWLBEAST_PLAY_DECISION_CACHE_H

#include "analysis/stuck.h"
#include "play/story.h"
#include "timeline/timeline.h"

typedef enum {
    TENSE_NONE,    /* the actor has made no move in this turn */
    TENSE_PAST,    /* `decision` is what it did */
    TENSE_NOW,     /* at the start or after a what-if: `decision` is what it would do */
    TENSE_CHANGED, /* the rules no longer give the Effects that the history holds */
} Tense;

/* Starts as {0}. */
typedef struct {
    const World *world; /* the one to draw: the Timeline's, unless a turn is part played */
    Tense tense;
    Decision decision;    /* the selected actor's latest move */
    Story story;          /* all that bears on it, which may be triggers even if it has not moved */
    ActorId last_actor;   /* in a part-played turn: who has just acted */
    bool turn_is_whole;   /* and whether that was the last to act */
    size_t bytes_to_come; /* and how much of the turn's packed Effects is still to be shown */
    Stuck stuck;

    /* The rest is private. */
    uint8_t *activities; /* an Activity for each actor */
    size_t activity_count, activity_capacity;
    World *trailing; /* kept at the cursor, so that one step forward redecides only one turn */
    size_t trailing_moment;
    uint64_t trailing_serial; /* of the entry that led to that moment */
    World *partial;           /* holds a part-played turn */
    World *scratch;           /* on which a move is played in advance */
    ActorId explained;
    bool knows_now; /* the activities say what each would do at the trailing World */
    bool failed;
} DecisionCache;

void decision_cache_free(DecisionCache *decisions);
/* Plays a turn as timeline_play does, and watches it, so that it need not be decided again. Call
 * decision_cache_update both before and after. */
bool decision_cache_play(DecisionCache *decisions, Timeline *timeline, Command command);
/* Catches up with the cursor. If `acted` is not 0, the entry after the cursor must be a turn,
 * and the moves of that many actors in it are shown. False when memory runs out. If the Fields'
 * Work is stopped, the activities and the stuck detector stay incomplete until the next turn, and
 * the selected actor's Story until the next call. */
bool decision_cache_update(DecisionCache *decisions, const Timeline *timeline, ActorId selected,
                           uint32_t acted);
Activity decision_cache_activity(const DecisionCache *decisions, ActorId id);

#endif
