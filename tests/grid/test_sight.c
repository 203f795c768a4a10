/* Sight, the Search and the finding of loops, each against a slow and obvious reference. */
#include "grid/path/search.h"
#include "grid/pursuit/loops.h"
#include "grid/sight.h"
#include "support/sim.h"

#include <stdlib.h>

enum { MAPS = 150, MOST_CELLS = 12 * 9 };

static Pos cell_of(const Grid *grid, int32_t index) {
    return (Pos){index % grid->width, index / grid->width};
}

static bool stops_light(const Grid *grid, bool wide, int32_t along, int32_t across) {
    const Pos cell = wide ? (Pos){along, across} : (Pos){across, along};
    return strchr("#+\"", TERRAINS[grid_at(grid, cell)].glyph) != NULL;
}

/* At each whole step the line is at the exact fraction top / length. Light gets by if any cell
 * whose span, edges included, holds that point lets it. */
static bool reference_sees(const Grid *grid, Pos a, Pos b) {
    const bool wide = abs(a.x - b.x) >= abs(a.y - b.y);
    const Pos from = wide ? a : (Pos){a.y, a.x};
    const Pos to = wide ? b : (Pos){b.y, b.x};
    const int32_t length = abs(to.x - from.x);
    for (int32_t along = int_min(from.x, to.x) + 1; along < int_max(from.x, to.x); along++) {
        const int32_t top = from.y * abs(to.x - along) + to.y * abs(along - from.x);
        bool passes = false;
        for (int32_t across = 0; across < (wide ? grid->height : grid->width); across++)
            passes |= abs(2 * top - 2 * across * length) <= length &&
                      !stops_light(grid, wide, along, across);
        if (!passes)
            return false;
    }
    return true;
}

TEST(sight_equals_exact_fractions_and_is_symmetric) {
    size_t counts[2] = {0, 0};
    for (uint64_t seed = 1; seed <= MAPS; seed++) {
        const Grid *grid = &sim_new(sim_random_map(seed))->world->scenario->grid;
        const int32_t cells = grid->width * grid->height;
        for (int32_t pair = 0; pair < cells * cells; pair++) {
            const Pos a = cell_of(grid, pair / cells);
            const Pos b = cell_of(grid, pair % cells);
            const bool clear = sight_is_clear(grid, a, b);
            assert_quietly(clear == reference_sees(grid, a, b) &&
                           clear == sight_is_clear(grid, b, a));
            counts[clear]++;
        }
    }
    ck_assert(counts[false] > 50000 && counts[true] > 50000);
}

static bool can_step(const Grid *grid, Moves moves, Pos a, Pos b) {
    const Pos gap = pos_gap(a, b);
    return abs(gap.x) <= 1 && abs(gap.y) <= 1 && terrain_is_walkable(grid_at(grid, a)) &&
           grid_can_step(grid, moves, a, direction_of(gap.x, gap.y));
}

static void relax(const Grid *grid, Moves moves, const RouteCost *prices, RouteCost *costs) {
    const int32_t cells = grid->width * grid->height;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t pair = 0; pair < cells * cells; pair++) {
            const int32_t from = pair / cells;
            const int32_t to = pair % cells;
            if (costs[from] != ROUTE_NONE && prices[to] != ROUTE_NONE &&
                costs[from] + prices[to] < costs[to] &&
                can_step(grid, moves, cell_of(grid, from), cell_of(grid, to))) {
                costs[to] = costs[from] + prices[to];
                changed = true;
            }
        }
    }
}

TEST(a_search_used_again_and_again_equals_relaxing_every_step) {
    size_t reached = 0;
    for (uint64_t seed = 1, state = 1; seed <= MAPS; seed++) {
        const Timeline *sim = sim_new(sim_random_map(seed / 3));
        const Grid *grid = &sim->world->scenario->grid;
        const int32_t cells = grid->width * grid->height;
        Search *search = fields_scratch(sim->fields, SCRATCH_ROUTE);
        for (int round = 0; round < 2; round++) {
            RouteCost prices[MOST_CELLS] = {0};
            RouteCost costs[MOST_CELLS] = {0};
            search_begin(
                search,
                (SearchRules){.moves = sim->world->rules->moves, .step = 3, .minds_spikes = true});
            for (int32_t i = 0; i < cells; i++) {
                const Terrain terrain = grid_at(grid, cell_of(grid, i));
                const int32_t toll = test_random(&state, 12);
                search_add_toll(search, cell_of(grid, i), toll ? (uint16_t)toll / 4 : TOLL_CLOSED);
                prices[i] =
                    !toll ? ROUTE_NONE
                          : 3 + (RouteCost)toll / 4 + (terrain == TERRAIN_SPIKES ? ROUTE_SPIKE : 0);
                costs[i] = ROUTE_NONE;
                if (terrain_is_walkable(terrain) && test_random(&state, 15) == 0) {
                    costs[i] = (RouteCost)test_random(&state, 30);
                    search_seed(search, cell_of(grid, i), (uint32_t)costs[i]);
                }
            }
            relax(grid, sim->world->rules->moves, prices, costs);
            for (int32_t i = 0; i < cells; i++) {
                assert_quietly(search_cost(search, cell_of(grid, i), 12) ==
                               (costs[i] <= 12 ? costs[i] : ROUTE_NONE));
                assert_quietly(search_cost(search, cell_of(grid, i), ROUTE_NONE - 1) == costs[i]);
                reached += costs[i] != ROUTE_NONE;
            }
        }
    }
    ck_assert_uint_gt(reached, 3000);
}

