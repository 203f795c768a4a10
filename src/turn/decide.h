/* Reads an actor's rule lines, or the player's command, into a Decision. Changes nothing. */
#ifndef OWLBEAST_TURN_DECIDE_H
#define OWLBEAST_TURN_DECIDE_H

#include "rules/action.h"
#include "turn/command.h"

/* `id` is alive. Only the player heeds `command`. */
void decide(const World *world, Fields *fields, ActorId id, Command command, Decision *decision);
/* The same for a later move of a fast actor in one turn. */
void decide_move(const World *world, Fields *fields, ActorId id, Command command, uint32_t move,
                 Decision *decision);
/* Whether the condition of `asker`'s first rule holds for a living actor. */
bool decide_condition(const World *world, Fields *fields, ActorId id, const Kind *asker);

#endif
