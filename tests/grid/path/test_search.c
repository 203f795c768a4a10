/* The fast search, the toll field, the view and the quadtree of crowds, each against a slow and
 * obvious reference, on maps large enough for their short cuts to matter. */
#include "grid/path/toll_field.h"
#include "grid/sight.h"
#include "support/sim.h"
#include "world/crowd.h"

#include <stdlib.h>

enum { MOST_SIDE = 24, MOST_CELLS = (MOST_SIDE + 2) * (MOST_SIDE + 2) };

static const Moves MOVES[] = {{0}, {.cut_corners = true}, {.four_way = true}, {true, true}};

static Grid blank_grid(int32_t width, int32_t height) {
    Grid grid = {width, height, NULL};
    grid.cells = memset(test_alloc(grid_size(&grid)), TERRAIN_WALL, grid_size(&grid));
    return grid;
}

/* From open ground to nearly solid; half have no spikes. */
static Grid random_grid(uint64_t *state, int32_t most_side) {
    const int32_t width = 1 + test_random(state, most_side);
    Grid grid = blank_grid(width, 1 + test_random(state, most_side));
    const int32_t walls = test_random(state, 45);
    const int32_t others = test_random(state, 2) * test_random(state, 40);
    for (Pos cell = {0, 0}; cell.y < grid.height; cell.y++)
        for (cell.x = 0; cell.x < grid.width; cell.x++)
            grid_set(&grid, cell,
                     test_random(state, 100) < walls    ? TERRAIN_WALL
                     : test_random(state, 100) < others ? (Terrain)test_random(state, TERRAIN_COUNT)
                                                        : TERRAIN_FLOOR);
    return grid;
}

static Pos any_cell(const Grid *grid, uint64_t *state) {
    const int32_t x = test_random(state, grid->width);
    return (Pos){x, test_random(state, grid->height)};
}

static bool is_walkable(const Grid *grid, Pos cell) {
    return terrain_is_walkable(grid_at(grid, cell));
}

/* Passes on every improvement, in any order, until there is none. `costs` begins as the seeds. */
static void improve(const Grid *grid, SearchRules rules, const uint16_t *tolls, RouteCost *costs) {
    const size_t size = grid_size(grid);
    uint32_t *ring = calloc(size, sizeof *ring);
    bool *is_queued = calloc(size, sizeof *is_queued);
    size_t end = 0;
    assert_quietly(ring && is_queued);
    for (uint32_t i = 0; i < size; i++)
        if ((is_queued[i] = costs[i] != ROUTE_NONE))
            ring[end++] = i;
    for (size_t next = 0; next < end; next++) {
        const uint32_t from = ring[next % size];
        is_queued[from] = false;
        for (Direction way = DIR_NW; way < DIR_COUNT; way++) {
            const Pos cell = pos_step(grid_pos(grid, from), way);
            const size_t to = grid_index(grid, cell);
            const uint16_t toll = tolls ? tolls[to] : 0;
            const bool spiked = rules.minds_spikes && grid_at(grid, cell) == TERRAIN_SPIKES;
            const RouteCost cost = costs[from] + rules.step + toll + (spiked ? ROUTE_SPIKE : 0);
            if (!grid_can_step(grid, rules.moves, grid_pos(grid, from), way) ||
                toll == TOLL_CLOSED || cost >= costs[to] ||
                (rules.radius && moves_distance((Moves){0}, rules.centre, cell) > rules.radius))
                continue;
            costs[to] = cost;
            if (!is_queued[to])
                ring[end++ % size] = (uint32_t)to;
            is_queued[to] = true;
        }
    }
    free(ring);
    free(is_queued);
}

