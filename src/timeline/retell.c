/* Decides a recorded turn again, and holds it to the record. */
#include "timeline/retell.h"

#include "timeline/pack.h"

Retelling retell_begin(const History *history, size_t index, World *world, Fields *fields) {
    return (Retelling){.world = world,
                       .fields = fields,
                       .command = history_entry(history, index)->command,
                       .rest = history_effects(history, index),
                       .culprit = NO_ACTOR};
}

static void note_difference(Retelling *retelling, ActorId culprit) {
    if (!retelling->differs)
        retelling->culprit = culprit;
    retelling->differs = true;
}

/* Whose Effect is next on record, or NO_ACTOR. */
static ActorId recorded_actor(Span rest) {
    Effect effect;
    return unpack_effect(&rest, &effect) && (EFFECTS[effect.type].fields & USES_ACTOR)
               ? effect.actor
               : NO_ACTOR;
}

ActorId retell_peek(const Retelling *retelling) {
    const World *world = retelling->world;
    const ActorId recorded = recorded_actor(retelling->rest);
    if (turn_judge(world) != STATUS_RUNNING)
        return recorded;
    ActorId id = retelling->next;
    while (id < world->actor_count && !world_is_alive(world, id))
        id++;
    return id < world->actor_count && id < recorded ? id : recorded;
}

/* Applies the next Effect on record if it is this one. */
static bool take_if_recorded(Retelling *retelling, const Effect *expected) {
    Span rest = retelling->rest;
    Effect effect;
    if (!unpack_effect(&rest, &effect) || !effect_equals(&effect, expected))
        return false;
    effect_apply(retelling->world, &effect);
    retelling->rest = rest;
    return true;
}

bool retell_actor(Retelling *retelling, Decision *decision) {
    World *world = retelling->world;
    const ActorId id = retell_peek(retelling);
    Effect expected[MAX_EFFECTS_PER_DECISION];
    decide_move(world, retelling->fields, id, retelling->command, retelling->move, decision);
    const size_t count = turn_resolve(world, decision, expected);
    bool agrees = id >= retelling->next && turn_judge(world) == STATUS_RUNNING;
    for (size_t i = 0; agrees && i < count; i++)
        agrees = take_if_recorded(retelling, &expected[i]);
    const bool goes_on = agrees && turn_goes_on_for(world, decision);
    for (Effect effect; !goes_on && recorded_actor(retelling->rest) == id; agrees = false) {
        unpack_effect(&retelling->rest, &effect);
        effect_apply(world, &effect);
    }
    retelling->move = goes_on ? retelling->move + 1 : 0;
    if (id >= retelling->next)
        retelling->next = goes_on ? id : id + 1;
    if (!agrees)
        note_difference(retelling, id);
    return agrees;
}

void retell_finish(Retelling *retelling, Observer observer) {
    while (retell_peek(retelling) != NO_ACTOR) {
        Decision decision;
        if (retell_actor(retelling, &decision) && observer.see)
            observer.see(observer.context, &decision);
    }
    for (Effect effect; unpack_effect(&retelling->rest, &effect);)
        effect_apply(retelling->world, &effect);
    if (retelling->world->status != turn_judge(retelling->world))
        note_difference(retelling, NO_ACTOR);
}

bool retell_entry(const History *history, size_t index, World *world, Fields *fields,
                  Observer observer, Retelling *result) {
    Retelling retelling = retell_begin(history, index, world, fields);
    const bool is_turn = history_entry(history, index)->type == ENTRY_TURN;
    if (is_turn)
        retell_finish(&retelling, observer);
    if (result)
        *result = retelling;
    return is_turn ? !fields_have_failed(fields) : history_advance(history, index, world);
}
