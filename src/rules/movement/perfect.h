/* What `chase perfect` and `evade perfect` share: reading a pursuit table for one actor. */
#ifndef OWLBEAST_RULES_MOVEMENT_PERFECT_H
#define OWLBEAST_RULES_MOVEMENT_PERFECT_H

#include "rules/action.h"

/* A cost of either action has the rounds to capture in its high half, turned over for the evader,
 * which wants many. Its low half orders the cells that the table rates alike. */
static inline uint64_t perfect_cost(const Outlook *outlook, uint32_t rounds, uint32_t rank) {
    return (uint64_t)(outlook->turn == PURSUIT_CHASERS_MOVE ? ~rounds : rounds) << 32 | rank;
}

static inline uint32_t perfect_rounds_of(const Outlook *outlook, uint64_t cost) {
    return (uint32_t)((outlook->turn == PURSUIT_CHASERS_MOVE ? ~cost : cost) >> 32);
}

/* The moves that the chasers would need, under the Decision's outlook, if its actor ended this move
 * on a walkable cell. A chaser's own move counts. */
uint32_t perfect_rounds_at(const World *world, Fields *fields, const Decision *decision, Pos cell);

/* How much an action dislikes going to a cell, rounds apart. Less than UINT32_MAX. */
typedef uint32_t PerfectRank(const Situation *situation, const Decision *decision, Pos cell);

/* Weighs passing and each step, once the outlook is filled in. It passes unless a step is better.
 */
RuleOutcome perfect_weigh(const Situation *situation, Decision *decision, PerfectRank *rank);

#endif
