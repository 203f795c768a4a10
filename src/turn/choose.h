/* The one chooser that every action shares. */
#ifndef OWLBEAST_TURN_CHOOSE_H
#define OWLBEAST_TURN_CHOOSE_H

#include "rules/action.h"

/* Picks the cheapest legal cell once the action has weighed them, and adds the Intent to step
 * there. If there is none, `chosen` stays DIR_STAY. */
void choose_cell(const Situation *situation, Decision *decision);

#endif
