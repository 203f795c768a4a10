/* `guard`: goes back to the cell that it started on, or to a given one. */
#include "rules/evaluate.h"
#include "rules/movement/route.h"

static RuleOutcome guard(const Situation *situation, Decision *decision) {
    const Rule *rule = situation->rule;
    Value post = value_cell(pos_unpack(situation->world->actors[situation->self.id].home));
    if (rule->point_count > 0)
        post = value_cell(situation->script->points[rule->first_point]);
    else if (rule->arguments[0] != NO_INDEX)
        post = evaluate_argument(situation, rule->arguments[0]);
    return post.absence ? post.absence : route_to(situation, decision, value_pos(post));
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
