/* Decides a recorded turn again, and holds it to the record. */
#include "timeline/redecide.h"

#include "timeline/pack.h"

Redecision redecide_begin(const History *history, size_t index, World *world, Fields *fields) {
    return (Redecision){.world = world,
                        .fields = fields,
                        .order =
                            turn_order_begin(world, history_entry(history, index)->command, true),
                        .rest = history_effects(history, index),
                        .culprit = NO_ACTOR};
}

ActorId redecide_peek(const Redecision *redecision) {
    return redecision->failed ? NO_ACTOR : redecision->order.mover.actor;
}

static void note_difference(Redecision *redecision, ActorId culprit) {
    if (!redecision->differs)
        redecision->culprit = culprit;
    redecision->differs = true;
}

/* In whose move the next Effect on record happened, or NO_ACTOR. */
static ActorId recorded_mover(const Redecision *redecision) {
    Span rest = redecision->rest;
    Effect effect;
    return unpack_effect(&rest, &effect) ? effect_mover(&effect) : NO_ACTOR;
}

/* Applies the next Effect on record, with no rule to account for it. */
static void apply_next(Redecision *redecision) {
    Effect effect;
    unpack_effect(&redecision->rest, &effect);
    redecision->failed |= !effect_reserve(redecision->world, &effect);
    if (!redecision->failed)
        effect_apply(redecision->world, &effect);
}

/* An EffectSink that lets an Effect through only if it is the next on record. */
static bool take_if_recorded(void *context, const Effect *effect) {
    Redecision *redecision = context;
    Span rest = redecision->rest;
    Effect recorded;
    if (!unpack_effect(&rest, &recorded) || !effect_equals(&recorded, effect))
        return false;
    redecision->rest = rest;
    return true;
}

void redecide_skip(Redecision *redecision) {
    while (recorded_mover(redecision) == redecision->order.mover.actor)
        apply_next(redecision);
    turn_order_skip(&redecision->order,
                    &(Stage){.world = redecision->world, .fields = redecision->fields});
}

bool redecide_actor(Redecision *redecision, Decision *decision) {
    TurnOrder *order = &redecision->order;
    const ActorId id = order->mover.actor;
    const Observer watcher = {.context = redecision->triggers.context,
                              .see_trigger = redecision->triggers.see_trigger};
    const Stage stage = {redecision->world, redecision->fields, watcher, .sink = take_if_recorded,
                         .sink_context = redecision};
    TurnOrder next = *order;
    if (move_play(&stage, order->mover, decision)) {
        turn_order_advance(&next, &stage, decision);
        if (next.mover.actor == id || recorded_mover(redecision) != id) {
            *order = next;
            return true;
        }
    }
    redecide_skip(redecision);
    note_difference(redecision, id);
    return false;
}

void redecide_finish(Redecision *redecision, Observer observer) {
    Decision decision;
    redecision->order.mover.is_traced = observer.explains;
    redecision->triggers = observer;
    while (redecide_peek(redecision) != NO_ACTOR)
        if (redecide_actor(redecision, &decision) && observer.see)
            observer.see(observer.context, &decision);
    if (recorded_mover(redecision) != NO_ACTOR)
        note_difference(redecision, recorded_mover(redecision));
    while (redecision->rest.length > 0)
        apply_next(redecision);
    if (redecision->world->status != judge_world(redecision->world, redecision->fields))
        note_difference(redecision, NO_ACTOR);
}

bool redecide_entry(const History *history, size_t index, World *world, Fields *fields,
                    Observer observer, Redecision *result) {
    Redecision redecision = redecide_begin(history, index, world, fields);
    const bool is_turn = history_entry(history, index)->type == ENTRY_TURN;
    if (is_turn)
        redecide_finish(&redecision, observer);
    if (result)
        *result = redecision;
    return is_turn ? !redecision.failed && !redecision.order.failed && !fields_have_failed(fields)
                   : history_advance(history, index, world);
}
