/* Makes a World and answers questions about it. */
#include "world/world.h"

#include "base/array.h"
#include "world/effect.h"
#include "world/state_hash.h"

#include <stdlib.h>

const char *const STATUS_NAMES[STATUS_COUNT] = {"running", "won", "lost", "over"};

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
    if (!world->taken || !world->occupants || !world_reserve(world, scenario->start_count)) {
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
    free(world->occupants);
    free(world);
}

bool world_reserve(World *world, size_t count) {
    Actor *actors = array_reserve(world->actors, &world->actor_capacity, count, sizeof *actors);
    if (actors)
        world->actors = actors;
    return actors != NULL;
}

ActorId world_player(const World *world) {
    return scenario_has_player(world->scenario) ? 0 : NO_ACTOR;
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

static KindSet enemy_kinds(const World *world, ActorId id) {
    return world->rules->enemies[world->actors[id].kind] & world->census.living_kinds;
}

uint32_t world_count_enemies(const World *world, ActorId id) {
    uint32_t count = 0;
    KindId kind = 0;
    for (KindSet rest = enemy_kinds(world, id); rest; rest >>= 1, kind++)
        if (rest & 1)
            count += world->census.living[kind];
    return count;
}

typedef struct {
    const World *world;
    ActorId seeker, best;
    int32_t distance;
} Search;

static void consider(Search *search, ActorId other) {
    const World *world = search->world;
    if (!world_is_alive(world, other) || !world_are_enemies(world, search->seeker, other))
        return;
    const int32_t distance = moves_distance(world->rules->moves, world->actors[search->seeker].pos,
                                            world->actors[other].pos);
    if (distance < search->distance || (distance == search->distance && other < search->best)) {
        search->distance = distance;
        search->best = other;
    }
}

/* Looks at the square of cells `radius` out from the seeker. */
static void search_ring(Search *search, int32_t radius) {
    const Pos centre = search->world->actors[search->seeker].pos;
    for (int32_t dy = -radius; dy <= radius; dy++) {
        for (int32_t dx = -radius; dx <= radius; dx += int_abs(dy) == radius ? 1 : 2 * radius) {
            const Pos cell = {centre.x + dx, centre.y + dy};
            if (grid_contains(&search->world->scenario->grid, cell))
                consider(search, world_actor_at(search->world, cell));
        }
    }
}

ActorId world_nearest_enemy(const World *world, ActorId id) {
    Search search = {world, id, NO_ACTOR, INT32_MAX};
    const int32_t enemies = (int32_t)world_count_enemies(world, id);
    for (int32_t radius = 1; 4 * radius * radius < enemies; radius++) {
        search_ring(&search, radius);
        if (search.distance <= radius)
            return search.best;
    }
    KindId kind = 0;
    for (KindSet rest = enemy_kinds(world, id); rest; rest >>= 1, kind++)
        for (ActorId other = world->census.newest[kind]; (rest & 1) && other != NO_ACTOR;
             other = world->actors[other].older)
            consider(&search, other);
    return search.best;
}
