/* All the Decisions of one turn that bear on one actor, in the order in which they were begun: its
 * moves, the triggers that it ran, those that its moves set off, and those that did something to
 * it. */
#ifndef OWLBEAST_PLAY_STORY_H
#define OWLBEAST_PLAY_STORY_H

#include "rules/decision.h"

enum { STORY_MOST_TRIGGERS = 24 };

/* Starts as {0}. */
typedef struct {
    Decision *parts;
    size_t count;
    size_t triggers_left_out; /* for want of room */
    bool failed;              /* memory ran out */

    /* The rest is private. */
    size_t capacity, move_count;
    ActorId subject, mover;
    size_t count_before_move, left_out_before_move;
} Story;

void story_free(Story *story);
/* Empties it, for a turn that is about to be played. */
void story_begin(Story *story, ActorId subject);

/* Call these round each move of the turn, whoever's it is. */
void story_begin_move(Story *story, ActorId mover);
/* For an Observer's `see_trigger`, with the Story as the context. */
void story_see_trigger(void *context, const Decision *trigger);
/* `move` is NULL if the rules could not explain it, and then its triggers are dropped too. */
void story_end_move(Story *story, const Decision *move);

#endif
