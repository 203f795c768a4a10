/* `chase last-seen`: goes to where it last saw an enemy. The memory is kept in turn/mind.c. */
#include "rules/movement/route.h"

static RuleOutcome chase_last_seen(const Situation *situation, Decision *decision) {
    Pos cell;
    if (!world_recall_cell(situation->world, decision->memory[MEMORY_SEEN], &cell))
        return OUTCOME_NO_MEMORY;
    return route_to(situation, decision, cell);
}

const ActionSpec ACTION_CHASE_LAST_SEEN = {
    .name = "chase last-seen",
    .help = "go to where it last saw an enemy, and then forget it",
    .activity = ACTIVITY_CHASING,
    .unit = COSTS_ROUTE,
    .tie_break = TIE_STRAIGHT,
    .may_decline = true,
    .needs = NEEDS_LAST_SEEN,
    .goal = "It last saw an enemy",
    .reads = READS_BOARD,
    .weigh = chase_last_seen,
};
