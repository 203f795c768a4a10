/* The tables that describe Effects, and what can be told from an Effect without applying it. */
#include "world/effect.h"

#include "base/array.h"

#include <stdlib.h>

_Static_assert(sizeof(Status) == sizeof(uint32_t) && sizeof(Memory) == sizeof(uint32_t),
               "effect_get reads every field as 32 bits");

const char *const GAME_LIMIT_NAMES[GAME_LIMIT_COUNT] = {"triggers", "actors"};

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
    [EFFECT_FIELD_LIMIT] = {offsetof(Effect, value), SPELT_AS_NAME, ' ', GAME_LIMIT_NAMES,
                            GAME_LIMIT_COUNT},
    [EFFECT_FIELD_POINT_X] = {offsetof(Effect, point.x), SPELT_AS_SIGNED, .separator = ' '},
    [EFFECT_FIELD_POINT_Y] = {offsetof(Effect, point.y), SPELT_AS_SIGNED, .separator = ','},
    [EFFECT_FIELD_HP_BEFORE] = {.offset = offsetof(Effect, hp_before)},
    [EFFECT_FIELD_ACTOR_KIND] = {.offset = offsetof(Effect, actor_kind)},
    [EFFECT_FIELD_VICTIM_KIND] = {.offset = offsetof(Effect, victim_kind)},
};

enum {
    NAMED_ACTOR = USES_ACTOR | USES_ACTOR_KIND,
    TWO_ACTORS = NAMED_ACTOR | USES_VICTIM,
    EITHER = USES_ACTOR | USES_VICTIM,
    ANYWHERE = OCCURS_IN_TURN | OCCURS_IN_EDIT | OCCURS_IN_RELOAD,
};

const EffectSpec EFFECTS[EFFECT_COUNT] = {
    [EFFECT_MOVE] = {"move", USES_ACTOR | USES_POS, OCCURS_IN_TURN | OCCURS_IN_EDIT, 0},
    [EFFECT_HIT] = {"hit", TWO_ACTORS | USES_HP, OCCURS_IN_TURN, 0},
    [EFFECT_SHOT] = {"shot", TWO_ACTORS | USES_HP, OCCURS_IN_TURN, 0},
    [EFFECT_SPIKES] = {"spikes", NAMED_ACTOR | USES_HP, OCCURS_IN_TURN, 0},
    [EFFECT_REST] = {"rest", USES_ACTOR | USES_HP, OCCURS_IN_TURN, 0},
    [EFFECT_GEM] = {"gem", NAMED_ACTOR, OCCURS_IN_TURN, 0},
    [EFFECT_POTION] = {"potion", NAMED_ACTOR | USES_HP, OCCURS_IN_TURN, 0},
    [EFFECT_SCENT] = {"scent", USES_ACTOR, OCCURS_IN_TURN, 0},
    [EFFECT_MEMORY] = {"remember", USES_ACTOR | USES_MEMORY, OCCURS_IN_TURN, USES_ACTOR},
    [EFFECT_HP] = {"hp", NAMED_ACTOR | USES_HP, OCCURS_IN_EDIT, 0},
    [EFFECT_ADD] = {"add", USES_ACTOR | USES_KIND | USES_POS | USES_HP, OCCURS_IN_EDIT, 0},
    [EFFECT_TURN] = {"turn", 0, 0, 0},
    [EFFECT_STATUS] = {"status", USES_STATUS, 0, 0},
    [EFFECT_SLOT] = {"slot", NAMED_ACTOR | USES_VALUE | USES_POINT, ANYWHERE, USES_ACTOR},
    [EFFECT_JUMP] = {"jump", NAMED_ACTOR | USES_POS, OCCURS_IN_TURN, 0},
    [EFFECT_SWAP] = {"swap", TWO_ACTORS, OCCURS_IN_TURN, 0},
    [EFFECT_PUSH] = {"push", TWO_ACTORS | USES_POS, OCCURS_IN_TURN, USES_ACTOR},
    [EFFECT_HARM] = {"harm", TWO_ACTORS | USES_HP, OCCURS_IN_TURN, USES_ACTOR},
    [EFFECT_SET_HP] = {"set-hp", TWO_ACTORS | USES_HP, OCCURS_IN_TURN, EITHER},
    [EFFECT_SPAWN] = {"spawn", TWO_ACTORS | USES_KIND | USES_POS | USES_HP, OCCURS_IN_TURN,
                      USES_ACTOR},
    [EFFECT_MORPH] = {"morph", TWO_ACTORS | USES_KIND | USES_HP, OCCURS_IN_TURN, EITHER},
    [EFFECT_VANISH] = {"vanish", NAMED_ACTOR, OCCURS_IN_TURN, 0},
    [EFFECT_BUMP] = {"bump", TWO_ACTORS, OCCURS_IN_TURN, 0},
    [EFFECT_USE] = {"use", NAMED_ACTOR | USES_VALUE, OCCURS_IN_TURN, 0},
    [EFFECT_LIMIT] = {"limit", USES_ACTOR | USES_LIMIT, OCCURS_IN_TURN, USES_ACTOR},
};

void effect_annotate(const World *world, Effect *effect) {
    const unsigned fields = EFFECTS[effect->type].fields;
    const ActorId hp_target = effect_hp_target(effect);
    effect->hp_before = hp_target == NO_ACTOR ? 0 : world->actors[hp_target].hp;
    effect->actor_kind = fields & USES_ACTOR_KIND ? world->actors[effect->actor].kind : 0;
    effect->victim_kind = (fields & USES_VICTIM) && effect->type != EFFECT_SPAWN
                              ? world->actors[effect->victim].kind
                              : 0;
}

bool effect_equals(const Effect *a, const Effect *b) {
    for (unsigned rest = EFFECTS[a->type].fields; rest; rest &= rest - 1) {
        const EffectField field = effect_first_field(rest);
        if (EFFECT_FIELDS[field].spelling != SPELT_NOWHERE &&
            effect_get(a, field) != effect_get(b, field))
            return false;
    }
    return a->type == b->type && a->during == b->during;
}

ActorId effect_hp_target(const Effect *effect) {
    /* One that gives a kind starts a life, and the HP is only part of that. */
    const unsigned fields = EFFECTS[effect->type].fields;
    return (fields & USES_HP) && !(fields & USES_KIND) ? effect_subject(effect) : NO_ACTOR;
}

ActorId effect_placed_actor(const Effect *effect) {
    return EFFECTS[effect->type].fields & USES_POS ? effect_subject(effect) : NO_ACTOR;
}

ActorId effect_mover(const Effect *effect) {
    if (effect->during)
        return effect->during - 1;
    return EFFECTS[effect->type].fields & USES_ACTOR ? effect->actor : NO_ACTOR;
}

bool effect_is_blow(const Effect *effect) {
    return effect->type == EFFECT_HIT || effect->type == EFFECT_SHOT;
}

bool effects_grow(Effects *effects) {
    Effect *items =
        array_reserve(effects->items, &effects->capacity, effects->count + 1, sizeof *items);
    if (items)
        effects->items = items;
    return items != NULL;
}

bool effects_push(Effects *effects, Effect effect) {
    Effect *added = effects_add(effects);
    if (added)
        *added = effect;
    return added != NULL;
}

void effects_free(Effects *effects) {
    free(effects->items);
    *effects = (Effects){0};
}