TEST(a_search_counts_steps_and_keeps_to_its_square) {
    enum { RADIUS = 32 };
    const Timeline *sim = sim_new(test_format("@%90s.|.#.|...", ""));
    Search *search = fields_scratch(sim->fields, SCRATCH_ROUTE);
    search_begin(search, (SearchRules){.step = 1, .radius = RADIUS});
    search_seed(search, (Pos){0, 1}, 0);
    ck_assert_uint_eq(search_cost(search, (Pos){2, 1}, ROUTE_NONE), 4);
    ck_assert_uint_eq(search_cost(search, (Pos){1, 1}, ROUTE_NONE), ROUTE_NONE);
    ck_assert_uint_eq(search_cost(search, (Pos){RADIUS, 0}, ROUTE_NONE), RADIUS + 1);
    ck_assert_uint_eq(search_cost(search, (Pos){RADIUS + 1, 0}, ROUTE_NONE), ROUTE_NONE);
}

static bool wins[MOST_CELLS][MOST_CELLS]; /* by the chaser's cell and the runner's */

static bool has_no_escape(const Timeline *sim, Pos chaser, Pos runner) {
    const Grid *grid = &sim->world->scenario->grid;
    for (Direction flight = DIR_NW; !pos_equals(chaser, runner) && flight < DIR_COUNT; flight++) {
        const Pos fled = pos_step(runner, flight);
        if (grid_can_step(grid, sim->world->rules->moves, runner, flight) &&
            !wins[chaser.y * grid->width + chaser.x][fled.y * grid->width + fled.x])
            return false;
    }
    return true;
}

/* Plays the game out backward: whether the chaser, to move, can force a capture from every pair of
 * cells between which there is a path. */
static bool one_chaser_always_wins(const Timeline *sim) {
    const Grid *grid = &sim->world->scenario->grid;
    const Moves moves = sim->world->rules->moves;
    const int32_t cells = grid->width * grid->height;
    memset(wins, 0, sizeof wins);
    bool all = false;
    for (bool changed = true; changed;) {
        changed = false;
        all = true;
        for (int32_t pair = 0; pair < cells * cells; pair++) {
            const Pos chaser = cell_of(grid, pair / cells);
            const Pos runner = cell_of(grid, pair % cells);
            bool *won = &wins[pair / cells][pair % cells];
            if (*won || !terrain_is_walkable(grid_at(grid, chaser)) ||
                fields_cost(sim->fields, moves, chaser, runner) == ROUTE_NONE)
                continue;
            for (Direction step = DIR_NW; step < DIR_COUNT && !*won; step++)
                *won = grid_can_step(grid, moves, chaser, step) &&
                       has_no_escape(sim, pos_step(chaser, step), runner);
            changed |= *won;
            all &= *won;
        }
    }
    return all;
}

TEST(a_map_has_a_loop_exactly_when_one_chaser_cannot_always_win) {
    size_t counts[2] = {0, 0};
    for (uint64_t seed = 1; seed <= MAPS / 2; seed++) {
        const Timeline *sim = sim_new(sim_random_map(seed));
        const Grid *grid = &sim->world->scenario->grid;
        const uint8_t *loops = test_keep(loops_find(grid, sim->world->rules->moves, NULL), free);
        bool any = false;
        for (size_t i = 0; i < grid_size(grid); i++)
            any |= loops[i] != 0;
        ck_assert_msg(any != one_chaser_always_wins(sim), "seed %d", (int)seed);
        counts[any]++;
    }
    ck_assert(counts[false] > 5 && counts[true] > 5);
}
