/* Decisions are not stored. To explain a past turn, this decides it again, and checks that each
 * move comes to the Effects that are on record. Only recorded Effects ever reach the World. */
#ifndef OWLBEAST_TIMELINE_REDECIDE_H
#define OWLBEAST_TIMELINE_REDECIDE_H

#include "timeline/history.h"
#include "turn/turn.h"

/* A turn that is part of the way through. */
typedef struct {
    World *world;
    Fields *fields;
    TurnOrder order;
    Observer
        triggers;    /* only its `see_trigger` is called, and only by redecide_actor; may be set */
    Span rest;       /* the Effects not yet applied */
    bool differs;    /* something so far came out otherwise than it was recorded */
    ActorId culprit; /* the first actor whose move did, or NO_ACTOR if only the status did */
    bool failed;     /* memory ran out */
} Redecision;

/* Entry `index` is a turn, and the World is at moment `index`. */
Redecision redecide_begin(const History *history, size_t index, World *world, Fields *fields);
/* Who moves next, or NO_ACTOR when all have. */
ActorId redecide_peek(const Redecision *redecision);
/* Lets that actor make a move. True if `decision` has the Effects on record, and so explains them.
 */
bool redecide_actor(Redecision *redecision, Decision *decision);
/* Applies all that is on record for that actor's turn, and decides nothing. */
void redecide_skip(Redecision *redecision);
/* Lets the rest move, showing the observer each Decision that agrees, and ends the turn. */
void redecide_finish(Redecision *redecision, Observer observer);

/* Takes a World over entry `index`, of any type, deciding it again if it is a turn. False when
 * memory runs out or the Fields' Work is stopped. `result` may be NULL. */
bool redecide_entry(const History *history, size_t index, World *world, Fields *fields,
                    Observer observer, Redecision *result);

#endif
