/* `follow`: keeps beside the nearest ally. */
#include "rules/movement/route.h"

static RuleOutcome follow(const Situation *situation, Decision *decision) {
    const RuleOutcome outcome = route_to_target(situation, decision);
    decision->content = outcome == OUTCOME_FIRED && decision->ceiling == 1;
    return outcome;
}

const ActionSpec ACTION_FOLLOW = {
    .name = "follow",
    .help = "go to the nearest ally, and stay beside it",
    .activity = ACTIVITY_FOLLOWING,
    .unit = COSTS_ROUTE,
    .tie_break = TIE_STRAIGHT,
    .needs_target = true,
    .aims_at_ally = true,
    .may_decline = true,
    .staying = "It is beside the one that it follows",
    .reads = READS_BOARD,
    .weigh = follow,
};
