/* Puts the actors into a Scenario. */
#include "load/populate.h"

#include "base/array.h"
#include "base/dice.h"
#include "grid/regions.h"
#include "load/format/grid_errors.h"
#include "load/text/read_glyph.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { HEAD_START = 5, CELLS_PER_MONSTER = 150, MOST_ADDED = 60 };

static const char ADDED_MONSTERS[] = "hce";

bool populate_begin(Populator *populator, Scenario *scenario, Report *report) {
    *populator = (Populator){.scenario = scenario, .report = report};
    populator->occupied = calloc(grid_size(&scenario->grid), sizeof(bool));
    return populator->occupied || report_no_memory(report);
}

void populate_end(Populator *populator) {
    free(populator->occupied);
}

static bool *occupied_at(const Populator *populator, Pos pos) {
    return &populator->occupied[grid_index(&populator->scenario->grid, pos)];
}

static bool add_start(Populator *populator, Start start, Place place) {
    Scenario *scenario = populator->scenario;
    if (scenario->start_count == MAX_ACTORS)
        return grid_error_too_many_actors(place, populator->report);
    Start *starts = array_reserve(scenario->starts, &populator->capacity, scenario->start_count + 1,
                                  sizeof *starts);
    if (!starts)
        return report_no_memory(populator->report);
    scenario->starts = starts;
    const size_t at = start.kind == KIND_PLAYER ? 0 : scenario->start_count;
    memmove(starts + at + 1, starts + at, (scenario->start_count++ - at) * sizeof *starts);
    starts[at] = start;
    *occupied_at(populator, start.pos) = true;
    return true;
}

bool populate_place(Populator *populator, Placement placement) {
    Scenario *scenario = populator->scenario;
    Report *report = populator->report;
    const Grid *grid = &scenario->grid;
    const Pos pos = placement.start.pos;
    if (!scenario->rules->kinds[placement.start.kind])
        return read_glyph_is_unknown(scenario->rules, placement.start.kind, placement.place,
                                     report);
    if (!grid_contains(grid, pos)) {
        report_error(report, placement.place,
                     "%" PRId32 ",%" PRId32 " is outside the map, which is %" PRId32 "x%" PRId32,
                     pos.x, pos.y, grid->width, grid->height);
        if (grid_contains(grid, (Pos){pos.y, pos.x}))
            return report_fix(report, "x comes first: did you mean %" PRId32 ",%" PRId32 "?", pos.y,
                              pos.x);
        return report_fix(report, "cells are X,Y, from 0,0 at the top left");
    }
    const bool moving = placement.start.kind == KIND_PLAYER && scenario_has_player(scenario);
    if (moving)
        *occupied_at(populator, scenario->starts[0].pos) = false;
    const Travel travel = scenario->rules->kinds[placement.start.kind]->travel;
    if (*occupied_at(populator, pos) ||
        !(terrain_is_walkable(grid_at(grid, pos)) || terrain_admits(grid_at(grid, pos), travel)))
        return report_error(report, placement.place, "%" PRId32 ",%" PRId32 " is %s", pos.x, pos.y,
                            *occupied_at(populator, pos) ? "taken by another actor"
                                                         : TERRAINS[grid_at(grid, pos)].name);
    if (!moving)
        return add_start(populator, placement.start, placement.place);
    scenario->starts[0].pos = pos;
    *occupied_at(populator, pos) = true;
    return true;
}

typedef struct {
    uint32_t *cells;
    size_t count;
} FreeCells;

/* Finds the empty floor in the player's region that is at least `gap` from the player. With no
 * player it finds all empty floor or, with `largest`, that in the largest region. */
static bool find_free_cells(Populator *populator, int32_t gap, bool largest, FreeCells *found) {
    const Scenario *scenario = populator->scenario;
    const Grid *grid = &scenario->grid;
    const Moves moves = scenario->rules->moves;
    const Start *player = scenario_has_player(scenario) ? &scenario->starts[0] : NULL;
    Regions regions;
    *found = (FreeCells){.cells = calloc(grid_size(grid), sizeof(uint32_t))};
    if (!found->cells || !regions_find(&regions, grid, moves))
        return report_no_memory(populator->report);
    const uint32_t region = player ? regions_at(&regions, player->pos) : regions.largest;
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++)
        for (pos.x = 0; pos.x < grid->width; pos.x++)
            if (grid_at(grid, pos) == TERRAIN_FLOOR && !*occupied_at(populator, pos) &&
                (regions_at(&regions, pos) == region || !(player || largest)) &&
                (!player || moves_distance(moves, pos, player->pos) >= gap) &&
                !scenario_item_at(scenario, pos))
                found->cells[found->count++] = pos_pack(pos);
    regions_free(&regions);
    return true;
}

