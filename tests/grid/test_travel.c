/* Steps, routes and regions for each way of travel, against a reference that reads only glyphs. */
#include "grid/regions.h"
#include "grid/travel.h"
#include "support/sim.h"

enum { MOST_SIDE = 14 };
typedef RouteCost Costs[MOST_SIDE][MOST_SIDE];

static const char *const ENTERS[TRAVEL_COUNT] = {
    [TRAVEL_WALK] = ".+\"^>", [TRAVEL_FLY] = ".+\"^>~", [TRAVEL_SWIM] = "~"};

static char glyph_at(const Grid *grid, Pos cell) {
    return TERRAINS[grid_at(grid, cell)].glyph;
}

static bool enters(const Grid *grid, Travel travel, Pos cell) {
    return strchr(ENTERS[travel], glyph_at(grid, cell)) != NULL;
}

/* Looks only at what lies between two neighbouring cells. */
static bool are_joined(const Grid *grid, Moves moves, Travel travel, Pos a, Pos b) {
    return a.x == b.x || a.y == b.y ||
           (!moves.four_way && (moves.cut_corners || (enters(grid, travel, (Pos){a.x, b.y}) &&
                                                      enters(grid, travel, (Pos){b.x, a.y}))));
}

/* Improves each cell from its neighbours until nothing changes. */
static void relax(const Grid *grid, Moves moves, Travel travel, Pos target, Costs costs) {
    memset(costs, 0xFF, sizeof(Costs));
    costs[target.y][target.x] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = 0; i < grid->width * grid->height * DIR_COUNT; i++) {
            const Pos from = {i / DIR_COUNT % grid->width, i / DIR_COUNT / grid->width};
            const Pos to = pos_step(from, (Direction)(i % DIR_COUNT));
            if (!grid_contains(grid, to) || costs[to.y][to.x] == ROUTE_NONE ||
                !enters(grid, travel, from) || !are_joined(grid, moves, travel, from, to))
                continue;
            const bool hurts = travel == TRAVEL_WALK && glyph_at(grid, from) == '^';
            const RouteCost cost = costs[to.y][to.x] + 1 + (hurts ? ROUTE_SPIKE : 0);
            changed |= cost < costs[from.y][from.x];
            costs[from.y][from.x] = int_least(cost, costs[from.y][from.x]);
        }
    }
}

static Grid random_grid(uint64_t *state) {
    Grid grid;
    const int32_t width = 1 + test_random(state, MOST_SIDE);
    ck_assert(grid_init(&grid, width, 1 + test_random(state, MOST_SIDE)));
    const int32_t water = test_random(state, 90);
    const int32_t others = test_random(state, 50);
    for (Pos cell = {0, 0}; cell.y < grid.height; cell.y++)
        for (cell.x = 0; cell.x < grid.width; cell.x++)
            grid_set(&grid, cell,
                     test_random(state, 100) < others  ? (Terrain)test_random(state, TERRAIN_COUNT)
                     : test_random(state, 100) < water ? TERRAIN_WATER
                                                       : TERRAIN_FLOOR);
    return grid;
}

static void check_steps(const Grid *grid, const Grid *own, Moves moves, Travel travel, Pos from) {
    const unsigned steps = travel_steps(grid, moves, travel, from);
    assert_quietly(steps == grid_steps(own, moves, grid_index(own, from)));
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        const Pos to = pos_step(from, direction);
        const bool is_open = enters(grid, travel, to) && are_joined(grid, moves, travel, from, to);
        assert_quietly(travel_can_step(grid, moves, travel, from, direction) == is_open);
        assert_quietly(directions_have(steps, direction) == is_open);
    }
}

