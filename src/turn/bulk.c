/* Plays the moves of a run of monsters of one kind. */
#include "turn/bulk.h"

#include "turn/begin.h"
#include "turn/choose.h"
#include "turn/mind.h"
#include "turn/neighbours.h"
#include "turn/read_lines.h"
#include "world/goal.h"

/* What is the same for every move of a run. Steps change none of it. */
typedef struct {
    const Stage *stage;
    Effects *record;
    Work *work;
    bool has_mind;         /* see mind_is_blank */
    bool targets_player;   /* see situation_must_target_player */
    const Rule *sure_line; /* see read_sure_line */
} Run;

/* Whether a monster's step might decide the game. No goal that says what it asks depends on one. */
static bool may_end_by_step(const Rulebook *rules) {
    return rules->goal != GOAL_NONE && !goal_of(rules)->asks;
}

bool bulk_suits(const Stage *stage, Mover mover) {
    const World *world = stage->world;
    const Kind *kind = world_kind_of(world, mover.actor);
    return !mover.is_traced && !stage->observer.wrap_move && mover.actor != world_player(world) &&
           stage->sink == commit_to_record && !may_end_by_step(world->rules) &&
           kind->speed.top == kind->speed.bottom && kind->regen.top == 0 &&
           kind->ability_count == 0 && !(kind->events & 1U << EVENT_BECOME);
}

/* As read_own_lines, but it goes straight to the action of a sure first line. */
static void read_lines(const Run *run, Situation *situation, Decision *decision) {
    const Rule *line = run->sure_line;
    if (!line) {
        read_own_lines(situation, decision);
        return;
    }
    situation->rule = line;
    neighbours_find(situation, decision);
    const RuleOutcome outcome = line->action->weigh(situation, decision);
    if (outcome != OUTCOME_FIRED) {
        read_past_line(situation, outcome, decision);
        return;
    }
    decision->rule = line;
    decision->action = line->action;
    read_mark_line(situation, line, decision);
}

/* Whether a monster means to do nothing at all, or nothing but step onto ground that is safe. */
static bool only_steps(const Situation *situation, const Decision *decision) {
    if (decision->intended != 1U << INTENT_STEP)
        return !decision->intended && decision->pause == PAUSE_NONE;
    return !situation_is_hurt_by(situation, decision->intents[INTENT_STEP].point);
}

/* Not inlined, because a Move is large. With no `on become`, nothing here can queue an event. */
__attribute__((noinline)) static bool commit_mind(const Stage *stage, const Decision *decision) {
    Move move;
    commit_begin(&move, stage, decision->self.id);
    return commit_own_state(&move, decision);
}

static bool commit_step(const Run *run, ActorId id, Pos cell) {
    Effect *effect = effects_add(run->record);
    if (!effect)
        return false;
    *effect = (Effect){EFFECT_MOVE, id, .pos = cell};
    world_move_actor(run->stage->world, id, cell);
    return true;
}

/* Only an observer needs the Effect to be in the Decision. */
static void show(const Observer *observer, Decision *decision) {
    decision->effect_count = 0;
    if (decision->intended)
        decision->effects[decision->effect_count++] =
            (Effect){EFFECT_MOVE, decision->self.id, .pos = decision->intents[INTENT_STEP].point};
    observer->see(observer->context, decision);
}

/* What decide_effects and move_finish come to, for a move that is only a step. */
static bool finish_step(const Run *run, const Situation *situation, Decision *decision) {
    const Stage *stage = run->stage;
    const ActorId id = situation->self.id;
    if (!work_add(run->work, WORK_PER_MOVE))
        return false;
    if (run->has_mind) {
        decision->effect_count = 0;
        mind_conclude(situation, decision);
    }
    if (stage->observer.see)
        show(&stage->observer, decision);
    const bool is_same = !decision->leaves_scent && !decision->slots.changed &&
                         decision_keeps_memory(decision, stage->world->actors[id].memory);
    return (is_same || commit_mind(stage, decision)) &&
           (!decision->intended || commit_step(run, id, decision->intents[INTENT_STEP].point));
}

/* Starts the move of another actor of the same kind, with the same Situation and Decision. */
static void pass_on(const Run *run, Situation *situation, ActorId id, Decision *decision) {
    const Actor *actor = &situation->world->actors[id];
    situation->self.id = decision->self.id = situation->dice.actor = id;
    situation->self.pos = decision->self.pos = actor->pos;
    situation->self.hp = decision->self.hp = actor->hp;
    if (!run->targets_player)
        situation_find_target(situation);
    begin_step(situation, decision);
}

bool bulk_play(const Stage *stage, ActorId first, ActorId end, Decision *decision) {
    const World *world = stage->world;
    const KindId kind = world->actors[first].kind;
    Situation situation;
    situation_init(&situation, world, stage->fields, first);
    begin_decision(&situation, false, decision);
    const Run run = {.stage = stage,
                     .record = stage->sink_context,
                     .work = fields_work(stage->fields),
                     .has_mind = !mind_is_blank(world, kind),
                     .targets_player = situation_must_target_player(&situation),
                     .sure_line = read_sure_line(&situation)};
    for (ActorId id = first;;) {
        if (run.has_mind)
            mind_observe(&situation, decision);
        read_lines(&run, &situation, decision);
        if (decision->pause == PAUSE_NONE && decision->action->unit != COSTS_NOTHING)
            choose_cell(&situation, decision);
        if (!only_steps(&situation, decision)) {
            decide_effects(&situation, decision);
            return move_finish(stage, (Mover){.actor = id}, decision);
        }
        if (!finish_step(&run, &situation, decision))
            return false;
        id = world_next_living(world, id + 1);
        if (id >= end || world->actors[id].kind != kind)
            return true;
        pass_on(&run, &situation, id, decision);
    }
}