/* Finds the empty water, for swimmers. */
static bool find_free_water(Populator *populator, FreeCells *found) {
    const Grid *grid = &populator->scenario->grid;
    *found = (FreeCells){.cells = calloc(grid_size(grid), sizeof(uint32_t))};
    if (!found->cells)
        return report_no_memory(populator->report);
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++)
        for (pos.x = 0; pos.x < grid->width; pos.x++)
            if (terrain_admits(grid_at(grid, pos), TRAVEL_SWIM) && !*occupied_at(populator, pos))
                found->cells[found->count++] = pos_pack(pos);
    return true;
}

static bool add_at_random(Populator *populator, FreeCells *free_cells, KindId kind, Place place) {
    const Dice dice = {.seed = populator->scenario->seed};
    uint32_t *cell =
        &free_cells
             ->cells[dice_below(dice, ROLL_SPAWN, populator->draws++, (uint32_t)free_cells->count)];
    const Start start = {pos_unpack(*cell), kind};
    *cell = free_cells->cells[--free_cells->count];
    return add_start(populator, start, place);
}

bool populate_spawn(Populator *populator, Place at) {
    const Scenario *scenario = populator->scenario;
    Report *report = populator->report;
    const Place start = at;
    const KindId kind = read_glyph(&at, report);
    uint64_t count;
    if (kind == KIND_NONE || !(scan_equals(&at) || scan_expected(&at, "'='", report)) ||
        !scan_whole(&at, 0, MAX_ACTORS, &count, report) || !scan_end(&at, report))
        return false;
    if (!scenario->rules->kinds[kind])
        return read_glyph_is_unknown(scenario->rules, kind, start, report);
    if (kind == KIND_PLAYER && count + scenario_has_player(scenario) > 1)
        return report_error(report, start, "a map has one player at most");

    FreeCells free_cells;
    const bool swims = scenario->rules->kinds[kind]->travel == TRAVEL_SWIM;
    bool ok = swims ? find_free_water(populator, &free_cells)
                    : find_free_cells(populator, 0, kind == KIND_PLAYER, &free_cells);
    if (ok && count > free_cells.count)
        ok = report_error(report, start, "no room for %" PRIu64 "; the map has %zu free cell%s%s",
                          count, free_cells.count, text_plural(free_cells.count),
                          swims                           ? " of water"
                          : scenario_has_player(scenario) ? " that the player can reach"
                                                          : "");
    for (uint64_t i = 0; ok && i < count; i++)
        ok = add_at_random(populator, &free_cells, kind, start);
    free(free_cells.cells);
    return ok;
}

static bool has_rival_teams(const Scenario *scenario) {
    return scenario->start_count > 0 &&
           (scenario->rules->enemies[scenario->starts[0].kind] & scenario_kinds(scenario)) != 0;
}

/* Adds up to `most` actors, one for each CELLS_PER_MONSTER free cells, and counts them in `added`.
 */
static bool add_some(Populator *populator, const char *glyphs, size_t most, size_t *added) {
    FreeCells free_cells;
    bool ok = find_free_cells(populator, HEAD_START, true, &free_cells);
    const size_t wanted = (free_cells.count + CELLS_PER_MONSTER - 1) / CELLS_PER_MONSTER;
    for (; ok && *added < wanted && *added < most; ++*added)
        ok = add_at_random(populator, &free_cells,
                           kind_of_glyph((unsigned char)glyphs[*added % strlen(glyphs)]),
                           place_of_file(populator->scenario->origin.file));
    free(free_cells.cells);
    return ok;
}

bool populate_fill(Populator *populator, bool monsters_wanted, Buffer *note) {
    const Scenario *scenario = populator->scenario;
    const bool has_player = scenario_has_player(scenario);
    const bool has_monsters = scenario->start_count > (has_player ? 1 : 0);
    size_t players = 0;
    size_t monsters = 0;
    if (!has_player && !has_rival_teams(scenario) && !add_some(populator, "@", 1, &players))
        return false;
    if (!has_monsters && (monsters_wanted || players) &&
        !add_some(populator, ADDED_MONSTERS, MOST_ADDED, &monsters))
        return false;
    if (players && monsters)
        buffer_printf(note, "The map had no actors, so you and %zu monster%s were added.", monsters,
                      text_plural(monsters));
    else if (players)
        buffer_add(note, "The map had no player, so you were added.");
    else if (monsters)
        buffer_printf(note, "The map had no monsters, so %zu %s added.", monsters,
                      monsters == 1 ? "was" : "were");
    else if (has_player && !has_monsters && monsters_wanted)
        buffer_add(note, "The map has no monsters, and no room for one far enough from you.");
    return true;
}
