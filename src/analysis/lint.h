/* Warns of what is valid in a map but is probably not what its maker meant. */
#ifndef OWLBEAST_ANALYSIS_LINT_H
#define OWLBEAST_ANALYSIS_LINT_H

#include "world/scenario.h"

/* Adds warnings to the report. False, with an error, when memory runs out. */
bool lint_scenario(const Scenario *scenario, Report *report);
/* The part of that which finds rule lines that can never fire. */
void lint_rules(const Kind *kind, Report *report);

#endif
