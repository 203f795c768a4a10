/* `step P` and `walk to P`: the steps that a rule works out for itself. */
#include "rules/evaluate.h"
#include "rules/movement/route.h"

static bool is_unit_step(Value step) {
    return step.x >= -1 && step.x <= 1 && step.y >= -1 && step.y <= 1 && (step.x || step.y);
}

static RuleOutcome step(const Situation *situation, Decision *decision) {
    const World *world = situation->world;
    const Value offset = evaluate_argument(situation, situation->rule->arguments[0]);
    if (offset.absence || !is_unit_step(offset))
        return offset.absence ? offset.absence : OUTCOME_NOT_A_STEP;
    const Direction way = direction_of(offset.x, offset.y);
    if (!directions_have(decision->neighbours.steps, way))
        return OUTCOME_ILLEGAL_STEP;
    if (directions_have(decision->neighbours.allies, way)) {
        if (!(situation->self.kind->events & 1U << EVENT_BUMP))
            return OUTCOME_ALLY_IN_THE_WAY;
        const ActorId ally = world_actor_at(world, pos_step(situation->self.pos, way));
        decision_intend(decision, (Intent){INTENT_BUMP, .other = actor_view_of(world, ally)});
    }
    decision->costs[way] = 1;
    decision->cheapest = decision_open_steps(decision) & 1U << way;
    return OUTCOME_FIRED;
}

static RuleOutcome walk_to(const Situation *situation, Decision *decision) {
    const Value goal = evaluate_argument(situation, situation->rule->arguments[0]);
    return goal.absence ? goal.absence : route_to(situation, decision, value_pos(goal));
}

const ActionSpec ACTION_STEP = {
    .name = "step",
    .help = "take that step, which strikes if an enemy is there",
    .activity = ACTIVITY_MOVING,
    .unit = COSTS_RANK,
    .argument = ARGUMENT_PATTERN,
    .pattern = "P",
    .may_decline = true,
    .reads = READS_BOARD,
    .horizon = HORIZON_TARGET,
    .weigh = step,
};

const ActionSpec ACTION_WALK_TO = {
    .name = "walk to",
    .help = "take a step of the shortest route to a cell",
    .activity = ACTIVITY_MOVING,
    .unit = COSTS_ROUTE,
    .tie_break = TIE_STRAIGHT,
    .argument = ARGUMENT_PATTERN,
    .pattern = "P",
    .may_decline = true,
    .goal = "Its goal is",
    .staying = "It is there",
    .reads = READS_BOARD,
    .weigh = walk_to,
};
