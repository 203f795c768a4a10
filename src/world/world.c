/* Makes a World and answers questions about it. */
#include "world/world.h"

#include "base/array.h"
#include "grid/travel.h"
#include "world/crowd.h"
#include "world/state.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

const char *const STATUS_NAMES[STATUS_COUNT] = {"running", "won", "lost", "over"};

const char *const MEMORY_NAMES[MEMORY_COUNT] = {
    "mode", "mode-since", "hp", "seen", "waypoint", "heading", "line-from", "line-to", "off-chase"};

World *world_new(const Scenario *scenario) {
    World *world = calloc(1, sizeof *world);
    if (!world)
        return NULL;
    world->scenario = scenario;
    world->rules = scenario->rules;
    world->gems_left = scenario_count_gems(scenario);
    world->hash = state_hash_of_ground(scenario);
    world->taken = calloc(scenario->item_count + 1, sizeof *world->taken);
    world->occupants = calloc(grid_size(&scenario->grid) + 1, sizeof *world->occupants);
    world->marks = malloc(MAX_MARKS * sizeof *world->marks);
    world->crowd_tree = crowd_tree_new(&scenario->grid);
    if (!world->marks || !world->taken || !world->occupants || !world->crowd_tree ||
        !world_reserve(world, scenario->start_count)) {
        world_free(world);
        return NULL;
    }
    for (ActorId id = 0; id < scenario->start_count; id++) {
        const Start start = scenario->starts[id];
        world_add_actor(world, start.kind, start.pos, world->rules->kinds[start.kind]->hp);
    }
    return world;
}

void world_free(World *world) {
    if (!world)
        return;
    free(world->actors);
    id_set_free(&world->living);
    free(world->slots);
    free(world->move_order);
    free(world->taken);
    free(world->marks);
    free(world->occupants);
    free(world->crowd_tree);
    free(world);
}

static bool reserve_slot_array(World *world, size_t count) {
    if (count <= world->slot_capacity)
        return true;
    Pos *slots = array_reserve(world->slots, &world->slot_capacity, count, sizeof *slots);
    if (slots)
        world->slots = slots;
    return slots != NULL;
}

bool world_reserve(World *world, size_t count) {
    Actor *actors = array_reserve(world->actors, &world->actor_capacity, count, sizeof *actors);
    if (!actors)
        return false;
    world->actors = actors;
    if (!id_set_reserve(&world->living, count))
        return false;
    return reserve_slot_array(world, count * (size_t)world->slots_each);
}

/* The slots are spread out in place, from the last to the first. So replaying turns that a World
 * has had before needs no new memory, and going back after a failed turn cannot itself fail. */
bool world_reserve_slots(World *world, int32_t slots_each) {
    if (slots_each <= world->slots_each)
        return true;
    if (!reserve_slot_array(world, world->actor_count * (size_t)slots_each))
        return false;
    for (ActorId id = world->actor_count; id-- > 0;)
        for (int32_t slot = slots_each; slot-- > 0;)
            world->slots[(size_t)id * (size_t)slots_each + (size_t)slot] =
                world_slot(world, id, slot);
    world->slots_each = slots_each;
    return true;
}

void world_add_actor(World *world, KindId kind, Pos pos, int32_t hp) {
    assert(world->actor_count < world->actor_capacity);
    const ActorId id = world->actor_count++;
    world_start_actor(world, id, kind, pos, hp);
}

void world_start_actor(World *world, ActorId id, KindId kind, Pos pos, int32_t hp) {
    const size_t each = (size_t)world->slots_each;
    world->actors[id] = (Actor){.pos = pos, .hp = hp, .kind = kind, .home = pos_pack(pos)};
    if (each > 0)
        memset(&world->slots[id * each], 0, each * sizeof *world->slots);
    world_set_down(world, id);
}

