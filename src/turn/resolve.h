/* Turns a Decision's Intents into Effects. The laws of the world are here and nowhere else: what a
 * blow costs, and what happens to an actor on the cell that it enters. */
#ifndef OWLBEAST_TURN_RESOLVE_H
#define OWLBEAST_TURN_RESOLVE_H

#include "rules/decision.h"

/* Fills in the Decision's `effects`, from the World that it was made in. It changes nothing else.
 */
void resolve_intents(const World *world, Decision *decision);

#endif
