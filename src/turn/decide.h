/* Reads an actor's rule lines, or the player's command, into a Decision. It changes nothing. */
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

void decide_move(const World *world, Fields *fields, Mover mover, Decision *decision);
/* What an actor's first move would be now, with its Trace. */
void decide(const World *world, Fields *fields, ActorId id, Command command, Decision *decision);
/* Whether the condition of `asker`'s first rule holds for a living actor. */
bool decide_condition(const World *world, Fields *fields, ActorId id, const Kind *asker);

#endif