/* Gives a search random rules, tolls and seeds, and works out what it should say. */
static SearchRules pose(Search *search, const Grid *grid, uint64_t *state, bool may_bound,
                        RouteCost costs[MOST_CELLS]) {
    SearchRules rules = {.moves = MOVES[test_random(state, COUNT_OF(MOVES))]};
    rules.step = test_random(state, 2) ? 1 : 1 + (uint32_t)test_random(state, SEARCH_MOST_STEP);
    rules.minds_spikes = test_random(state, 4) > 0;
    rules.centre = any_cell(grid, state);
    rules.radius = may_bound && test_random(state, 2) ? test_random(state, 12) : 0;
    uint16_t tolls[MOST_CELLS] = {0};
    memset(costs, 0xFF, MOST_CELLS * sizeof *costs);
    search_begin(search, rules);
    for (int32_t n = test_random(state, 2) * test_random(state, 30); n > 0; n--) {
        const Pos cell = any_cell(grid, state);
        const int32_t toll = n % 5 ? test_random(state, 25) : TOLL_CLOSED;
        search_add_toll(search, cell, (uint16_t)toll);
        tolls[grid_index(grid, cell)] = (uint16_t)int_max(toll, tolls[grid_index(grid, cell)]);
    }
    for (int32_t n = 1 << 3 * test_random(state, 4); n > 0; n--) {
        const Pos cell = any_cell(grid, state);
        const uint32_t cost = (uint32_t)test_random(state, 20 * (int32_t)rules.step);
        if (!is_walkable(grid, cell) ||
            (rules.radius && moves_distance((Moves){0}, rules.centre, cell) > rules.radius))
            continue;
        search_seed(search, cell, cost);
        if (cost < costs[grid_index(grid, cell)])
            costs[grid_index(grid, cell)] = cost;
    }
    improve(grid, rules, tolls, costs);
    return rules;
}

static void check_round(Search *search, const Grid *grid, Moves moves, Pos cell,
                        const RouteCost *costs) {
    RouteCost round[DIR_COUNT];
    const unsigned steps = grid_steps(grid, moves, grid_index(grid, cell));
    const bool has_route = search_costs_round(search, cell, steps, round);
    assert_quietly(has_route == (costs[grid_index(grid, cell)] != ROUTE_NONE));
    for (Direction way = DIR_NW; way < DIR_COUNT; way++) {
        const bool is_open = grid_can_step(grid, moves, cell, way);
        assert_quietly(directions_have(steps, way) == is_open);
        assert_quietly(
            round[way] ==
            (is_open && has_route ? costs[grid_index(grid, pos_step(cell, way))] : ROUTE_NONE));
    }
}

TEST(every_answer_equals_the_reference_in_whatever_order_it_is_asked) {
    size_t reached = 0;
    for (uint64_t seed = 0, state = 1; seed < 300; seed++) {
        const Grid grid = random_grid(&state, seed % 10 ? MOST_SIDE : 3);
        Fields *fields = fields_new(&grid);
        Search *search = fields_scratch(fields, SCRATCH_ROUTE);
        /* Those on the smallest maps go on until the stamps have been wiped many times. */
        for (int round = 0; round < (seed % 10 ? 6 : 400); round++) {
            RouteCost costs[MOST_CELLS];
            const SearchRules rules = pose(search, &grid, &state, true, costs);
            for (int32_t n = 2 * grid.width * grid.height; n > 0; n--) {
                const Pos cell = any_cell(&grid, &state);
                const RouteCost cost = costs[grid_index(&grid, cell)];
                const RouteCost most = n % 2 ? ROUTE_NONE : (RouteCost)test_random(&state, 30);
                assert_quietly(search_known(search, cell) == cost ||
                               search_known(search, cell) == ROUTE_NONE);
                if (n % 3 == 0 && is_walkable(&grid, cell))
                    check_round(search, &grid, rules.moves, cell, costs);
                assert_quietly(search_cost(search, cell, most) ==
                               (cost <= most ? cost : ROUTE_NONE));
                reached += cost != ROUTE_NONE;
            }
        }
        assert_quietly(!fields_have_failed(fields));
        fields_free(fields);
    }
    ck_assert_uint_gt(reached, 100000);
}

static bool is_marked(const void *context, Pos cell) {
    return (cell.x * 7 + cell.y * 3) % *(const int32_t *)context == 0;
}

TEST(the_cell_found_is_the_cheapest_and_then_the_first) {
    size_t finds = 0;
    for (uint64_t seed = 0, state = 2; seed < 400; seed++) {
        const Grid grid = random_grid(&state, MOST_SIDE);
        const int32_t rarity = 1 + test_random(&state, 40);
        Fields *fields = fields_new(&grid);
        RouteCost costs[MOST_CELLS];
        pose(fields_scratch(fields, SCRATCH_ROUTE), &grid, &state, false, costs);
        uint32_t best = 0; /* a corner of the ring, which has no route */
        for (uint32_t i = 0; i < grid_size(&grid); i++)
            if (costs[i] < costs[best] && is_marked(&rarity, grid_pos(&grid, i)))
                best = i;
        Pos found = {-1, -1};
        assert_quietly(search_find(fields_scratch(fields, SCRATCH_ROUTE), is_marked, &rarity,
                                   &found) == (best != 0));
        assert_quietly(pos_equals(found, grid_pos(&grid, best)));
        finds += best != 0;
        fields_free(fields);
    }
    ck_assert_uint_gt(finds, 200);
}

