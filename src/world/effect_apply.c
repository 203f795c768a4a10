/* Applies Effects to a World, keeping its hash and its indices up to date. */
#include "world/effect.h"

#include "world/crowd.h"
#include "world/scent.h"
#include "world/state.h"

#include <assert.h>

static void swap_actors(World *world, ActorId a, ActorId b) {
    const Pos cell = world->actors[a].pos;
    world_lift(world, a);
    world->actors[a].pos = world->actors[b].pos;
    world_move_actor(world, b, cell);
    world_set_down(world, a);
}

/* For a field that no index depends on. The dead are no part of the hash. */
static void set_field(World *world, ActorId id, StateField field, uint32_t value) {
    if (world_is_alive(world, id))
        world->hash ^= state_hash_of_field(id, field, state_get(world, id, field)) ^
                       state_hash_of_field(id, field, value);
    state_set(world, id, field, value);
}

static void set_slot(World *world, ActorId id, int32_t slot, Pos value) {
    set_field(world, id, state_slot(slot), (uint32_t)value.x);
    set_field(world, id, (StateField)(state_slot(slot) + 1), (uint32_t)value.y);
}

static void set_hp(World *world, ActorId id, int32_t hp) {
    const bool was_alive = world_is_alive(world, id);
    if (was_alive && hp == 0) {
        world_lift(world, id);
        world->actors[id].hp = 0;
        return;
    }
    set_field(world, id, STATE_HP, (uint32_t)hp);
    if (!was_alive && hp > 0)
        world_set_down(world, id);
}

/* One that is born in play counts its `mode-turns` from now. */
static void bear(World *world, const Effect *effect) {
    const ActorId id = effect->victim;
    if (effect->type == EFFECT_SPAWN) {
        world_add_actor(world, effect->kind, effect->pos, effect->hp);
    } else {
        set_hp(world, id, 0);
        world_start_actor(world, id, effect->kind, world->actors[id].pos, effect->hp);
    }
    set_field(world, id, state_memory(MEMORY_MODE_SINCE), world->turn);
}

static void take_item(World *world, Pos pos) {
    const Item *item = scenario_item_at(world->scenario, pos);
    assert(item);
    world->taken[item - world->scenario->items] = true;
    world->gems_left -= item->glyph == GLYPH_GEM;
    world->hash ^= state_hash_of_item(*item);
}

static void rehash(World *world, HashedField field, uint32_t before, uint32_t after) {
    world->hash ^= state_hash_term(field, 0, before) ^ state_hash_term(field, 0, after);
}

bool effect_reserve(World *world, const Effect *effect) {
    if (effect->type == EFFECT_SLOT)
        return world_reserve_slots(world,
                                   int_max(world->rules->slot_count, (int32_t)effect->value + 1));
    return (effect->type != EFFECT_ADD && effect->type != EFFECT_SPAWN) ||
           world_reserve(world, world->actor_count + 1);
}

void effect_apply(World *world, const Effect *effect) {
    switch (effect->type) {
    case EFFECT_MOVE:
    case EFFECT_JUMP:
    case EFFECT_PUSH:
        world_move_actor(world, effect_subject(effect), effect->pos);
        return;
    case EFFECT_SWAP:
        swap_actors(world, effect->actor, effect->victim);
        break;
    case EFFECT_SLOT:
        set_slot(world, effect->actor, (int32_t)effect->value, effect->point);
        break;
    case EFFECT_SPAWN:
    case EFFECT_MORPH:
        bear(world, effect);
        break;
    case EFFECT_VANISH:
        set_hp(world, effect->actor, 0);
        world->actors[effect->actor].has_vanished = true;
        break;
    case EFFECT_GEM:
    case EFFECT_POTION:
        take_item(world, world->actors[effect->actor].pos);
        break;
    case EFFECT_SCENT:
        scent_leave(world, effect->actor);
        break;
    case EFFECT_MEMORY:
        set_field(world, effect->actor, state_memory(effect->memory), effect->value);
        break;
    case EFFECT_ADD:
        world_add_actor(world, effect->kind, effect->pos, effect->hp);
        break;
    case EFFECT_TURN:
        rehash(world, HASHED_TURN, world->turn, world->turn + 1);
        if (++world->turn % CROWD_FRESH_TURNS == 0)
            crowd_refresh(world);
        break;
    case EFFECT_STATUS:
        rehash(world, HASHED_STATUS, world->status, effect->status);
        world->status = effect->status;
        break;
    default:
        break;
    }
    const ActorId hp_target = effect_hp_target(effect);
    if (hp_target != NO_ACTOR)
        set_hp(world, hp_target, effect->hp);
}

bool effects_commit(Effects *record, World *world, Effect effect) {
    effect_annotate(world, &effect);
    if (!effect_reserve(world, &effect) || !effects_push(record, effect))
        return false;
    effect_apply(world, &effect);
    return true;
}