void world_lift(World *world, ActorId id) {
    const Actor *actor = &world->actors[id];
    Census *census = &world->census;
    world->hash ^= state_hash_of_actor(world, id);
    *world_occupant(world, actor->pos) = 0;
    id_set_remove(&world->living, id);
    if (actor->older != NO_ACTOR)
        world->actors[actor->older].newer = actor->newer;
    if (actor->newer != NO_ACTOR)
        world->actors[actor->newer].older = actor->older;
    else
        census->newest[actor->kind] = actor->older;
    if (--census->living[actor->kind] == 0)
        census->living_kinds &= ~kind_bit(actor->kind);
}

void world_set_down(World *world, ActorId id) {
    Actor *actor = &world->actors[id];
    Census *census = &world->census;
    const KindSet kind = kind_bit(actor->kind);
    world->hash ^= state_hash_of_actor(world, id);
    assert(*world_occupant(world, actor->pos) == 0);
    *world_occupant(world, actor->pos) = occupant_of(id, actor->kind);
    id_set_add(&world->living, id);
    actor->newer = NO_ACTOR;
    actor->older = census->living_kinds & kind ? census->newest[actor->kind] : NO_ACTOR;
    if (actor->older != NO_ACTOR)
        world->actors[actor->older].newer = id;
    census->newest[actor->kind] = id;
    census->ever_kinds |= kind;
    census->living_kinds |= kind;
    crowd_note(world, actor);
    if (++census->living[actor->kind] == CROWD_SIZE) {
        census->crowds |= kind;
        for (ActorId each = id; each != NO_ACTOR; each = world->actors[each].older)
            crowd_note(world, &world->actors[each]);
    }
}

void world_move_actor(World *world, ActorId id, Pos pos) {
    Actor *actor = &world->actors[id];
    const Pos from = actor->pos;
    Occupant *left = world_occupant(world, from);
    Occupant *entered = world_occupant(world, pos);
    const Occupant occupant = *left;
    *left = 0;
    assert(*entered == 0);
    *entered = occupant;
    actor->pos = pos;
    world->hash ^= state_hash_term(HASHED_CELL, id, pos_pack(from)) ^
                   state_hash_term(HASHED_CELL, id, pos_pack(pos));
    if (((from.x ^ pos.x) | (from.y ^ pos.y)) >> CROWD_LEAF_BITS)
        crowd_note(world, actor);
}

char world_item_at(const World *world, Pos pos) {
    const Item *item = scenario_item_at(world->scenario, pos);
    if (!item || world->taken[item - world->scenario->items])
        return '\0';
    return item->glyph;
}

char world_glyph_at(const World *world, Pos pos) {
    const ActorId id = world_actor_at(world, pos);
    if (id != NO_ACTOR)
        return kind_glyph(world->actors[id].kind);
    const char item = world_item_at(world, pos);
    if (item)
        return item;
    return TERRAINS[grid_at(&world->scenario->grid, pos)].glyph;
}

bool world_is_free(const World *world, Pos pos) {
    const Grid *grid = &world->scenario->grid;
    return grid_contains(grid, pos) && terrain_is_walkable(grid_at(grid, pos)) &&
           world_actor_at(world, pos) == NO_ACTOR;
}

bool world_has_room_for(const World *world, const Kind *kind, Pos pos) {
    const Grid *grid = &world->scenario->grid;
    return grid_contains(grid, pos) && terrain_admits(grid_at(grid, pos), kind->travel) &&
           world_actor_at(world, pos) == NO_ACTOR;
}

bool world_can_remake(const World *world, ActorId id) {
    const Actor *actor = &world->actors[id];
    return id != world_player(world) && !actor->has_vanished &&
           (actor->hp > 0 || world_actor_at(world, actor->pos) == NO_ACTOR);
}

bool world_can_move(const World *world, ActorId id, Direction direction) {
    const Pos from = world->actors[id].pos;
    return travel_can_step(&world->scenario->grid, world->rules->moves,
                           world_kind_of(world, id)->travel, from, direction) &&
           world_actor_at(world, pos_step(from, direction)) == NO_ACTOR;
}

bool world_recall_cell(const World *world, uint32_t memory, Pos *cell) {
    *cell = pos_unpack(memory - 1);
    return memory != 0 && grid_contains(&world->scenario->grid, *cell);
}