/* One lane winds down the map. Its walls are ragged but whole, and it may be strewn with spikes. */
TEST_EACH(a_field_equals_the_reference_along_more_than_65535_steps, MOVES) {
    enum { WIDTH = 600, LANES = 120, PITCH = 3 };
    uint64_t state = (uint64_t)row_number;
    Grid grid = blank_grid(WIDTH, LANES * PITCH);
    for (Pos cell = {0, 0}; cell.y < grid.height; cell.y++) {
        for (cell.x = 0; cell.x < WIDTH; cell.x++) {
            const bool is_bend = cell.x == (cell.y / PITCH % 2 ? 0 : WIDTH - 1);
            if (is_bend || cell.y % PITCH == 0 || (cell.y % PITCH == 1 && test_random(&state, 2)))
                grid_set(&grid, cell,
                         row_number && !test_random(&state, 500) ? TERRAIN_SPIKES : TERRAIN_FLOOR);
        }
    }
    RouteCost *costs = memset(test_alloc(grid_size(&grid) * sizeof *costs), 0xFF,
                              grid_size(&grid) * sizeof *costs);
    costs[grid_index(&grid, (Pos){0, 0})] = 0;
    improve(&grid, (SearchRules){.moves = row, .step = 1, .minds_spikes = true}, NULL, costs);
    ck_assert_uint_gt(route_steps(costs[grid_index(&grid, (Pos){0, grid.height - 1})]), 65535);
    Fields *fields = fields_new(&grid);
    for (uint32_t i = 0; i < grid_size(&grid); i++)
        assert_quietly(fields_cost(fields, row, (Pos){0, 0}, grid_pos(&grid, i)) == costs[i]);
    fields_free(fields);
}

/* Sets a few tolls, most often by moving one a step, as a monster that walks does. */
static void change_tolls(TollField *field, const Grid *grid, uint16_t *tolls, uint64_t *state) {
    for (int32_t n = 1 + test_random(state, 3); n > 0; n--) {
        const Pos from = any_cell(grid, state);
        const Pos to = pos_step(from, (Direction)test_random(state, DIR_COUNT));
        toll_field_set(field, from, tolls[grid_index(grid, from)] = 0);
        if (grid_contains(grid, to))
            toll_field_set(field, to, tolls[grid_index(grid, to)] = n % 2 ? 1000 : 8);
    }
}

TEST(a_repaired_toll_field_equals_the_reference) {
    size_t counts[2] = {0, 0};
    for (uint64_t seed = 0, state = 5; seed < 80; seed++) {
        const Grid grid = random_grid(&state, MOST_SIDE);
        const SearchRules rules = {MOVES[seed % COUNT_OF(MOVES)], 1, .minds_spikes = true};
        const Pos target = any_cell(&grid, &state);
        uint16_t tolls[MOST_CELLS] = {0};
        Fields *fields = fields_new(&grid);
        TollField *field = toll_field_new(fields);
        toll_field_aim(field, rules.moves, target);
        for (int change = 0; change < 60 && is_walkable(&grid, target); change++) {
            change_tolls(field, &grid, tolls, &state);
            toll_field_repair(field);
            counts[toll_field_is_stale(field)]++;
            if (toll_field_is_stale(field))
                toll_field_build(field);
            RouteCost costs[MOST_CELLS];
            memset(costs, 0xFF, sizeof costs);
            costs[grid_index(&grid, target)] = 0;
            improve(&grid, rules, tolls, costs);
            for (uint32_t i = 0; i < grid_size(&grid); i++)
                assert_quietly(toll_field_cost(field, grid_pos(&grid, i)) == costs[i]);
        }
        toll_field_free(field);
        fields_free(fields);
    }
    ck_assert(counts[false] > 2000 && counts[true] > 80);
}

static bool count_visits(void *context, size_t first, size_t stride, size_t count) {
    for (size_t i = 0; i < count; i++)
        ((uint8_t *)context)[first + i * stride]++;
    return true;
}

TEST(a_scan_visits_once_each_cell_that_a_line_of_sight_reaches) {
    size_t counts[2] = {0, 0};
    for (uint64_t seed = 0, state = 7; seed < 300; seed++) {
        const Grid grid = random_grid(&state, 70);
        const Pos eye = any_cell(&grid, &state);
        const int32_t radius = seed % 2 ? 1000 : test_random(&state, 30);
        uint8_t *visits = test_alloc(grid_size(&grid));
        assert_quietly(sight_scan(&grid, eye, radius, count_visits, visits));
        for (Pos cell = {0, 0}; cell.y < grid.height; cell.y++) {
            for (cell.x = 0; cell.x < grid.width; cell.x++) {
                const bool is_seen =
                    !pos_equals(cell, eye) && sight_reaches(&grid, (Moves){0}, radius, eye, cell);
                assert_quietly(visits[grid_index(&grid, cell)] == is_seen);
                counts[is_seen]++;
            }
        }
    }
    ck_assert(counts[false] > 10000 && counts[true] > 10000);
}

