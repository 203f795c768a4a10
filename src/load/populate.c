/* Puts the actors into a Scenario. */
#include "load/populate.h"

#include "base/array.h"
#include "base/dice.h"
#include "grid/regions.h"
#include "load/format/read_glyph.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { HEAD_START = 5, CELLS_PER_MONSTER = 150, MOST_ADDED = 60 };

static const char ADDED_MONSTERS[] = "hce";

bool populate_begin(Populace *populace, Scenario *scenario, Report *report) {
    *populace = (Populace){.scenario = scenario, .report = report};
    populace->occupied = calloc(grid_size(&scenario->grid), sizeof(bool));
    return populace->occupied || report_no_memory(report);
}

void populate_end(Populace *populace) {
    free(populace->occupied);
}

static bool *occupied_at(const Populace *populace, Pos pos) {
    return &populace->occupied[grid_index(&populace->scenario->grid, pos)];
}

static bool add_start(Populace *populace, Start start, Place place) {
    Scenario *scenario = populace->scenario;
    if (scenario->start_count == MAX_ACTORS)
        return report_error(populace->report, place, "too many actors; the limit is %d",
                            MAX_ACTORS);
    Start *starts = array_reserve(scenario->starts, &populace->capacity, scenario->start_count + 1,
                                  sizeof *starts);
    if (!starts)
        return report_no_memory(populace->report);
    scenario->starts = starts;
    const size_t at = start.kind == KIND_PLAYER ? 0 : scenario->start_count;
    memmove(starts + at + 1, starts + at, (scenario->start_count++ - at) * sizeof *starts);
    starts[at] = start;
    *occupied_at(populace, start.pos) = true;
    return true;
}

bool populate_place(Populace *populace, Placement placement) {
    Scenario *scenario = populace->scenario;
    Report *report = populace->report;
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
        *occupied_at(populace, scenario->starts[0].pos) = false;
    if (*occupied_at(populace, pos) || !terrain_is_walkable(grid_at(grid, pos)))
        return report_error(report, placement.place, "%" PRId32 ",%" PRId32 " is %s", pos.x, pos.y,
                            *occupied_at(populace, pos) ? "taken by another actor"
                                                        : TERRAINS[grid_at(grid, pos)].name);
    if (!moving)
        return add_start(populace, placement.start, placement.place);
    scenario->starts[0].pos = pos;
    *occupied_at(populace, pos) = true;
    return true;
}

typedef struct {
    uint32_t *cells;
    size_t count;
} Vacancies;

/* Bare floor in the player's region and at least `gap` from the player. With no player: all of
 * it, or that in the largest region. */
static bool find_vacancies(Populace *populace, int32_t gap, bool largest, Vacancies *found) {
    const Scenario *scenario = populace->scenario;
    const Grid *grid = &scenario->grid;
    const Moves moves = scenario->rules->moves;
    const Start *player = scenario_has_player(scenario) ? &scenario->starts[0] : NULL;
    Regions regions;
    *found = (Vacancies){.cells = malloc(grid_size(grid) * sizeof(uint32_t))};
    if (!found->cells || !regions_find(&regions, grid, moves))
        return report_no_memory(populace->report);
    const uint32_t region = player ? regions_at(&regions, player->pos) : regions.largest;
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++)
        for (pos.x = 0; pos.x < grid->width; pos.x++)
            if (grid_at(grid, pos) == TERRAIN_FLOOR && !*occupied_at(populace, pos) &&
                (regions_at(&regions, pos) == region || !(player || largest)) &&
                (!player || moves_distance(moves, pos, player->pos) >= gap) &&
                !scenario_item_at(scenario, pos))
                found->cells[found->count++] = pos_pack(pos);
    regions_free(&regions);
    return true;
}

static bool add_at_random(Populace *populace, Vacancies *vacancies, KindId kind, Place place) {
    const Dice dice = {.seed = populace->scenario->seed};
    uint32_t *cell =
        &vacancies
             ->cells[dice_below(dice, ROLL_SPAWN, populace->draws++, (uint32_t)vacancies->count)];
    const Start start = {pos_unpack(*cell), kind};
    *cell = vacancies->cells[--vacancies->count];
    return add_start(populace, start, place);
}

bool populate_spawn(Populace *populace, Place at) {
    const Scenario *scenario = populace->scenario;
    Report *report = populace->report;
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

    Vacancies vacancies;
    bool ok = find_vacancies(populace, 0, kind == KIND_PLAYER, &vacancies);
    if (ok && count > vacancies.count)
        ok = report_error(report, start, "no room for %" PRIu64 "; the map has %zu free cell%s%s",
                          count, vacancies.count, text_plural(vacancies.count),
                          scenario_has_player(scenario) ? " that the player can reach" : "");
    for (uint64_t i = 0; ok && i < count; i++)
        ok = add_at_random(populace, &vacancies, kind, start);
    free(vacancies.cells);
    return ok;
}

static bool has_rival_teams(const Scenario *scenario) {
    return scenario->start_count > 0 &&
           (scenario->rules->enemies[scenario->starts[0].kind] & scenario_kinds(scenario)) != 0;
}

/* Adds up to `most` actors, one for each so many vacancies, and counts them in `added`. */
static bool add_some(Populace *populace, const char *glyphs, size_t most, size_t *added) {
    Vacancies vacancies;
    bool ok = find_vacancies(populace, HEAD_START, true, &vacancies);
    const size_t wanted = (vacancies.count + CELLS_PER_MONSTER - 1) / CELLS_PER_MONSTER;
    for (; ok && *added < wanted && *added < most; ++*added)
        ok = add_at_random(populace, &vacancies,
                           kind_of_glyph((unsigned char)glyphs[*added % strlen(glyphs)]),
                           place_of_file(populace->scenario->origin.file));
    free(vacancies.cells);
    return ok;
}

bool populate_fill(Populace *populace, bool monsters_wanted, Buffer *note) {
    const Scenario *scenario = populace->scenario;
    const bool has_player = scenario_has_player(scenario);
    const bool has_monsters = scenario->start_count > (has_player ? 1 : 0);
    size_t players = 0;
    size_t monsters = 0;
    if (!has_player && !has_rival_teams(scenario) && !add_some(populace, "@", 1, &players))
        return false;
    if (!has_monsters && (monsters_wanted || players) &&
        !add_some(populace, ADDED_MONSTERS, MOST_ADDED, &monsters))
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
