/* The tables that describe Effects, and what can be told from an Effect without applying it. */
#include "world/effect.h"

#include "base/array.h"

#include <stdlib.h>

_Static_assert(sizeof(Status) == sizeof(uint32_t) && sizeof(Memory) == sizeof(uint32_t),
               "effect_get reads every field as 32 bits");

const EffectFieldSpec EFFECT_FIELDS[EFFECT_FIELD_COUNT] = {
    [EFFECT_FIELD_ACTOR] = {offsetof(Effect, actor), SPELT_AS_COUNT, .separator = ' '},
    [EFFECT_FIELD_VICTIM] = {offsetof(Effect, victim), SPELT_AS_COUNT, .separator = ' '},
    [EFFECT_FIELD_KIND] = {offsetof(Effect, kind), SPELT_AS_GLYPH, .separator = ' '},
    [EFFECT_FIELD_X] = {offsetof(Effect, pos.x), SPELT_AS_COUNT, .separator = ' '},
    [EFFECT_FIELD_Y] = {offsetof(Effect, pos.y), SPELT_AS_COUNT, .separator = ','},
    [EFFECT_FIELD_HP] = {offsetof(Effect, hp), SPELT_AS_COUNT, .separator = ' '},
    [EFFECT_FIELD_STATUS] = {offsetof(Effect, status), SPELT_AS_NAME, ' ', STATUS_NAMES,
                             STATUS_COUNT},
    [EFFECT_FIELD_MEMORY] = {offsetof(Effect, memory), SPELT_AS_NAME, ' ', MEMORY_NAMES,
                             MEMORY_COUNT},
    [EFFECT_FIELD_VALUE] = {offsetof(Effect, value), SPELT_AS_COUNT, .separator = ' '},
    [EFFECT_FIELD_HP_BEFORE] = {.offset = offsetof(Effect, hp_before)},
    [EFFECT_FIELD_ACTOR_KIND] = {.offset = offsetof(Effect, actor_kind)},
    [EFFECT_FIELD_VICTIM_KIND] = {.offset = offsetof(Effect, victim_kind)},
};

enum { NAMED_ACTOR = USES_ACTOR | USES_ACTOR_KIND };

const EffectSpec EFFECTS[EFFECT_COUNT] = {
    [EFFECT_MOVE] = {"move", USES_ACTOR | USES_POS, OCCURS_IN_TURN | OCCURS_IN_EDIT},
    [EFFECT_HIT] = {"hit", NAMED_ACTOR | USES_VICTIM | USES_HP, OCCURS_IN_TURN},
    [EFFECT_SHOT] = {"shot", NAMED_ACTOR | USES_VICTIM | USES_HP, OCCURS_IN_TURN},
    [EFFECT_SPIKES] = {"spikes", NAMED_ACTOR | USES_HP, OCCURS_IN_TURN},
    [EFFECT_REST] = {"rest", USES_ACTOR | USES_HP, OCCURS_IN_TURN},
    [EFFECT_GEM] = {"gem", NAMED_ACTOR, OCCURS_IN_TURN},
    [EFFECT_POTION] = {"potion", NAMED_ACTOR | USES_HP, OCCURS_IN_TURN},
    [EFFECT_SCENT] = {"scent", USES_ACTOR, OCCURS_IN_TURN},
    [EFFECT_MEMORY] = {"remember", USES_ACTOR | USES_MEMORY, OCCURS_IN_TURN},
    [EFFECT_HP] = {"hp", NAMED_ACTOR | USES_HP, OCCURS_IN_EDIT},
    [EFFECT_ADD] = {"add", USES_ACTOR | USES_KIND | USES_POS | USES_HP, OCCURS_IN_EDIT},
    [EFFECT_TURN] = {"turn", 0, 0},
    [EFFECT_STATUS] = {"status", USES_STATUS, 0},
};

static const char *fault_in_adding(const World *world, const Effect *effect) {
    if (effect->actor != world->actor_count)
        return "a new actor must take the next id";
    if (world->actor_count == MAX_ACTORS)
        return "there are too many actors";
    if (effect->kind == KIND_PLAYER || effect->kind >= KIND_COUNT ||
        !world->rules->kinds[effect->kind])
        return "no monster has that glyph";
    return effect->hp > 0 ? NULL : "a new actor needs some HP";
}

const char *effect_fault(const World *world, const Effect *effect) {
    const unsigned fields = EFFECTS[effect->type].fields;
    if ((fields & USES_POS) && !world_is_free(world, effect->pos))
        return "that cell is not free";
    if (effect->hp < 0 || effect->hp > NUMBER_MAX)
        return "that HP is out of range";
    if (effect->type == EFFECT_ADD)
        return fault_in_adding(world, effect);
    if (((fields & USES_ACTOR) && !world_is_alive(world, effect->actor)) ||
        ((fields & USES_VICTIM) && !world_is_alive(world, effect->victim)))
        return "no living actor has that id";
    if (effect->type == EFFECT_GEM || effect->type == EFFECT_POTION) {
        const int wanted = effect->type == EFFECT_GEM ? GLYPH_GEM : GLYPH_POTION;
        if (world_item_at(world, world->actors[effect->actor].pos) != wanted)
            return "there is no such item on that cell";
    }
    return NULL;
}

void effect_annotate(const World *world, Effect *effect) {
    const unsigned fields = EFFECTS[effect->type].fields;
    const ActorId hp_target = effect_hp_target(effect);
    effect->hp_before = hp_target == NO_ACTOR ? 0 : world->actors[hp_target].hp;
    effect->actor_kind = fields & USES_ACTOR_KIND ? world->actors[effect->actor].kind : 0;
    effect->victim_kind = fields & USES_VICTIM ? world->actors[effect->victim].kind : 0;
}

bool effect_equals(const Effect *a, const Effect *b) {
    for (unsigned rest = EFFECTS[a->type].fields; rest; rest &= rest - 1) {
        const EffectField field = effect_first_field(rest);
        if (EFFECT_FIELDS[field].spelling != SPELT_NOWHERE &&
            effect_get(a, field) != effect_get(b, field))
            return false;
    }
    return a->type == b->type;
}

ActorId effect_hp_target(const Effect *effect) {
    if (!(EFFECTS[effect->type].fields & USES_HP) || effect->type == EFFECT_ADD)
        return NO_ACTOR;
    return EFFECTS[effect->type].fields & USES_VICTIM ? effect->victim : effect->actor;
}

ActorId effect_mover(const Effect *effect) {
    return EFFECTS[effect->type].fields & USES_ACTOR ? effect->actor : NO_ACTOR;
}

bool effect_is_blow(const Effect *effect) {
    return effect->type == EFFECT_HIT || effect->type == EFFECT_SHOT;
}

bool effects_push(Effects *effects, Effect effect) {
    if (effects->count == effects->capacity) {
        Effect *items =
            array_reserve(effects->items, &effects->capacity, effects->count + 1, sizeof *items);
        if (!items)
            return false;
        effects->items = items;
    }
    effects->items[effects->count++] = effect;
    return true;
}

void effects_free(Effects *effects) {
    free(effects->items);
    *effects = (Effects){0};
}
