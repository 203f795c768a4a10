/* Makes Decisions. Nothing here changes the World. */
#ifndef OWLBEAST_TURN_DECIDE_H
#define OWLBEAST_TURN_DECIDE_H

#include "rules/action.h"
#include "turn/command.h"

/* Which move is to be decided. */
typedef struct {
    ActorId actor;   /* who is alive */
    uint32_t move;   /* from 0; a fast actor has several in a turn */
    Command command; /* only the player heeds it */
    bool is_traced;  /* the Decision is to be explained */
} Mover;

/* One run of one trigger. */
typedef struct {
    ActorId actor, other; /* either may be dead, and `other` may be NO_ACTOR */
    const Rule *trigger;  /* one of the actor's */
    uint64_t occasion;    /* tells its dice from those of every other trigger in this turn */
    bool is_traced;
} Firing;

/* These two may leave the Decision paused. Apply its Effects and call decide_on, until it is not.
 */
void decide_move(const World *world, Fields *fields, Mover mover, Decision *decision);
void decide_trigger(const World *world, Fields *fields, Firing firing, Decision *decision);
void decide_on(const World *world, Fields *fields, Decision *decision);
/* The last part of each of those, once the lines have been read and any cell has been chosen. */
void decide_effects(const Situation *situation, Decision *decision);

/* What an actor's first move would be now, with its Trace, as far as its first pause. To see all of
 * a move whose lines change the World, play it on a copy with turn_play_actor. */
void decide(const World *world, Fields *fields, ActorId id, Command command, Decision *decision);
/* Whether the `condition` of `asker` holds for a living actor, between turns. `asker` is a copy of
 * its kind, from load_condition. */
bool decide_condition(const World *world, Fields *fields, ActorId id, const Kind *asker);

#endif
