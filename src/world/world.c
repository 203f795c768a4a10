/* Makes a World and answers questions about it. */
#include "world/world.h"

#include "base/array.h"
#include "world/crowd.h"
#include "world/effect.h"
#include "world/state_hash.h"

#include <stdlib.h>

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
    world->occupants = calloc(grid_size(&scenario->grid), sizeof *world->occupants);
    world->marks = malloc(MAX_MARKS * sizeof *world->marks);
    world->crowd_tree = crowd_tree_new(&scenario->grid);
    if (!world->marks || !world->taken || !world->occupants || !world->crowd_tree ||
        !world_reserve(world, scenario->start_count)) {
        world_free(world);
        return NULL;
    }
    for (ActorId id = 0; id < scenario->start_count; id++) {
        const Start start = scenario->starts[id];
        effect_apply(world, &(Effect){.type = EFFECT_ADD,
                                      .actor = id,
                                      .kind = start.kind,
                                      .pos = start.pos,
                                      .hp = world->rules->kinds[start.kind]->hp});
    }
    return world;
}

void world_free(World *world) {
    if (!world)
        return;
    free(world->actors);
    free(world->taken);
    free(world->marks);
    free(world->occupants);
    free(world->crowd_tree);
    free(world);
}

bool world_reserve(World *world, size_t count) {
    Actor *actors = array_reserve(world->actors, &world->actor_capacity, count, sizeof *actors);
    if (actors)
        world->actors = actors;
    return actors != NULL;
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

bool world_recall_cell(const World *world, uint32_t memory, Pos *cell) {
    *cell = pos_unpack(memory - 1);
    return memory != 0 && grid_contains(&world->scenario->grid, *cell);
}
