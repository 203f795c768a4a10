/* Applies the Effects of one move to the World, and queues the events that they cause. */
#include "turn/commit.h"

#include "rules/evaluate.h"

enum { OCCASION_OF_BIRTH = 0 };

void commit_begin(Move *move, const Stage *stage, ActorId mover) {
    move->stage = stage;
    move->mover = mover;
    move->mover_is_remade = false;
    move->first_event = move->event_count = 0;
}

bool commit_to_record(void *record, const Effect *effect) {
    Effect *added = effects_add(record);
    if (added)
        *added = *effect;
    return added != NULL;
}

bool commit_event_fires(MoveEvent event, const Kind *kind, const Rule *trigger) {
    return trigger->event == event.type &&
           (!trigger->event_label ||
            kind_mode_code(kind_label(kind, trigger->event_label)->text) == event.mode);
}

static bool is_awaited(const Kind *kind, MoveEvent event) {
    for (int32_t i = 0; i < kind->trigger_count; i++)
        if (commit_event_fires(event, kind, &kind->triggers[i]))
            return true;
    return false;
}

static void queue(Move *move, MoveEvent event) {
    const World *world = move->stage->world;
    event.kind = world->actors[event.actor].kind;
    if (is_awaited(world->rules->kinds[event.kind], event) &&
        move->event_count < COUNT_OF(move->events))
        move->events[move->event_count++] = event;
}

static void queue_events_of(Move *move, const Effect *effect) {
    const ActorId actor = effect->actor;
    const ActorId loser = effect_hp_target(effect);
    if (effect_is_blow(effect) || effect->type == EFFECT_BUMP)
        queue(move, (MoveEvent){effect->type == EFFECT_BUMP ? EVENT_BUMP : EVENT_HIT, actor,
                                .other = effect->victim});
    else if (effect->type == EFFECT_GEM || effect->type == EFFECT_POTION)
        queue(move, (MoveEvent){effect->type == EFFECT_GEM ? EVENT_TAKE : EVENT_DRINK, actor,
                                .other = NO_ACTOR});
    else if (effect->type == EFFECT_MEMORY && effect->memory == MEMORY_MODE)
        queue(move, (MoveEvent){EVENT_BECOME, actor, NO_ACTOR, .mode = effect->value});
    /* `set hp` can kill, but it does not hurt: a jelly that halves itself would never stop. */
    if (loser != NO_ACTOR && effect->hp < effect->hp_before &&
        (effect->hp == 0 || effect->type != EFFECT_SET_HP))
        queue(move, (MoveEvent){effect->hp > 0 ? EVENT_HURT : EVENT_DEATH, loser,
                                .other = loser == actor ? NO_ACTOR : actor});
}

bool commit_effect(Move *move, Effect effect) {
    const Stage *stage = move->stage;
    effect.during = move->mover == effect.actor ? 0 : move->mover + 1;
    if (!effect_reserve(stage->world, &effect) ||
        (stage->sink && !stage->sink(stage->sink_context, &effect)))
        return false;
    effect_apply(stage->world, &effect);
    move->mover_is_remade |= effect.type == EFFECT_MORPH && effect.victim == move->mover;
    if (stage->world->rules->has_triggers)
        queue_events_of(move, &effect);
    return true;
}

bool commit_slot(Move *move, ActorId id, int32_t slot, Pos value) {
    const World *world = move->stage->world;
    Effect effect = {EFFECT_SLOT, id, .value = (uint32_t)slot, .point = value};
    effect_annotate(world, &effect);
    return pos_equals(world_slot(world, id, slot), value) || commit_effect(move, effect);
}

static bool commit_slots(Move *move, ActorId id, const PendingSlots *slots) {
    bool ok = true;
    for (uint32_t rest = slots->changed; ok && rest; rest &= rest - 1)
        ok = commit_slot(move, id, __builtin_ctz(rest), slots->values[__builtin_ctz(rest)]);
    return ok;
}

/* Of the vars not yet `done`, the one that was compiled first. A var is compiled after those that
 * it reads, wherever they were written. */
static int32_t next_var(const Kind *kind, uint32_t done) {
    int32_t next = NO_INDEX;
    for (int32_t slot = 0; slot < kind->var_count; slot++)
        if (!(done >> slot & 1) &&
            (next == NO_INDEX || kind->vars[slot].node < kind->vars[next].node))
            next = slot;
    return next;
}

bool commit_birth(Move *move, ActorId id, const PendingSlots *given) {
    const World *world = move->stage->world;
    const Kind *kind = world_kind_of(world, id);
    bool ok = commit_slots(move, id, given);
    if (kind->var_count == 0)
        return ok;
    Situation situation;
    situation_init(&situation, world, move->stage->fields, id);
    situation.dice = dice_for(situation.dice, OCCASION_OF_BIRTH);
    uint32_t done = given->changed;
    for (int32_t slot; ok && (slot = next_var(kind, done)) != NO_INDEX; done |= 1U << slot) {
        const Declaration *var = &kind->vars[slot];
        const Value value = evaluate(&situation, var->node); /* which is 0 if it is absent */
        ok = commit_slot(move, id, slot, value_to_slot(value, var->type));
    }
    return ok;
}

static bool commit_memories(Move *move, const Decision *decision) {
    const ActorId id = decision->self.id;
    const uint32_t *held = move->stage->world->actors[id].memory;
    if (decision_keeps_memory(decision, held))
        return true;
    bool ok = true;
    for (Memory memory = MEMORY_MODE; ok && memory < MEMORY_COUNT; memory++)
        if (decision->memory[memory] != held[memory])
            ok = commit_effect(move, (Effect){EFFECT_MEMORY, id, .memory = memory,
                                              .value = decision->memory[memory]});
    return ok;
}

/* One that is born with less than its usual HP has not been `hurt`. */
static bool commit_newborn(Move *move, const Effect *birth, const PendingSlots *given) {
    const Kind *kind = move->stage->world->rules->kinds[birth->kind];
    const Effect memory = {EFFECT_MEMORY, birth->victim, .memory = MEMORY_HP,
                           .value = (uint32_t)birth->hp};
    const bool must_remember = (kind->needs & NEEDS_LAST_HP) && birth->hp != kind->hp;
    return (!must_remember || commit_effect(move, memory)) &&
           commit_birth(move, birth->victim, given);
}

bool commit_own_state(Move *move, const Decision *decision) {
    const ActorId id = decision->self.id;
    return (!decision->leaves_scent || commit_effect(move, (Effect){EFFECT_SCENT, .actor = id})) &&
           commit_memories(move, decision) && commit_slots(move, id, &decision->slots);
}

/* Its own state comes first, because the rest may move the actor, kill it or start it afresh. */
bool commit_decision(Move *move, Decision *decision) {
    static const PendingSlots nothing_given;
    bool ok = commit_own_state(move, decision);
    for (size_t i = 0; ok && i < decision->effect_count; i++) {
        const Effect *effect = &decision->effects[i];
        ok = commit_effect(move, *effect);
        if (decision->pause != PAUSE_NONE && decision->trace.is_on)
            trace_add(&decision->trace, (Note){NOTE_EFFECT, .effect = *effect});
        if (ok && (effect->type == EFFECT_SPAWN || effect->type == EFFECT_MORPH))
            ok = commit_newborn(move, effect,
                                effect->type == EFFECT_SPAWN ? &decision->newborn : &nothing_given);
    }
    return ok;
}
