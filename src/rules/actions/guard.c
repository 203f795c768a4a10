/* `guard`: goes back to the cell that it started on, or to a given one. */
#include "rules/route.h"

static RuleOutcome guard(const Situation *situation, Decision *decision) {
    const Rule *rule = situation->rule;
    return route_to(situation, decision,
                    rule->point_count
                        ? situation->self.kind->points[rule->first_point]
                        : pos_unpack(situation->world->actors[situation->self.id].home));
}

const ActionSpec ACTION_GUARD = {
    .name = "guard",
    .help = "go to its home, where it started, or to a cell X,Y, and stay there",
    .activity = ACTIVITY_GUARDING,
    .unit = COSTS_ROUTE,
    .tie_break = TIE_STRAIGHT,
    .argument = ARGUMENT_CELL,
    .may_decline = true,
    .goal = "Its post is",
    .staying = "It is at its post",
    .reads = READS_BOARD,
    .weigh = guard,
};
