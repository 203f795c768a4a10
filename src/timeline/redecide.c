/* Decides a recorded turn again, and holds it to the record. */
#include "timeline/redecide.h"

#include "timeline/pack.h"

Redecision redecide_begin(const History *history, size_t index, World *world, Fields *fields) {
    return (Redecision){.world = world,
                        .fields = fields,
                        .command = history_entry(history, index)->command,
                        .rest = history_effects(history, index),
                        .culprit = NO_ACTOR};
}

static void note_difference(Redecision *redecision, ActorId culprit) {
    if (!redecision->differs)
        redecision->culprit = culprit;
    redecision->differs = true;
}

/* Whose Effect is next on record, or NO_ACTOR. */
static ActorId recorded_actor(Span rest) {
    Effect effect;
    return unpack_effect(&rest, &effect) && (EFFECTS[effect.type].fields & USES_ACTOR)
               ? effect.actor
               : NO_ACTOR;
}

ActorId redecide_peek(const Redecision *redecision) {
    const World *world = redecision->world;
    const ActorId recorded = recorded_actor(redecision->rest);
    if (turn_judge(world) != STATUS_RUNNING)
        return recorded;
    ActorId id = redecision->next;
    while (id < world->actor_count && !world_is_alive(world, id))
        id++;
    return id < world->actor_count && id < recorded ? id : recorded;
}

/* Applies the next Effect on record if it is this one. */
static bool take_if_recorded(Redecision *redecision, const Effect *expected) {
    Span rest = redecision->rest;
    Effect effect;
    if (!unpack_effect(&rest, &effect) || !effect_equals(&effect, expected))
        return false;
    effect_apply(redecision->world, &effect);
    redecision->rest = rest;
    return true;
}

bool redecide_actor(Redecision *redecision, Decision *decision) {
    World *world = redecision->world;
    const ActorId id = redecide_peek(redecision);
    Effect expected[MAX_EFFECTS_PER_DECISION];
    decide_move(world, redecision->fields, id, redecision->command, redecision->move, decision);
    const size_t count = turn_resolve(world, decision, expected);
    bool agrees = id >= redecision->next && turn_judge(world) == STATUS_RUNNING;
    for (size_t i = 0; agrees && i < count; i++)
        agrees = take_if_recorded(redecision, &expected[i]);
    const bool goes_on = agrees && turn_goes_on_for(world, decision);
    for (Effect effect; !goes_on && recorded_actor(redecision->rest) == id; agrees = false) {
        unpack_effect(&redecision->rest, &effect);
        effect_apply(world, &effect);
    }
    redecision->move = goes_on ? redecision->move + 1 : 0;
    if (id >= redecision->next)
        redecision->next = goes_on ? id : id + 1;
    if (!agrees)
        note_difference(redecision, id);
    return agrees;
}

void redecide_finish(Redecision *redecision, Observer observer) {
    while (redecide_peek(redecision) != NO_ACTOR) {
        Decision decision;
        if (redecide_actor(redecision, &decision) && observer.see)
            observer.see(observer.context, &decision);
    }
    for (Effect effect; unpack_effect(&redecision->rest, &effect);)
        effect_apply(redecision->world, &effect);
    if (redecision->world->status != turn_judge(redecision->world))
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
    return is_turn ? !fields_have_failed(fields) : history_advance(history, index, world);
}
