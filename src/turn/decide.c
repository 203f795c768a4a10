/* Reads an actor's rule lines, or the player's command, into a Decision. */
#include "turn/decide.h"

#include "rules/evaluate.h"
#include "turn/choose.h"
#include "turn/mind.h"
#include "turn/resolve.h"

#include <assert.h>
#include <string.h>

enum { MOVE_SHIFT = 24 }; /* each move has dice of its own, as if by an actor with a higher id */

/* Stands in for an action when the player is told which way to go. */
static const ActionSpec COMMANDED_STEP = {
    .name = "move",
    .activity = ACTIVITY_WANDERING,
    .unit = COSTS_RANK,
};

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
    if (rule->condition != NO_INDEX &&
        !evaluate_condition(situation, kind, rule->condition, decision))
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
        decision->intended = 0;
    }
    return outcome;
}

/* Sets each member that is read before it is written. Clearing the whole Decision would cost more
 * than making it. */
static void begin(Situation *situation, bool is_traced, Decision *decision) {
    decision->rules = situation->world->rules;
    decision->turn = situation->dice.turn;
    decision->self = situation->self;
    decision->target = situation->target;
    decision->target_kinds = situation->target_kinds;
    decision->commanded = decision->content = decision->leaves_scent = false;
    decision->found_hp_low = decision->found_no_path = false;
    decision->rule = NULL;
    decision->action = &ACTION_WAIT;
    decision->amount = decision->tied = 0;
    decision->field = FIELD_NONE;
    decision->goal = situation->self.pos;
    decision->tie_break = TIE_NONE;
    decision->chosen = DIR_STAY;
    decision->intended = 0;
    decision->trace.is_on = is_traced;
    decision->trace.tried = decision->trace.check_count = 0;
    situation->memory = memcpy(decision->memory, situation->memory, sizeof decision->memory);
}

static void read_rules(Situation *situation, Decision *decision) {
    const Kind *kind = situation->self.kind;
    for (int32_t index = 0; !decision->rule && index < kind->rule_count; index++) {
        const Rule *rule = situation->rule = &kind->rules[index];
        const RuleOutcome outcome = try_rule(situation, rule, decision);
        decision->found_no_path |= outcome == OUTCOME_NO_PATH;
        if (decision->trace.is_on)
            decision->trace.outcomes[decision->trace.tried++] = outcome;
        if (outcome == OUTCOME_FIRED) {
            decision->rule = rule;
            decision->action = rule->action;
        }
    }
}

void decide_move(const World *world, Fields *fields, Mover mover, Decision *decision) {
    assert(world_is_alive(world, mover.actor));
    Situation situation;
    situation_init(&situation, world, fields, mover.actor);
    situation.dice.actor |= mover.move << MOVE_SHIFT;
    begin(&situation, mover.is_traced, decision);
    decision->move = mover.move;
    decision->moves = mind_moves(world, mover.actor);
    decision->commanded = mover.actor == world_player(world) && mover.command != COMMAND_AUTO;
    mind_observe(&situation, decision);
    if (decision->commanded && mover.command != COMMAND_WAIT) {
        decision->action = &COMMANDED_STEP;
        choose_find_neighbours(&situation, decision);
        decision->costs[mover.command] = 1;
    }
    if (!decision->commanded && decision->moves > 0)
        read_rules(&situation, decision);
    if (decision->action->unit != COSTS_NOTHING)
        choose_cell(&situation, decision);
    mind_regenerate(&situation, decision);
    resolve_intents(world, decision);
    mind_conclude(&situation, decision);
}

void decide(const World *world, Fields *fields, ActorId id, Command command, Decision *decision) {
    decide_move(world, fields, (Mover){id, 0, command, .is_traced = true}, decision);
}

bool decide_condition(const World *world, Fields *fields, ActorId id, const Kind *asker) {
    Situation situation;
    situation_init(&situation, world, fields, id);
    Decision scratch;
    begin(&situation, false, &scratch);
    return evaluate_condition(&situation, asker, asker->rules[0].condition, &scratch);
}
