/* Checks and applies Effects, keeping the hash and the indices up to date. */
#include "world/effect.h"

#include "base/array.h"
#include "world/crowd.h"
#include "world/scent.h"
#include "world/state_hash.h"

#include <assert.h>
#include <stdlib.h>

const EffectSpec EFFECTS[EFFECT_COUNT] = {
    [EFFECT_MOVE] = {"move", USES_ACTOR | USES_POS},
    [EFFECT_HIT] = {"hit", USES_ACTOR | USES_VICTIM | USES_HP},
    [EFFECT_SHOT] = {"shot", USES_ACTOR | USES_VICTIM | USES_HP},
    [EFFECT_SPIKES] = {"spikes", USES_ACTOR | USES_HP},
    [EFFECT_REST] = {"rest", USES_ACTOR | USES_HP},
    [EFFECT_GEM] = {"gem", USES_ACTOR},
    [EFFECT_POTION] = {"potion", USES_ACTOR | USES_HP},
    [EFFECT_SCENT] = {"scent", USES_ACTOR},
    [EFFECT_MEMORY] = {"remember", USES_ACTOR | USES_MEMORY},
    [EFFECT_HP] = {"hp", USES_ACTOR | USES_HP},
    [EFFECT_ADD] = {"add", USES_ACTOR | USES_KIND | USES_POS | USES_HP},
    [EFFECT_TURN] = {"turn", 0},
    [EFFECT_STATUS] = {"status", USES_STATUS},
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

static Occupant *occupant(World *world, Pos pos) {
    return &world->occupants[grid_index(&world->scenario->grid, pos)];
}

static inline void rehash(World *world, HashedField field, uint32_t owner, uint32_t before,
                          uint32_t after) {
    world->hash ^= state_hash_term(field, owner, before) ^ state_hash_term(field, owner, after);
}

static inline void set_down(World *world, ActorId id) {
    const Actor *actor = &world->actors[id];
    assert(*occupant(world, actor->pos) == 0);
    *occupant(world, actor->pos) = occupant_of(id, actor->kind);
}

static void move_actor(World *world, ActorId id, Pos pos) {
    Actor *actor = &world->actors[id];
    rehash(world, HASHED_CELL, id, pos_pack(actor->pos), pos_pack(pos));
    *occupant(world, actor->pos) = 0;
    const bool changes_block = ((actor->pos.x ^ pos.x) | (actor->pos.y ^ pos.y)) >> CROWD_LEAF_BITS;
    actor->pos = pos;
    set_down(world, id);
    if (world->census.crowds && changes_block)
        crowd_note(world, actor);
}

static void set_hp(World *world, ActorId id, int32_t hp) {
    Actor *actor = &world->actors[id];
    if (hp > 0) {
        rehash(world, HASHED_HP, id, (uint32_t)actor->hp, (uint32_t)hp);
    } else {
        world->hash ^= state_hash_of_actor(id, actor);
        *occupant(world, actor->pos) = 0;
        if (--world->census.living[actor->kind] == 0)
            world->census.living_kinds &= ~kind_bit(actor->kind);
    }
    actor->hp = hp;
}

static void set_memory(World *world, ActorId id, Memory memory, uint32_t value) {
    uint32_t *held = &world->actors[id].memory[memory];
    rehash(world, (HashedField)(HASHED_MEMORY + memory), id, *held, value);
    *held = value;
}

static void add_actor(World *world, const Effect *effect) {
    assert(world->actor_count < world->actor_capacity);
    Census *census = &world->census;
    const bool first = !(census->ever_kinds & kind_bit(effect->kind));
    world->actors[world->actor_count++] =
        (Actor){.pos = effect->pos,
                .hp = effect->hp,
                .kind = effect->kind,
                .older = first ? NO_ACTOR : census->newest[effect->kind],
                .home = pos_pack(effect->pos)};
    census->newest[effect->kind] = effect->actor;
    census->ever_kinds |= kind_bit(effect->kind);
    census->living_kinds |= kind_bit(effect->kind);
    world->hash ^= state_hash_of_actor(effect->actor, &world->actors[effect->actor]);
    set_down(world, effect->actor);
    crowd_note(world, &world->actors[effect->actor]);
    if (++census->living[effect->kind] == CROWD_SIZE) {
        census->crowds |= kind_bit(effect->kind);
        for (ActorId id = effect->actor; id != NO_ACTOR; id = world->actors[id].older)
            crowd_note(world, &world->actors[id]);
    }
}

static void take_item(World *world, Pos pos) {
    const Item *item = scenario_item_at(world->scenario, pos);
    assert(item);
    world->taken[item - world->scenario->items] = true;
    world->gems_left -= item->glyph == GLYPH_GEM;
    world->hash ^= state_hash_of_item(*item);
}

void effect_apply(World *world, const Effect *effect) {
    switch (effect->type) {
    case EFFECT_MOVE:
        move_actor(world, effect->actor, effect->pos);
        break;
    case EFFECT_GEM:
    case EFFECT_POTION:
        take_item(world, world->actors[effect->actor].pos);
        break;
    case EFFECT_SCENT:
        scent_leave(world, effect->actor);
        break;
    case EFFECT_MEMORY:
        set_memory(world, effect->actor, effect->memory, effect->value);
        break;
    case EFFECT_ADD:
        add_actor(world, effect);
        break;
    case EFFECT_TURN:
        rehash(world, HASHED_TURN, 0, world->turn, world->turn + 1);
        if (++world->turn % CROWD_FRESH_TURNS == 0)
            crowd_refresh(world);
        break;
    case EFFECT_STATUS:
        rehash(world, HASHED_STATUS, 0, world->status, effect->status);
        world->status = effect->status;
        break;
    default:
        break;
    }
    const ActorId hp_target = effect_hp_target(effect);
    if (hp_target != NO_ACTOR)
        set_hp(world, hp_target, effect->hp);
}

bool effect_equals(const Effect *a, const Effect *b) {
    return a->type == b->type && a->actor == b->actor && a->victim == b->victim &&
           a->kind == b->kind && pos_equals(a->pos, b->pos) && a->hp == b->hp &&
           a->status == b->status && a->memory == b->memory && a->value == b->value;
}

bool effect_is_edit(EffectType type) {
    return type == EFFECT_MOVE || type == EFFECT_HP || type == EFFECT_ADD;
}

ActorId effect_hp_target(const Effect *effect) {
    if (!(EFFECTS[effect->type].fields & USES_HP) || effect->type == EFFECT_ADD)
        return NO_ACTOR;
    return EFFECTS[effect->type].fields & USES_VICTIM ? effect->victim : effect->actor;
}

bool effects_reserve(Effects *effects, size_t more) {
    if (effects->count + more <= effects->capacity)
        return true;
    Effect *items =
        array_reserve(effects->items, &effects->capacity, effects->count + more, sizeof *items);
    if (items)
        effects->items = items;
    return items != NULL;
}

bool effects_push(Effects *effects, Effect effect) {
    if (!effects_reserve(effects, 1))
        return false;
    effects->items[effects->count++] = effect;
    return true;
}

void effects_commit_next(Effects *record, World *world) {
    Effect *effect = &record->items[record->count++];
    const ActorId hp_target = effect_hp_target(effect);
    effect->hp_before = hp_target == NO_ACTOR ? 0 : world->actors[hp_target].hp;
    effect_apply(world, effect);
}

bool effects_commit(Effects *record, World *world, Effect effect) {
    if ((effect.type == EFFECT_ADD && !world_reserve(world, world->actor_count + 1)) ||
        !effects_reserve(record, 1))
        return false;
    record->items[record->count] = effect;
    effects_commit_next(record, world);
    return true;
}

void effects_free(Effects *effects) {
    free(effects->items);
    *effects = (Effects){0};
}
