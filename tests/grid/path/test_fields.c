/* Distance fields, regions and the nearest enemy, each against a slow and obvious reference. */
#include "grid/regions.h"
#include "support/sim.h"

#include <stdlib.h>

enum { MOST_SIDE = 12 };
typedef RouteCost Costs[MOST_SIDE][MOST_SIDE];

static void release_fields(void *fields) {
    fields_free(fields);
}

static bool walkable(const Grid *grid, int32_t x, int32_t y) {
    return grid_contains(grid, (Pos){x, y}) &&
           !strchr("#~", TERRAINS[grid_at(grid, (Pos){x, y})].glyph);
}

static bool can_step(const Grid *grid, Moves moves, Pos from, Pos to) {
    if (!walkable(grid, from.x, from.y) || !walkable(grid, to.x, to.y))
        return false;
    if (from.x == to.x || from.y == to.y)
        return true;
    return !moves.four_way &&
           (moves.cut_corners || (walkable(grid, from.x, to.y) && walkable(grid, to.x, from.y)));
}

/* Improves each cell from its neighbours until nothing changes. */
static void relax(const Grid *grid, Moves moves, Pos target, Costs costs) {
    memset(costs, 0xFF, sizeof(Costs));
    costs[target.y][target.x] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = 0; i < grid->width * grid->height * 9; i++) {
            const Pos from = {i / 9 % grid->width, i / 9 / grid->width};
            const Pos to = {from.x + i % 3 - 1, from.y + i / 3 % 3 - 1};
            if (!can_step(grid, moves, from, to) || costs[to.y][to.x] == ROUTE_NONE)
                continue;
            const RouteCost cost =
                costs[to.y][to.x] + 1 + (grid_at(grid, from) == TERRAIN_SPIKES ? ROUTE_SPIKE : 0);
            changed |= cost < costs[from.y][from.x];
            costs[from.y][from.x] = cost < costs[from.y][from.x] ? cost : costs[from.y][from.x];
        }
    }
}

static Pos any_cell(const Grid *grid, uint64_t *state) {
    const int32_t x = test_random(state, grid->width);
    return (Pos){x, test_random(state, grid->height)};
}

static const Grid *random_grid(uint64_t seed) {
    const char *map = sim_random_map(seed);
    if (seed % 2 && strchr(map, '.'))
        map = test_replace(test_format("%s;...", map), "...", "^.^");
    return &sim_new(map)->world->scenario->grid;
}

TEST(costs_equal_the_reference_whether_the_cache_is_cold_or_warm) {
    enum { TARGETS = 14 }; /* more than the cache holds */
    size_t spiked = 0;
    size_t cut_off = 0;
    for (uint64_t seed = 1; seed <= 60; seed++) {
        const Grid *grid = random_grid(seed);
        uint64_t state = seed;
        struct {
            Pos cell;
            Moves moves;
            Costs costs;
        } targets[TARGETS];
        for (size_t i = 0; i < TARGETS; i++) {
            /* Pairs share a cell, and differ in their moves. */
            targets[i].cell = i % 2 ? targets[i - 1].cell : any_cell(grid, &state);
            targets[i].moves = (Moves){i % 3 == 0, i % 3 == 1};
            relax(grid, targets[i].moves, targets[i].cell, targets[i].costs);
        }
        Fields *warm = test_keep(fields_new(grid), release_fields);
        for (int question = 0; question < 300; question++) {
            const int32_t i = test_random(&state, TARGETS);
            const Pos from = any_cell(grid, &state);
            if (!walkable(grid, targets[i].cell.x, targets[i].cell.y))
                continue;
            const RouteCost expected = targets[i].costs[from.y][from.x];
            Fields *cold = fields_new(grid);
            assert_quietly(fields_cost(cold, targets[i].moves, targets[i].cell, from) == expected);
            assert_quietly(fields_cost(warm, targets[i].moves, targets[i].cell, from) == expected);
            fields_free(cold);
            cut_off += expected == ROUTE_NONE;
            spiked += expected != ROUTE_NONE && route_spikes(expected) > 1;
        }
    }
    ck_assert(spiked > 100 && cut_off > 100);
}

