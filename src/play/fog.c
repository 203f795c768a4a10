/* Fog of war: what the player can see, and has seen. */
#include "play/fog.h"

#include "base/int.h"
#include "grid/sight.h"
#include "play/trail.h"

#include <stdlib.h>

void fog_free(Fog *fog) {
    free(fog->first_seen);
    free(fog->radius_seen);
    *fog = (Fog){0};
}

static int32_t sight_radius(const Rulebook *rules) {
    return int_min(rules->kinds[KIND_PLAYER]->sight, FOG_FARTHEST);
}

/* A wall also counts as in sight if the open cell in front of it is. Otherwise a long wall seen at
 * a shallow angle would have gaps. */
static bool is_in_sight(const Grid *grid, const Rulebook *rules, Pos from, Pos cell) {
    if (moves_distance(rules->moves, from, cell) > sight_radius(rules))
        return false;
    const Pos gap = pos_gap(cell, from);
    const Pos before = {cell.x + int_sign(gap.x), cell.y + int_sign(gap.y)};
    return sight_is_clear(grid, from, cell) ||
           (grid_at(grid, cell) == TERRAIN_WALL && !terrain_is_opaque(grid_at(grid, before)) &&
            sight_is_clear(grid, from, before));
}

static void look_from(Fog *fog, const Grid *grid, const Rulebook *rules, Pos from, size_t moment) {
    const int32_t radius = sight_radius(rules);
    if (fog->radius_seen[grid_index(grid, from)] > radius)
        return;
    fog->radius_seen[grid_index(grid, from)] = (uint8_t)(radius + 1);
    for (Pos cell = {0, from.y - radius}; cell.y <= from.y + radius; cell.y++)
        for (cell.x = from.x - radius; cell.x <= from.x + radius; cell.x++)
            if (grid_contains(grid, cell) && !fog->first_seen[grid_index(grid, cell)] &&
                is_in_sight(grid, rules, from, cell))
                fog->first_seen[grid_index(grid, cell)] = (uint32_t)moment + 1;
}

static bool start_over(Fog *fog, const Scenario *scenario) {
    const size_t size = grid_size(&scenario->grid);
    fog_free(fog);
    fog->first_seen = calloc(size, sizeof(uint32_t));
    fog->radius_seen = calloc(size, 1);
    fog->player = scenario->starts[0].pos;
    if (!fog->first_seen || !fog->radius_seen) {
        fog_free(fog);
        return false;
    }
    look_from(fog, &scenario->grid, scenario->rules, fog->player, 0);
    return true;
}

static void move_player(void *fog, Pos cell) {
    ((Fog *)fog)->player = cell;
}

bool fog_update(Fog *fog, const Timeline *timeline) {
    const History *history = timeline->history;
    const Scenario *scenario = timeline->world->scenario;
    const bool rewritten = fog->entries_read > history_length(history) ||
                           history_serial_at(history, fog->entries_read) != fog->serial;
    if ((!fog->first_seen || rewritten) && !start_over(fog, scenario))
        return false;
    for (; fog->entries_read < timeline->moment; fog->entries_read++) {
        const Entry *entry = history_entry(history, fog->entries_read);
        if (!trail_follow(timeline, fog->entries_read, 0, move_player, fog))
            return false;
        look_from(fog, &scenario->grid, entry->rules, fog->player, fog->entries_read + 1);
        fog->serial = entry->serial;
    }
    fog->moment = timeline->moment;
    return true;
}

bool fog_shows(const World *world, Pos cell) {
    return is_in_sight(&world->scenario->grid, world->rules, world->actors[0].pos, cell);
}

Visibility fog_at(const Fog *fog, const World *world, Pos cell) {
    const Grid *grid = &world->scenario->grid;
    if (fog_shows(world, cell))
        return FOG_IN_SIGHT;
    const uint32_t seen = fog->first_seen ? fog->first_seen[grid_index(grid, cell)] : 0;
    return seen && seen <= fog->moment + 1 ? FOG_REMEMBERED : FOG_UNKNOWN;
}
