/* The one evaluator of the conditions in rule lines. */
#ifndef OWLBEAST_RULES_EVALUATE_H
#define OWLBEAST_RULES_EVALUATE_H

#include "rules/decision.h"

/* Whether the condition at that node of `kind` holds. It reads left to right, and no further than
 * it must. What it finds is noted in the Decision, and in its Trace if that is on. */
bool evaluate_condition(const Situation *situation, const Kind *kind, int32_t index,
                        Decision *decision);

#endif
