/* Reads an actor's rule lines, or the player's command, into a Decision. */
#include "turn/decide.h"

#include "rules/condition.h"
#include "turn/choose.h"
#include "turn/mind.h"

#include <assert.h>
#include <string.h>

enum { MOVE_SHIFT = 24 }; /* each move has dice of its own, as if by an actor with a higher id */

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
        Check check = condition_check(situation, kind, node);
        check.rule = decision->tried;
        decision->checks[decision->check_count++] = check;
        return check.holds;
    }
    const bool left = evaluate(situation, kind, node->left, decision);
    if (node->type == NODE_NOT)
        return !left;
    return left == (node->type == NODE_OR) ? left
                                           : evaluate(situation, kind, node->right, decision);
}

/* The Situation as a line's action sees it. One with another target is made in `other`. */
static const Situation *aim(const Situation *situation, const Rule *rule, Situation *other) {
    const ActionSpec *action = rule->action;
    if (rule->label && action->argument != ARGUMENT_MODE)
        *other =
            situation_aimed_at(situation, kind_label(situation->self.kind, rule->label)->kinds);
    else if (action->aims_at_ally)
        *other = situation_aimed_at(situation, ~situation->target_kinds);
    else
        return situation;
    return other;
}

static RuleOutcome try_rule(const Situation *situation, const Rule *rule, Decision *decision) {
    const Kind *kind = situation->self.kind;
    const ActionSpec *action = rule->action;
    if (rule->condition != NO_INDEX && !evaluate(situation, kind, rule->condition, decision))
        return OUTCOME_FALSE;
    Situation other;
    const Situation *aimed = aim(situation, rule, &other);
    if (action->needs_target && !aimed->target.kind)
        return kind->needs_senses     ? OUTCOME_NONE_KNOWN
               : rule->label          ? OUTCOME_NONE_NAMED
               : action->aims_at_ally ? OUTCOME_NO_ALLY
                                      : OUTCOME_NO_TARGET;
    decision->target = aimed->target;
    decision->target_kinds = aimed->target_kinds;
    decision->amount = action->takes_amount ? kind_value(kind, rule->amount).top : 0;
    if (action->unit != COSTS_NOTHING)
        choose_find_neighbours(situation, decision);
    const RuleOutcome outcome = action->weigh ? action->weigh(aimed, decision) : OUTCOME_FIRED;
    if (outcome != OUTCOME_FIRED) {
        decision->target = situation->target;
        decision->field = FIELD_NONE;
    }
    return outcome;
}

/* Leaves the large arrays alone: their counts say how much of them is in use. */
static void begin(Situation *situation, Decision *decision) {
    decision->turn = situation->dice.turn;
    decision->self = situation->self;
    decision->target = situation->target;
    decision->target_kinds = situation->target_kinds;
    decision->commanded = decision->content = decision->leaves_scent = false;
    decision->tried = decision->check_count = 0;
    decision->rule = NULL;
    decision->action = &ACTION_WAIT;
    decision->amount = decision->healing = decision->regained = decision->tied = 0;
    decision->field = FIELD_NONE;
    decision->goal = situation->self.pos;
    decision->tie_break = TIE_NONE;
    decision->chosen = DIR_STAY;
    decision->occupant = (ActorView){.id = NO_ACTOR};
    situation->memory = memcpy(decision->memory, situation->memory, sizeof decision->memory);
}

static void read_rules(Situation *situation, Decision *decision) {
    const Kind *kind = situation->self.kind;
    while (!decision->rule && decision->tried < kind->rule_count) {
        const Rule *rule = situation->rule = &kind->rules[decision->tried];
        const RuleOutcome outcome = try_rule(situation, rule, decision);
        decision->outcomes[decision->tried++] = outcome;
        if (outcome == OUTCOME_FIRED) {
            decision->rule = rule;
            decision->action = rule->action;
        }
    }
}

void decide_move(const World *world, Fields *fields, ActorId id, Command command, uint32_t move,
                 Decision *decision) {
    assert(world_is_alive(world, id));
    Situation situation;
    situation_init(&situation, world, fields, id);
    situation.dice.actor |= move << MOVE_SHIFT;
    begin(&situation, decision);
    decision->move = move;
    decision->moves = mind_moves(world, id);
    decision->commanded = id == world_player(world) && command != COMMAND_AUTO;
    mind_observe(&situation, decision);
    if (decision->commanded && command != COMMAND_WAIT) {
        decision->action = &COMMANDED_STEP;
        choose_find_neighbours(&situation, decision);
        decision->costs[command] = 1;
    }
    if (!decision->commanded && decision->moves > 0)
        read_rules(&situation, decision);
    if (decision->action->unit != COSTS_NOTHING)
        choose_cell(&situation, decision);
    mind_conclude(&situation, decision);
}

void decide(const World *world, Fields *fields, ActorId id, Command command, Decision *decision) {
    decide_move(world, fields, id, command, 0, decision);
}

bool decide_condition(const World *world, Fields *fields, ActorId id, const Kind *asker) {
    Situation situation;
    situation_init(&situation, world, fields, id);
    Decision scratch;
    begin(&situation, &scratch);
    return evaluate(&situation, asker, asker->rules[0].condition, &scratch);
}
