/* Naive strategies, for checking that a puzzle cannot be won without thought. Where a strategy has
 * a choice of equal moves, every one is tried. */
#include "support/naive_play.h"

#include "base/hash.h"
#include "support/sim.h"
#include "world/snapshot.h"

#include <stdlib.h>

enum { SLOTS = 1 << 18 };

typedef enum { AIM_NOTHING, AIM_CELL, AIM_ENEMY, AIM_AWAY } AimType;

typedef struct {
    AimType type;
    uint32_t at; /* a packed cell for AIM_CELL, or an ActorId for AIM_ENEMY */
} Aim;

typedef struct {
    Fields *fields; /* distance fields for playing the game's turns */
    Fields *ruler;  /* distance fields on the map by which the player plans */
    Effects record;
    uint64_t *seen;
    size_t seen_count;
} Walker;

static bool is_new(Walker *walker, const World *world, Aim aim) {
    const uint64_t key = hash_mix(hash_mix(world->hash, aim.type), aim.at);
    uint64_t at = key;
    for (; walker->seen[at % SLOTS]; at++)
        if (walker->seen[at % SLOTS] == key)
            return false;
    walker->seen[at % SLOTS] = key;
    walker->seen_count++;
    assert_quietly(walker->seen_count < SLOTS);
    return true;
}

static bool is_enemy(const World *world, ActorId id) {
    return world_is_alive(world, id) && world_are_enemies(world, 0, id);
}

/* How the player rates a cell for its aim. Lower is better. */
static RouteCost cost_of(Walker *walker, const World *world, Aim aim, Pos cell) {
    const Moves moves = world->rules->moves;
    if (aim.type != AIM_AWAY)
        return fields_cost(walker->ruler, moves,
                           aim.type == AIM_CELL ? pos_unpack(aim.at) : world->actors[aim.at].pos,
                           cell);
    uint32_t nearest = UINT32_MAX;
    for (ActorId id = 0; id < world->actor_count; id++) {
        const Pos gap = pos_gap(cell, world->actors[id].pos);
        const uint32_t square = (uint32_t)(gap.x * gap.x + gap.y * gap.y);
        nearest = is_enemy(world, id) && square < nearest ? square : nearest;
    }
    return UINT32_MAX - nearest;
}

static bool wins(Walker *walker, const World *world, Aim aim);

static bool some_aim_wins(Walker *walker, const World *world) {
    const Grid *grid = &world->scenario->grid;
    const Goal goal = world->rules->goal;
    const bool is_armed = world_kind_of(world, 0)->damage > 0;
    for (Pos cell = {0, 0}; cell.y < grid->height; cell.y++) {
        for (cell.x = 0; cell.x < grid->width; cell.x++) {
            const ActorId there = world_actor_at(world, cell);
            if (goal == GOAL_SLAY || goal == GOAL_SURVIVE) {
                if ((is_armed || goal == GOAL_SLAY) && is_enemy(world, there) &&
                    wins(walker, world, (Aim){AIM_ENEMY, there}))
                    return true;
            } else if ((world->gems_left ? world_item_at(world, cell) == GLYPH_GEM
                                         : grid_at(grid, cell) == TERRAIN_EXIT) &&
                       wins(walker, world, (Aim){AIM_CELL, pos_pack(cell)})) {
                return true;
            }
        }
    }
    return goal == GOAL_SURVIVE && wins(walker, world, (Aim){AIM_AWAY, 0});
}

static bool is_done(const World *world, Aim aim) {
    if (aim.type == AIM_CELL)
        return pos_pack(world->actors[0].pos) == aim.at;
    return aim.type == AIM_ENEMY ? !world_is_alive(world, aim.at) : aim.type == AIM_NOTHING;
}

static bool wins(Walker *walker, const World *world, Aim aim) {
    if (world->status != STATUS_RUNNING || world->turn >= NAIVE_TURNS ||
        !is_new(walker, world, aim))
        return world->status == STATUS_WON;
    if (is_done(world, aim))
        return some_aim_wins(walker, world);
    const Pos here = world->actors[0].pos;
    RouteCost costs[DIR_COUNT];
    RouteCost least = ROUTE_NONE;
    for (Direction way = DIR_NW; way < DIR_COUNT; way++) {
        costs[way] = grid_can_step(&world->scenario->grid, world->rules->moves, here, way)
                         ? cost_of(walker, world, aim, pos_step(here, way))
                         : ROUTE_NONE;
        least = costs[way] < least ? costs[way] : least;
    }
    World *next = world_new(world->scenario);
    bool won = false;
    for (Direction way = DIR_NW; way < DIR_COUNT && least != ROUTE_NONE && !won; way++) {
        if (costs[way] != least)
            continue;
        assert_quietly(
            next && world_copy(next, world) &&
            turn_play(next, walker->fields, (Command)way, &walker->record, (Observer){0}));
        won = wins(walker, next, aim);
    }
    world_free(next);
    return won;
}

static bool wins_by_the_map(const World *start, const Grid *map) {
    Walker walker = {.fields = fields_new(&start->scenario->grid),
                     .ruler = fields_new(map),
                     .seen = calloc(SLOTS, sizeof(uint64_t))};
    assert_quietly(walker.fields && walker.ruler && walker.seen);
    const bool won = wins(&walker, start, (Aim){AIM_NOTHING, 0});
    free(walker.seen);
    effects_free(&walker.record);
    fields_free(walker.ruler);
    fields_free(walker.fields);
    return won;
}

bool naive_walking_wins(const World *start) {
    const Grid *grid = &start->scenario->grid;
    Grid blunt;
    assert_quietly(grid_init(&blunt, grid->width, grid->height));
    for (Pos cell = {0, 0}; cell.y < grid->height; cell.y++)
        for (cell.x = 0; cell.x < grid->width; cell.x++)
            grid_set(&blunt, cell,
                     grid_at(grid, cell) == TERRAIN_SPIKES ? TERRAIN_FLOOR : grid_at(grid, cell));
    const bool won = wins_by_the_map(start, grid) ||
                     (!grid_equals(grid, &blunt) && wins_by_the_map(start, &blunt));
    grid_free(&blunt);
    return won;
}

bool naive_waiting_wins(const World *start) {
    World *world = world_new(start->scenario);
    Fields *fields = fields_new(&start->scenario->grid);
    Effects record = {0};
    assert_quietly(world && fields && world_copy(world, start));
    while (world->status == STATUS_RUNNING && world->turn < NAIVE_TURNS)
        assert_quietly(turn_play(world, fields, COMMAND_WAIT, &record, (Observer){0}));
    const bool won = world->status == STATUS_WON;
    effects_free(&record);
    fields_free(fields);
    world_free(world);
    return won;
}