TEST(a_view_shows_just_what_a_line_of_sight_reaches) {
    size_t counts[2] = {0, 0};
    for (uint64_t seed = 0, state = 3; seed < 200; seed++) {
        const Grid grid = random_grid(&state, 60);
        for (int look = 0; look < 12; look++) {
            const Pos eye = any_cell(&grid, &state);
            const int32_t radius = test_random(&state, look % 4 ? 10 : VIEW_MOST_RADIUS + 1);
            const Moves moves = MOVES[look % 3];
            View view;
            sight_look(&view, &grid, moves, eye, radius);
            for (Pos cell = {0, 0}; cell.y < grid.height; cell.y++) {
                for (cell.x = 0; cell.x < grid.width; cell.x++) {
                    assert_quietly(view_shows(&view, cell) ==
                                   sight_reaches(&grid, moves, radius, eye, cell));
                    counts[view_shows(&view, cell)]++;
                }
            }
        }
    }
    ck_assert(counts[false] > 50000 && counts[true] > 50000);
}

static void tally(void *context, ActorId id) {
    ((uint8_t *)context)[id]++;
}

static void check_neighbours(const World *world, uint64_t *state) {
    const ActorId seeker = (ActorId)test_random(state, (int32_t)world->actor_count);
    const KindSet kinds = (KindSet)test_random(state, 8) << kind_of_glyph('x');
    const Pos centre = world->actors[seeker].pos;
    const int32_t radius = test_random(state, 60);
    uint8_t visits[UINT8_MAX] = {0};
    world_visit(world, kinds, centre, radius, tally, visits);
    ActorId nearest = NO_ACTOR;
    int32_t least = INT32_MAX;
    for (ActorId id = 0; id < world->actor_count; id++) {
        const int32_t distance = moves_distance(world->rules->moves, centre, world->actors[id].pos);
        const bool counts = world_is_alive(world, id) && (kinds & kind_bit(world->actors[id].kind));
        assert_quietly(visits[id] == (counts && distance <= radius));
        if (counts && id != seeker && distance < least) {
            least = distance;
            nearest = id;
        }
    }
    assert_quietly(world_nearest(world, seeker, kinds) == nearest);
}

/* Two crowds and a few others fight it out, and are then rewound. */
TEST_BOTH(a_crowd_is_found_as_it_moves_dies_and_is_rewound, four_way) {
    enum { WIDTH = 70, HEIGHT = 41, TURNS = 3 * CROWD_FRESH_TURNS };
    uint64_t state = (uint64_t)four_way;
    Buffer *grid = test_buffer();
    for (int32_t cell = 0; cell < WIDTH * HEIGHT; cell++) {
        const int32_t roll = test_random(&state, 400);
        const int army = cell % WIDTH < 20 ? 'x' : cell % WIDTH > 50 ? 'y' : '.';
        buffer_printf(grid, "%c%s",
                      roll == 0   ? 'z'
                      : roll < 36 ? army
                                  : '.',
                      (cell + 1) % WIDTH ? "" : "|");
    }
    Timeline *sim =
        sim_with(test_format("moves = %d|[monster x]|team = red|hp = 20|otherwise: chase direct|"
                             "[monster y]|hp = 20|otherwise: chase direct|"
                             "[monster z]|team = red|otherwise: wander",
                             four_way ? 4 : 8),
                 buffer_text(grid));
    const World *world = sim->world;
    ck_assert(world->census.crowds == (KindSet)3 << kind_of_glyph('x') &&
              world->actor_count < UINT8_MAX);
    for (int turn = 0; turn < TURNS; turn++, sim_run(sim, 1))
        for (int i = 0; i < 50; i++)
            check_neighbours(world, &state);
    ck_assert_uint_lt(world->census.living[kind_of_glyph('y')], CROWD_SIZE);
    for (size_t moment = sim->moment; moment >= 5; moment -= 5) {
        ck_assert(timeline_seek(sim, moment - 5));
        for (int i = 0; i < 50; i++)
            check_neighbours(world, &state);
    }
}
