/* Plays one move: decides it, applies its Effects, and runs the triggers that it sets off. */
#include "turn/move.h"

/* A move, and how many triggers it has run. */
typedef struct {
    Move move;
    Mover mover;
    uint32_t triggers_run;
} Chain;

static bool may_go_on(const Stage *stage) {
    return work_add(fields_work(stage->fields), WORK_PER_MOVE);
}

static bool run_trigger(Chain *chain, MoveEvent event, const Rule *trigger) {
    const Stage *stage = chain->move.stage;
    const Mover mover = chain->mover;
    const uint64_t occasion =
        (uint64_t)mover.actor << 32 | mover.move << 24 | ++chain->triggers_run;
    Decision decision;
    decide_trigger(stage->world, stage->fields,
                   (Firing){event.actor, event.other, trigger, occasion, mover.is_traced},
                   &decision);
    for (;;) {
        if (!may_go_on(stage) || !commit_decision(&chain->move, &decision))
            return false;
        if (decision.pause == PAUSE_NONE)
            break;
        decide_on(stage->world, stage->fields, &decision);
    }
    if (stage->observer.see_trigger)
        stage->observer.see_trigger(stage->observer.context, &decision);
    return true;
}

/* An event lapses if its actor has since morphed or vanished, or has died of something else. */
static bool has_lapsed(const World *world, MoveEvent event) {
    const Actor *actor = &world->actors[event.actor];
    return actor->kind != event.kind || actor->has_vanished ||
           (actor->hp == 0 && event.type != EVENT_DEATH);
}

/* Drops the events that are waiting. The first time in a move, it records that the limit was hit.
 */
static bool reach_limit(Chain *chain) {
    Move *move = &chain->move;
    move->first_event = move->event_count = 0;
    return chain->triggers_run++ > MAX_TRIGGERS_IN_A_MOVE ||
           commit_effect(move, (Effect){EFFECT_LIMIT, move->mover, .value = GAME_LIMIT_TRIGGERS});
}

/* First in, first out. Triggers may add to the queue as they run. */
static bool run_triggers(Chain *chain) {
    Move *move = &chain->move;
    const World *world = move->stage->world;
    while (move->first_event < move->event_count) {
        const MoveEvent event = move->events[move->first_event++];
        const Kind *kind = world->rules->kinds[event.kind];
        if (move->first_event == COUNT_OF(move->events))
            return reach_limit(chain);
        for (int32_t i = 0; i < kind->trigger_count && !has_lapsed(world, event); i++) {
            if (!commit_event_fires(event, kind, &kind->triggers[i]))
                continue;
            if (chain->triggers_run >= MAX_TRIGGERS_IN_A_MOVE)
                return reach_limit(chain);
            if (!run_trigger(chain, event, &kind->triggers[i]))
                return false;
        }
    }
    return true;
}

static bool count_down_abilities(Move *move) {
    const World *world = move->stage->world;
    const Kind *kind = world_kind_of(world, move->mover);
    bool ok = true;
    for (int32_t i = 0; ok && i < kind->ability_count; i++) {
        const int32_t slot = kind_ability_slot(kind, i);
        const Pos state = world_slot(world, move->mover, slot);
        ok = state.x <= 0 || commit_slot(move, move->mover, slot, (Pos){state.x - 1, state.y});
    }
    return ok;
}

static bool has_turn_ended(const Move *move) {
    return move->mover_is_remade || !world_is_alive(move->stage->world, move->mover);
}

bool move_finish(const Stage *stage, Mover mover, Decision *decision) {
    Chain chain;
    commit_begin(&chain.move, stage, mover.actor);
    chain.mover = mover;
    chain.triggers_run = 0;
    while (decision->pause != PAUSE_NONE) {
        if (!may_go_on(stage) || !commit_decision(&chain.move, decision) ||
            (decision->pause == PAUSE_AFTER_LINE && !run_triggers(&chain)))
            return false;
        decision->ends_turn = has_turn_ended(&chain.move);
        decide_on(stage->world, stage->fields, decision);
    }
    if (!may_go_on(stage))
        return false;
    if (stage->observer.see)
        stage->observer.see(stage->observer.context, decision);
    if (!commit_decision(&chain.move, decision) || !run_triggers(&chain))
        return false;
    decision->ends_turn = has_turn_ended(&chain.move);
    return decision->ends_turn || decision->move + 1 < decision->moves ||
           count_down_abilities(&chain.move);
}

bool move_play(const Stage *stage, Mover mover, Decision *decision) {
    decide_move(stage->world, stage->fields, mover, decision);
    return move_finish(stage, mover, decision);
}
