/* `wander`: likes every step the same, and leaves the choice to the dice. */
#include "rules/action.h"

static RuleOutcome wander(const Situation *situation, Decision *decision) {
    (void)situation;
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++)
        if (direction != DIR_STAY)
            decision->costs[direction] = 0;
    return OUTCOME_FIRED;
}

const ActionSpec ACTION_WANDER = {
    .name = "wander",
    .help = "take any legal step, at random",
    .activity = ACTIVITY_WANDERING,
    .unit = COSTS_EQUAL,
    .tie_break = TIE_DICE,
    .reads = READS_DICE,
    .horizon = HORIZON_TARGET,
    .weigh = wander,
};
