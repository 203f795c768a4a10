/* The scores of `step least` and `step most`, for the action, its explanation and its overlay. */
#ifndef OWLBEAST_RULES_MOVEMENT_SCORE_H
#define OWLBEAST_RULES_MOVEMENT_SCORE_H

#include "rules/action.h"

/* The score of one cell under the line being weighed. It is absent if the cell does not qualify. */
Value score_cell(const Situation *situation, Pos cell);
/* The same under the line that a finished Decision took, for any cell. */
Value score_for_decision(const World *world, Fields *fields, const Decision *decision, Pos cell);

static inline bool costs_are_scores(CostUnit unit) {
    return unit == COSTS_LEAST || unit == COSTS_MOST;
}

/* The chooser takes the lowest cost, and costs have no sign. */
static inline uint64_t score_to_cost(CostUnit unit, int32_t score) {
    return (uint64_t)(unit == COSTS_LEAST ? (int64_t)score - INT32_MIN
                                          : INT32_MAX - (int64_t)score);
}

static inline int32_t score_of_cost(CostUnit unit, uint64_t cost) {
    return (int32_t)(unit == COSTS_LEAST ? (int64_t)cost + INT32_MIN : INT32_MAX - (int64_t)cost);
}

#endif
