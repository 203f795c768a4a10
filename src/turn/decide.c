/* Makes a Decision: reads the lines or the command, chooses a cell, and resolves the Intents. */
#include "turn/decide.h"

#include "rules/evaluate.h"
#include "rules/movement/score.h"
#include "turn/begin.h"
#include "turn/choose.h"
#include "turn/mind.h"
#include "turn/neighbours.h"
#include "turn/read_lines.h"
#include "turn/resolve.h"

#include <assert.h>

enum { MOVE_SHIFT = 24 }; /* each move has dice of its own, as if by an actor with a higher id */

/* Stands in for an action when the player is told which way to go. */
static const ActionSpec COMMANDED_STEP = {
    .name = "move",
    .activity = ACTIVITY_WANDERING,
    .unit = COSTS_RANK,
};

/* Scores the chosen cell once more, so that the Trace has the working for that cell alone. */
static void trace_chosen_score(const Situation *situation, Decision *decision) {
    Trace *trace = &decision->trace;
    const int32_t tried = trace->tried;
    const bool found_hp_low = trace->found_hp_low;
    trace->tried = decision->commanded ? 0 : tried - 1;
    score_cell(situation, pos_step(situation->self.pos, decision->chosen));
    trace->tried = tried;
    trace->found_hp_low = found_hp_low;
}

static bool ends_move(const Decision *decision) {
    return decision->pause == PAUSE_NONE && !decision->is_trigger && !decision->ends_turn;
}

void decide_effects(const Situation *situation, Decision *decision) {
    if (ends_move(decision))
        mind_regenerate(situation, decision);
    resolve_intents(situation->world, decision);
    if (ends_move(decision))
        mind_conclude(situation, decision);
}

static void end_stage(const Situation *situation, Decision *decision) {
    if (ends_move(decision) && decision->action->unit != COSTS_NOTHING) {
        choose_cell(situation, decision);
        if (decision->trace.is_on && costs_are_scores(decision->action->unit))
            trace_chosen_score(situation, decision);
    }
    decide_effects(situation, decision);
}

static void obey(Situation *situation, Command command, Decision *decision) {
    decision->ability = command_ability(command);
    if (decision->ability != NO_INDEX) {
        assert(decision->ability < situation->self.kind->ability_count);
        decision->bookmark.aim = direction_offset(command_aim(command));
        decision->ability_outcome = read_ability(situation, decision);
    } else if (command != COMMAND_WAIT) {
        decision->action = &COMMANDED_STEP;
        neighbours_find(situation, decision);
        decision->costs[command] = 1;
    }
}

void decide_move(const World *world, Fields *fields, Mover mover, Decision *decision) {
    assert(world_is_alive(world, mover.actor));
    Situation situation;
    situation_init(&situation, world, fields, mover.actor);
    situation.dice.actor |= mover.move << MOVE_SHIFT;
    begin_decision(&situation, mover.is_traced, decision);
    decision->move = mover.move;
    decision->moves = mind_moves(world, mover.actor);
    decision->commanded = mover.actor == world_player(world) && mover.command != COMMAND_AUTO;
    mind_observe(&situation, decision);
    if (decision->commanded)
        obey(&situation, mover.command, decision);
    else if (decision->moves > 0)
        read_own_lines(&situation, decision);
    end_stage(&situation, decision);
}

void decide_trigger(const World *world, Fields *fields, Firing firing, Decision *decision) {
    Situation situation;
    situation_init(&situation, world, fields, firing.actor);
    situation.dice = dice_for(situation.dice, firing.occasion);
    situation.other = firing.other;
    begin_decision(&situation, firing.is_traced, decision);
    decision->is_trigger = true;
    decision->rule = firing.trigger;
    read_trigger(&situation, decision);
    end_stage(&situation, decision);
}

/* A push goes one cell in each stage, so that every cell has its effect on the one pushed. */
static bool push_further(const World *world, Intent push, Decision *decision) {
    push.point =
        (Pos){push.point.x - int_sign(push.point.x), push.point.y - int_sign(push.point.y)};
    push.other = actor_view_of(world, push.other.id);
    const Direction way = direction_of(int_sign(push.point.x), int_sign(push.point.y));
    const bool goes_on = push.other.hp > 0 && world_can_move(world, push.other.id, way);
    if (goes_on)
        decision_intend(decision, push);
    return goes_on;
}

void decide_on(const World *world, Fields *fields, Decision *decision) {
    assert(decision->pause != PAUSE_NONE);
    const bool was_pushing = decision_intent(decision, INTENT_PUSH) != NULL;
    Situation situation;
    decision_restore_situation(decision, world, fields, &situation);
    begin_situation(&situation, decision);
    begin_stage(&situation, decision);
    /* One that has died or morphed is still explained as what it was. */
    if (situation.self.hp > 0 && situation.self.kind == decision->self.kind)
        decision->self = situation.self;
    if (!was_pushing || !push_further(world, decision->intents[INTENT_PUSH], decision))
        read_on(&situation, decision);
    end_stage(&situation, decision);
}

void decide(const World *world, Fields *fields, ActorId id, Command command, Decision *decision) {
    decide_move(world, fields, (Mover){id, 0, command, .is_traced = true}, decision);
}

bool decide_condition(const World *world, Fields *fields, ActorId id, const Kind *asker) {
    Situation situation;
    situation_init(&situation, world, fields, id);
    situation.script = asker;
    situation.turn = world->turn;
    const Value holds = evaluate(&situation, asker->condition);
    return !holds.absence && holds.x;
}
