/* Warns of what is valid in a map but is probably not what its maker meant. */
#ifndef OWLBEAST_ANALYSIS_LINT_H
#define OWLBEAST_ANALYSIS_LINT_H

#include "world/scenario.h"

/* Adds warnings to the report. False, with an error, when memory runs out. */
bool lint_scenario(const Scenario *scenario, Report *report);
/* The part of that which finds rule lines that can never fire, or that undo each other. */
void lint_rules(const Kind *kind, Report *report);
/* The part that finds abilities, vars, lets and triggers that play no part in the game. */
void lint_unused(const Scenario *scenario, Report *report);
/* False only if the `condition` of this copy of a kind is sure to be false while it lives. */
bool lint_condition_can_hold(const Kind *asker);

#endif
