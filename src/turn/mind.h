/* What goes on in an actor besides its rule lines: its pace, its healing and its memory. Only what
 * some rule in the game could read is remembered, so the rest adds nothing to a hash or a replay.
 */
#ifndef OWLBEAST_TURN_MIND_H
#define OWLBEAST_TURN_MIND_H

#include "rules/action.h"

/* How many moves a living actor has in the turn being played. It may be none. */
uint32_t mind_moves(const World *world, ActorId id);
/* Before the rule lines are read, and after a cell is chosen. */
void mind_observe(const Situation *situation, Decision *decision);
void mind_conclude(const Situation *situation, Decision *decision);

#endif
