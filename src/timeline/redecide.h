/* Decisions are not stored. This decides a recorded turn again, and holds it to the record. */
#ifndef OWLBEAST_TIMELINE_REDECIDE_H
#define OWLBEAST_TIMELINE_REDECIDE_H

#include "timeline/history.h"
#include "turn/turn.h"

/* A turn part of the way through. Only recorded Effects ever reach the World. */
typedef struct {
    World *world;
    Fields *fields;
    Command command;
    Span rest;       /* the Effects not yet applied */
    ActorId next;    /* the least id that may still act */
    uint32_t move;   /* how many moves that one has had */
    bool differs;    /* something so far came out otherwise than it was recorded */
    ActorId culprit; /* the first actor that did, or NO_ACTOR for the status */
} Redecision;

/* Entry `index` is a turn, and the World is at moment `index`. */
Redecision redecide_begin(const History *history, size_t index, World *world, Fields *fields);
/* Who acts next, or NO_ACTOR when all have. */
ActorId redecide_peek(const Redecision *redecision);
/* Lets that actor make a move. True if `decision` has the Effects on record, and so explains them.
 */
bool redecide_actor(Redecision *redecision, Decision *decision);
/* Lets the rest act, showing the observer each Decision that agrees, and ends the turn. */
void redecide_finish(Redecision *redecision, Observer observer);

/* Takes a World over entry `index`, of any type, retelling it if it is a turn. False when memory
 * runs out. `result` may be NULL. */
bool redecide_entry(const History *history, size_t index, World *world, Fields *fields,
                    Observer observer, Redecision *result);

#endif
