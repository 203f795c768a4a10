/* The effects that change an actor who is there: `set`, `harm` and `push`. */
#include "rules/action.h"
#include "rules/evaluate.h"

static RuleOutcome set_var(const Situation *situation, Decision *decision, const Node *name) {
    const VarPlace place = evaluate_var_place(situation, name);
    if (place.absence)
        return place.absence;
    const Value value = evaluate_argument(situation, situation->rule->arguments[1]);
    if (value.absence)
        return value.absence;
    const Pos held = value_to_slot(value, name->value_type);
    if (pos_equals(held, situation_slot(situation, place.actor, place.slot)))
        return OUTCOME_NO_CHANGE;
    if (place.actor == situation->self.id)
        pending_set(&decision->slots, place.slot, held);
    else
        decision_intend(decision,
                        (Intent){INTENT_SET_SLOT, actor_view_of(situation->world, place.actor),
                                 held, .amount = place.slot});
    return OUTCOME_APPLIED;
}

static RuleOutcome set_hp(const Situation *situation, Decision *decision, const Node *name) {
    const World *world = situation->world;
    const Value who = name->parts[0] == NO_INDEX ? (Value){.actor = situation->self.id}
                                                 : evaluate(situation, name->parts[0]);
    const Value value =
        who.absence ? who : evaluate_argument(situation, situation->rule->arguments[1]);
    if (value.absence)
        return value.absence;
    const ActorView actor = actor_view_of(world, who.actor);
    const int32_t hp = int_clamp(value.x, 0, world_kind_of(world, who.actor)->max_hp);
    if (hp == actor.hp || (actor.hp == 0 && !world_can_remake(world, actor.id)))
        return OUTCOME_NO_CHANGE;
    decision_intend(decision, (Intent){INTENT_SET_HP, actor, .amount = hp});
    return OUTCOME_APPLIED;
}

static RuleOutcome set(const Situation *situation, Decision *decision) {
    const Node *name = &situation->script->nodes[situation->rule->arguments[0]];
    return node_is_var(name) ? set_var(situation, decision, name)
                             : set_hp(situation, decision, name);
}

/* Evaluates the two arguments of `WHO by V`. Gives OUTCOME_APPLIED if that actor lives. */
static RuleOutcome who_and_how_much(const Situation *situation, ActorView *actor, Value *amount) {
    const Value who = evaluate_argument(situation, situation->rule->arguments[0]);
    *amount = who.absence ? who : evaluate_argument(situation, situation->rule->arguments[1]);
    if (amount->absence)
        return amount->absence;
    *actor = actor_view_of(situation->world, who.actor);
    return actor->hp > 0 ? OUTCOME_APPLIED : OUTCOME_NO_CHANGE;
}

static RuleOutcome harm(const Situation *situation, Decision *decision) {
    ActorView victim;
    Value amount;
    const RuleOutcome outcome = who_and_how_much(situation, &victim, &amount);
    if (outcome != OUTCOME_APPLIED)
        return outcome;
    if (amount.x <= 0)
        return OUTCOME_NO_CHANGE;
    decision_intend(decision, (Intent){INTENT_HARM, victim, .amount = amount.x});
    return OUTCOME_APPLIED;
}

static RuleOutcome push(const Situation *situation, Decision *decision) {
    ActorView victim = {0};
    Value way;
    const RuleOutcome outcome = who_and_how_much(situation, &victim, &way);
    if (outcome != OUTCOME_APPLIED)
        return outcome;
    if (!world_can_move(situation->world, victim.id,
                        direction_of(int_sign(way.x), int_sign(way.y))))
        return OUTCOME_NO_CHANGE;
    decision_intend(decision, (Intent){INTENT_PUSH, victim, .point = value_pos(way)});
    return OUTCOME_APPLIED;
}

#define EFFECT .activity = ACTIVITY_ACTING, .is_effect = true, .may_decline = true

/* What it reads and does depends on what it sets: see rules/traits.c. */
const ActionSpec ACTION_SET = {
    .name = "set",
    .help = "change a var or hp, its own or another's: set other.n = 0",
    .argument = ARGUMENT_ASSIGNMENT,
    .pattern = "NAME = V",
    .reads = READS_BOARD,
    .horizon = HORIZON_TARGET,
    .weigh = set,
    EFFECT,
};

const ActionSpec ACTION_HARM = {
    .name = "harm",
    .help = "take N HP from an actor, wherever it is",
    .argument = ARGUMENT_PATTERN,
    .pattern = "WHO by N",
    .reads = READS_BOARD,
    .horizon = HORIZON_TARGET,
    .does = DOES_ALTER,
    .weigh = harm,
    EFFECT,
};

const ActionSpec ACTION_PUSH = {
    .name = "push",
    .help = "move an actor along P, a cell at a time, until it is stopped",
    .argument = ARGUMENT_PATTERN,
    .pattern = "WHO by P",
    .reads = READS_BOARD,
    .does = DOES_DISPLACE,
    .weigh = push,
    EFFECT,
};
