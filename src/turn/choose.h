/* The one chooser that every action shares. */
#ifndef OWLBEAST_TURN_CHOOSE_H
#define OWLBEAST_TURN_CHOOSE_H

#include "rules/action.h"

/* Notes what is on each of the nine cells and whether a step there is legal. No cell has a cost
 * yet. The Situation is aimed at its enemies. */
void choose_find_neighbours(const Situation *situation, Decision *decision);
/* Picks the cheapest legal cell once the action has weighed them, and adds the Intent to step
 * there. It picks DIR_STAY if there is none. */
void choose_cell(const Situation *situation, Decision *decision);

#endif