/* The target may be any cell, such as the shore that a swimmer hunts along. */
static size_t check_travel(const Grid *grid, Fields *fields, Moves moves, Travel travel,
                           Pos target) {
    Costs costs;
    Regions regions;
    size_t reached = 0;
    relax(grid, moves, travel, target, costs);
    assert_quietly(regions_find(&regions, fields_grid(fields), moves));
    for (Pos cell = {0, 0}; cell.y < grid->height; cell.y++) {
        for (cell.x = 0; cell.x < grid->width; cell.x++) {
            const RouteCost cost = costs[cell.y][cell.x];
            check_steps(grid, fields_grid(fields), moves, travel, cell);
            assert_quietly(fields_cost(fields, moves, target, cell) == cost);
            assert_quietly(!enters(grid, travel, target) ||
                           (regions_at(&regions, cell) == regions_at(&regions, target)) ==
                               (cost != ROUTE_NONE));
            reached += cost != ROUTE_NONE && cost > 2;
        }
    }
    regions_free(&regions);
    return reached;
}

TEST(steps_routes_and_regions_equal_the_reference_for_each_way_of_travel) {
    size_t reached[TRAVEL_COUNT][2] = {{0}}; /* by whether the target can be entered */
    for (uint64_t seed = 0, state = 1; seed < 120; seed++) {
        Grid grid = random_grid(&state);
        Fields *walking = fields_new(&grid);
        for (int round = 0; round < 12; round++) {
            const Travel travel = (Travel)test_random(&state, TRAVEL_COUNT);
            const Moves moves = {round % 4 == 0, round % 3 == 0};
            const int32_t x = test_random(&state, grid.width);
            const Pos target = {x, test_random(&state, grid.height)};
            reached[travel][enters(&grid, travel, target)] +=
                check_travel(&grid, fields_for_travel(walking, travel), moves, travel, target);
        }
        fields_free(walking);
        grid_free(&grid);
    }
    for (Travel travel = TRAVEL_WALK; travel < TRAVEL_COUNT; travel++)
        ck_assert(reached[travel][false] > 100 && reached[travel][true] > 100);
}

TEST(a_target_that_cannot_be_entered_costs_nothing_in_a_cold_cache_too) {
    Fields *fields = sim_new("#@~.#")->fields;
    ck_assert_uint_eq(fields_cost(fields, (Moves){0}, (Pos){2, 0}, (Pos){2, 0}), 0);
}

TEST(a_flier_shares_the_walkers_fields_on_a_map_with_no_water_or_spikes) {
    Fields *dry = sim_new("#@.+\">#")->fields;
    ck_assert_ptr_eq(fields_for_travel(dry, TRAVEL_FLY), dry);
    ck_assert_ptr_ne(fields_for_travel(dry, TRAVEL_SWIM), dry);
    Fields *spiked = sim_new("#@^>#")->fields;
    ck_assert_ptr_eq(fields_for_travel(spiked, TRAVEL_WALK), spiked);
    ck_assert_ptr_ne(fields_for_travel(spiked, TRAVEL_FLY), spiked);
}

TEST(every_way_of_travel_counts_in_the_one_work) {
    Fields *fields = sim_new("#@~~~.#")->fields;
    Fields *made_before = fields_for_travel(fields, TRAVEL_FLY);
    Work work = {0};
    fields_set_work(fields, &work);
    ck_assert_ptr_eq(fields_work(made_before), &work);
    Fields *made_after = fields_for_travel(fields, TRAVEL_SWIM);
    ck_assert_uint_eq(fields_cost(made_after, (Moves){0}, (Pos){1, 0}, (Pos){4, 0}), 3);
    ck_assert_uint_gt(work.units, 0);
}

TEST(the_terrain_table_agrees_with_the_order_of_the_enum) {
    for (Terrain terrain = TERRAIN_WALL; terrain < TERRAIN_COUNT; terrain++) {
        ck_assert(terrain_is_walkable(terrain) == terrain_admits(terrain, TRAVEL_WALK));
        ck_assert_int_eq(terrain_of_glyph((uint32_t)TERRAINS[terrain].glyph), terrain);
    }
}
