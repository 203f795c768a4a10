/* `chase path`: walks down the distance field to the target. */
#include "rules/movement/route.h"

const ActionSpec ACTION_CHASE_PATH = {
    .name = "chase path",
    .help = "follow a shortest route to the target, round spikes if it can",
    .activity = ACTIVITY_CHASING,
    .unit = COSTS_ROUTE,
    .tie_break = TIE_STRAIGHT,
    .needs_target = true,
    .may_decline = true,
    .reads = READS_BOARD,
    .horizon = HORIZON_TARGET,
    .weigh = route_to_target,
};
