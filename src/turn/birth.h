/* Gives actors their vars outside a turn: at the start, in a what-if, and when the rules change.
 * Each function is false when memory runs out. */
#ifndef OWLBEAST_TURN_BIRTH_H
#define OWLBEAST_TURN_BIRTH_H

#include "turn/commit.h"

/* For the actors from this id on, which have just been added. */
bool birth_give_vars(const Stage *stage, ActorId first);
/* The World's rules have just replaced `old_rules`. Each living actor keeps the vars and the states
 * of abilities whose names are still there, and any new var is worked out as at a birth. */
bool birth_refit_slots(const Stage *stage, const Rulebook *old_rules);

#endif
