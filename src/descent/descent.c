/* Makes the floors of a descent, and counts its score. */
#include "descent/descent.h"

#include "base/date.h"
#include "base/int.h"
#include "descent/floor_map.h"
#include "descent/upgrade.h"
#include "load/format/shipped.h"
#include "load/load.h"

Scenario *descent_floor(uint64_t seed, Floor floor, int32_t hp, Report *report) {
    FloorMap map;
    Buffer grid = {0};
    Buffer rules = {0};
    floor_map_make(seed, floor.depth, &map);
    floor_map_write(&map, &grid);
    upgrade_write_rules(&floor.run, &rules);
    const LoadRequest request = {
        .map = {.name = DESCENT_NAME, .text = buffer_span(&grid)},
        .rules = {.name = SHIPPED_DESCENT[0].name, .text = buffer_span(&rules)},
        .from = OWN_FORMAT,
        .seed = seed,
        .seed_is_given = true};
    Scenario *scenario = NULL;
    if (grid.failed || rules.failed)
        report_no_memory(report);
    else
        scenario = load_scenario(&request, report);
    buffer_free(&grid);
    buffer_free(&rules);
    if (!scenario)
        return NULL;
    Kind *player = scenario->rules->kinds[KIND_PLAYER];
    player->hp = int_min(hp, player->max_hp);
    scenario->floor = floor;
    scenario->floor.run.version = RUN_VERSION;
    return scenario;
}

void descent_set_day(Scenario *scenario, uint32_t day) {
    if (day)
        text_format(scenario->origin.file, sizeof scenario->origin.file, DESCENT_NAME "-%s",
                    date_text(day).text);
}

uint32_t descent_day(const Scenario *scenario) {
    Span date = span_of(scenario->origin.file);
    const bool is_descent =
        scenario->floor.depth > 0 && span_equals(span_cut(&date, '-'), DESCENT_NAME);
    return is_descent ? date_read(date) : 0;
}

bool descent_goes_on(const World *world) {
    const uint32_t depth = world->scenario->floor.depth;
    return depth > 0 && depth < DESCENT_FLOORS && world->status == STATUS_WON;
}

bool descent_began_in_release_1(const Scenario *scenario) {
    const Floor *floor = &scenario->floor;
    return floor->depth > 0 && (floor->run.version == 0 || floor->run.began_in_release_1);
}

/* Those picked up on this floor, and those that its monsters have added to the player's `loot`. */
static uint32_t gems_found(const World *world) {
    const size_t picked = scenario_count_gems(world->scenario) - world->gems_left;
    const int32_t loot = kind_find_var(world->rules->kinds[KIND_PLAYER], "loot");
    if (loot == NO_INDEX || world_player(world) == NO_ACTOR)
        return (uint32_t)picked;
    return (uint32_t)picked + (uint32_t)int_max(world_slot(world, world_player(world), loot).x, 0);
}

/* The player has the credit for every enemy that dies on this floor, whatever killed it. */
static uint32_t kills_here(const World *world) {
    uint32_t kills = 0;
    for (const Actor *actor = world->actors; actor < world->actors + world->actor_count; actor++)
        kills += actor->hp == 0 && !actor->has_vanished &&
                 (world->rules->enemies[KIND_PLAYER] & kind_bit(actor->kind));
    return kills;
}

uint32_t descent_score(const World *world) {
    const Floor *floor = &world->scenario->floor;
    uint32_t score =
        floor->banked + POINTS_FOR_GEM * gems_found(world) + POINTS_FOR_KILL * kills_here(world);
    if (world->status == STATUS_WON)
        score += POINTS_FOR_FLOOR;
    if (world->status == STATUS_WON && floor->depth == DESCENT_FLOORS)
        score += POINTS_FOR_LAST_HP * (uint32_t)world->actors[world_player(world)].hp;
    return score;
}

uint32_t descent_kills(const World *world) {
    return world->scenario->floor.run.kills + kills_here(world);
}

uint32_t descent_gems(const World *world) {
    return world->scenario->floor.run.gems + gems_found(world);
}

int32_t descent_turns_left(const World *world) {
    const KindId id = kind_of_glyph(GLYPH_WRAITH);
    if (!(world->census.living_kinds & kind_bit(id)))
        return DESCENT_NO_CLOCK;
    const Kind *wraith = world->rules->kinds[id];
    const int32_t wake = kind_find_param(wraith, "wake");
    if (wake == NO_INDEX)
        return DESCENT_NO_CLOCK;
    return int_max(int_saturate((int64_t)wraith->params[wake].value.top - world->turn), 0);
}