TEST(a_route_may_be_longer_than_65535_steps) {
    enum { WIDTH = 400, LANES = 200 };
    Grid grid;
    ck_assert(grid_init(&grid, WIDTH, 2 * LANES - 1));
    for (Pos pos = {0, 0}; pos.y < grid.height; pos.y++)
        for (pos.x = 0; pos.x < WIDTH; pos.x++)
            if (pos.y % 2 == 0 || pos.x == (pos.y % 4 == 1 ? WIDTH - 1 : 0))
                grid_set(&grid, pos, TERRAIN_FLOOR);
    Fields *fields = fields_new(&grid);
    ck_assert_uint_eq(fields_cost(fields, (Moves){0}, (Pos){0, 0}, (Pos){0, grid.height - 1}),
                      LANES * (WIDTH - 1) + 2 * (LANES - 1));
    fields_free(fields);
    grid_free(&grid);
}

TEST(two_cells_share_a_region_when_a_route_joins_them) {
    for (uint64_t seed = 1; seed <= 150; seed++) {
        const Grid *grid = random_grid(seed);
        const Moves moves = {seed % 3 == 0, seed % 5 < 3};
        uint64_t state = seed;
        const Pos target = any_cell(grid, &state);
        if (!walkable(grid, target.x, target.y))
            continue;
        Costs costs;
        Regions regions;
        relax(grid, moves, target, costs);
        assert_quietly(regions_find(&regions, grid, moves));
        for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++)
            for (pos.x = 0; pos.x < grid->width; pos.x++)
                assert_quietly((regions_at(&regions, pos) == regions_at(&regions, target)) ==
                               (costs[pos.y][pos.x] != ROUTE_NONE));
        regions_free(&regions);
    }
}

static ActorId nearest_by_looking_at_all(const World *world, ActorId id) {
    ActorId best = NO_ACTOR;
    int32_t least = INT32_MAX;
    for (ActorId other = 0; other < world->actor_count; other++) {
        const int32_t dx = abs(world->actors[other].pos.x - world->actors[id].pos.x);
        const int32_t dy = abs(world->actors[other].pos.y - world->actors[id].pos.y);
        const int32_t distance = world->rules->moves.four_way ? dx + dy : int_max(dx, dy);
        if (world->actors[other].hp > 0 && distance < least &&
            strcmp(world_kind_of(world, id)->team, world_kind_of(world, other)->team) != 0) {
            least = distance;
            best = other;
        }
    }
    return best;
}

/* From a handful of actors, which are listed, to a crowd, which is searched ring by ring. */
TEST_SEEDS(the_nearest_enemy_equals_the_reference, 8) {
    enum { SIDE = 24 };
    uint64_t state = seed;
    Buffer *grid = test_buffer();
    for (int32_t cell = 0; cell < SIDE * SIDE; cell++) {
        const int32_t roll = test_random(&state, 6 << seed / 2 * 2);
        buffer_printf(grid, "%c%s", roll < 3 ? "xyh"[roll] : '.', (cell + 1) % SIDE ? "" : "|");
    }
    Timeline *sim = sim_with(test_format("moves = %d|[monster x]|team = red|hp = 20|"
                                         "otherwise: chase direct|[monster y]|otherwise: wander",
                                         seed % 2 ? 4 : 8),
                             buffer_text(grid));
    ck_assert_uint_gt(sim->world->actor_count, 1);
    for (int turn = 0; turn < 12; turn++, sim_run(sim, 1))
        for (ActorId id = 0; id < sim->world->actor_count; id++)
            assert_quietly(!world_is_alive(sim->world, id) ||
                           world_nearest_enemy(sim->world, id) ==
                               nearest_by_looking_at_all(sim->world, id));
}
