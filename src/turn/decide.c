/* Reads an actor's rule lines, or the player's command, into a Decision. */
#include "turn/decide.h"

#include "rules/condition.h"
#include "turn/choose.h"

#include <assert.h>

/* Stands in for an action when the player is told which way to go. */
static const ActionSpec COMMANDED_STEP = {
    .name = "move",
    .activity = ACTIVITY_WANDERING,
    .unit = COSTS_RANK,
};

/* Reads left to right, and no further than it must. Each test made is added to the Decision. */
static bool evaluate(const Situation *situation, const Kind *kind, int32_t index,
                     Decision *decision) {
    const Node *node = &kind->nodes[index];
    if (node->type == NODE_TEST) {
        const int64_t value = condition_value(situation, kind, node);
        const bool holds = condition_holds(kind, node, value);
        decision->checks[decision->check_count++] = (Check){node, decision->tried, value, holds};
        return holds;
    }
    const bool left = evaluate(situation, kind, node->left, decision);
    if (node->type == NODE_NOT)
        return !left;
    return left == (node->type == NODE_OR) ? left
                                           : evaluate(situation, kind, node->right, decision);
}

static RuleOutcome try_rule(const Situation *situation, const Rule *rule, Decision *decision) {
    const Kind *kind = situation->self.kind;
    const ActionSpec *action = rule->action;
    if (rule->condition != NO_INDEX && !evaluate(situation, kind, rule->condition, decision))
        return OUTCOME_FALSE;
    if (action->needs_target && !situation->target.kind)
        return OUTCOME_NO_TARGET;
    decision->amount = action->takes_amount ? kind_value(kind, rule->amount).top : 0;
    if (action->unit != COSTS_NOTHING)
        choose_survey(situation, decision);
    return action->weigh ? action->weigh(situation, decision) : OUTCOME_FIRED;
}

/* Leaves the large arrays alone: their counts say how much of them is in use. */
static void begin(const Situation *situation, Decision *decision) {
    decision->turn = situation->dice.turn;
    decision->self = situation->self;
    decision->target = situation->target;
    decision->commanded = false;
    decision->tried = decision->check_count = 0;
    decision->rule = NULL;
    decision->action = &ACTION_WAIT;
    decision->amount = decision->healing = decision->tied = 0;
    decision->tie_break = TIE_NONE;
    decision->chosen = DIR_STAY;
}

void decide(const World *world, Fields *fields, ActorId id, Command command, Decision *decision) {
    assert(world_is_alive(world, id));
    const Situation situation = situation_of(world, fields, id);
    const Kind *kind = situation.self.kind;
    begin(&situation, decision);
    decision->commanded = id == world_player(world) && command != COMMAND_AUTO;
    if (decision->commanded && command != COMMAND_WAIT) {
        decision->action = &COMMANDED_STEP;
        choose_survey(&situation, decision);
        decision->cells[command].cost = 1;
    }
    while (!decision->commanded && !decision->rule && decision->tried < kind->rule_count) {
        const Rule *rule = &kind->rules[decision->tried];
        const RuleOutcome outcome = try_rule(&situation, rule, decision);
        decision->outcomes[decision->tried++] = outcome;
        if (outcome == OUTCOME_FIRED) {
            decision->rule = rule;
            decision->action = rule->action;
        }
    }
    if (decision->action->unit != COSTS_NOTHING)
        choose_cell(&situation, decision);
}

bool decide_condition(const World *world, Fields *fields, ActorId id, const Kind *asker) {
    const Situation situation = situation_of(world, fields, id);
    Decision scratch;
    begin(&situation, &scratch);
    return evaluate(&situation, asker, asker->rules[0].condition, &scratch);
}

const Sighting *decision_victim(const Decision *decision) {
    const Sighting *occupant = &decision->cells[decision->chosen].occupant;
    return decision->chosen != DIR_STAY && occupant->kind ? occupant : NULL;
}

static bool finds_hp_low(const Check *check) {
    const Comparison comparison = check->node->comparison;
    if (check->node->condition != &CONDITION_HP)
        return false;
    return check->holds ? comparison == COMPARE_LESS || comparison == COMPARE_AT_MOST
                        : comparison == COMPARE_GREATER || comparison == COMPARE_AT_LEAST;
}

Activity decision_activity(const Decision *decision) {
    if (decision_victim(decision))
        return ACTIVITY_ATTACKING;
    for (int32_t i = 0; decision->action == &ACTION_WAIT && i < decision->check_count; i++)
        if (finds_hp_low(&decision->checks[i]))
            return ACTIVITY_FROZEN;
    return decision->action->activity;
}
