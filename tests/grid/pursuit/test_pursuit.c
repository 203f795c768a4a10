/* The pursuit tables, against known answers and against a slow, obvious solver. */
#include "grid/pursuit/pursuit.h"
#include "support/sim.h"

static const Moves EIGHT = {0}, CUTTING = {.cut_corners = true}, FOUR = {.four_way = true};

/* Walls are put in at random, on that many cells in a hundred. The top left is always floor. */
static Grid new_grid(int32_t width, int32_t height, int32_t walls, uint64_t *state) {
    Grid grid;
    assert_quietly(grid_init(&grid, width, height));
    for (Pos pos = {0, 0}; pos.y < height; pos.y++)
        for (pos.x = 0; pos.x < width; pos.x++)
            if (walls == 0 || pos.x + pos.y == 0 || test_random(state, 100) >= walls)
                grid_set(&grid, pos, TERRAIN_FLOOR);
    return grid;
}

static uint32_t rounds_on(const Grid *grid, Moves moves, int32_t chasers) {
    Pursuit *pursuit = pursuit_new(grid, moves, chasers, NULL);
    assert_quietly(pursuit);
    const uint32_t rounds = pursuit_verdict(pursuit).rounds;
    pursuit_free(pursuit);
    return rounds;
}

TEST(an_open_four_way_room_needs_two_chasers) {
    for (int32_t m = 2; m <= 11; m++) {
        for (int32_t n = 2; n <= 11; n++) {
            Grid grid = new_grid(m, n, 0, NULL);
            ck_assert_uint_eq(rounds_on(&grid, FOUR, 1), PURSUIT_NEVER);
            ck_assert_uint_eq(rounds_on(&grid, FOUR, 2), (uint32_t)((m + n) / 2 - 1));
            grid_free(&grid);
        }
    }
}

TEST(an_open_eight_way_room_takes_half_its_longer_side) {
    for (int32_t m = 1; m <= 18; m++) {
        for (int32_t n = 1; n <= 18; n++) {
            Grid grid = new_grid(m, n, 0, NULL);
            ck_assert_uint_eq(rounds_on(&grid, EIGHT, 1), (uint32_t)(int_max(m, n) / 2));
            ck_assert_uint_eq(rounds_on(&grid, CUTTING, 1), (uint32_t)(int_max(m, n) / 2));
            grid_free(&grid);
        }
    }
}

TEST(more_than_64_tiles_and_more_than_255_rounds_are_handled) {
    Grid corridor = new_grid(700, 1, 0, NULL);
    Grid room = new_grid(75, 60, 0, NULL);
    ck_assert_uint_eq(rounds_on(&corridor, FOUR, 1), 350);
    ck_assert_uint_eq(rounds_on(&room, EIGHT, 1), 37);
    grid_free(&corridor);
    grid_free(&room);
}

TEST(a_ring_needs_two_chasers) {
    for (int32_t width = 2; width <= 12; width++) {
        const int32_t height = int_min(width, 3);
        const uint32_t cells = (uint32_t)(2 * (width + height) - 4);
        Grid grid = new_grid(width, height, 0, NULL);
        for (int32_t x = 1; x < width - 1; x++)
            grid_set(&grid, (Pos){x, 1}, TERRAIN_WATER);
        ck_assert_uint_eq(rounds_on(&grid, FOUR, 1), PURSUIT_NEVER);
        ck_assert_uint_eq(rounds_on(&grid, FOUR, 2), (cells - 2 + 3) / 4);
        grid_free(&grid);
    }
}

/* With corners cut, a frame that lacks its four corner cells is a ring of any even size. */
TEST(so_does_a_ring_with_diagonal_steps) {
    for (int32_t width = 3; width <= 11; width++) {
        Grid grid = new_grid(width, 3, 0, NULL);
        for (int32_t x = 0; x < width; x++)
            for (int32_t y = 0; y < 3; y++)
                if ((y == 1) != (x == 0 || x == width - 1))
                    grid_set(&grid, (Pos){x, y}, TERRAIN_WALL);
        ck_assert_uint_eq(rounds_on(&grid, CUTTING, 1), PURSUIT_NEVER);
        ck_assert_uint_eq(rounds_on(&grid, CUTTING, 2), (uint32_t)(2 * width - 2 - 2 + 3) / 4);
        grid_free(&grid);
    }
}

static const char *const ODD_RINGS[] = {"#.##|.#.#|.##.|#..#", "#..##|.##.#|.###.|#...#",
                                        "#...##|.###.#|.####.|#....#"};

TEST_EACH(so_does_a_ring_of_odd_size, ODD_RINGS) {
    const Grid *grid = &sim_new(row)->world->scenario->grid;
    const uint32_t cells = (uint32_t)(7 + 2 * row_number);
    ck_assert_uint_eq(grid_count_walkable(grid), cells);
    ck_assert_uint_eq(rounds_on(grid, CUTTING, 1), PURSUIT_NEVER);
    ck_assert_uint_eq(rounds_on(grid, CUTTING, 2), (cells - 2 + 3) / 4);
}

static bool is_open(const Grid *grid, Pos pos) {
    return terrain_is_walkable(grid_at(grid, pos));
}

/* The most steps from a cell of a tree, not counting the way back. */
static uint32_t reach(const Grid *grid, Pos pos, Pos from) {
    uint32_t most = 0;
    for (Direction way = DIR_N; way < DIR_COUNT; way += 2) {
        const Pos to = pos_step(pos, way);
        const uint32_t steps =
            is_open(grid, to) && !pos_equals(to, from) ? 1 + reach(grid, to, pos) : 0;
        most = steps > most ? steps : most;
    }
    return most;
}

TEST(a_tree_takes_its_radius) {
    uint64_t state = 1;
    for (int tree = 0; tree < 200; tree++) {
        Grid grid = new_grid(2 + test_random(&state, 17), 2 + test_random(&state, 17), 100, &state);
        for (int tries = 0; tries < 3000; tries++) {
            const Pos pos = {test_random(&state, grid.width), test_random(&state, grid.height)};
            int neighbours = 0;
            for (Direction way = DIR_N; way < DIR_COUNT; way += 2)
                neighbours += is_open(&grid, pos_step(pos, way));
            if (neighbours == 1)
                grid_set(&grid, pos, TERRAIN_FLOOR);
        }
        uint32_t radius = UINT32_MAX;
        for (Pos pos = {0, 0}; pos.y < grid.height; pos.y++)
            for (pos.x = 0; pos.x < grid.width; pos.x++)
                if (is_open(&grid, pos) && reach(&grid, pos, pos) < radius)
                    radius = reach(&grid, pos, pos);
        ck_assert_uint_eq(rounds_on(&grid, FOUR, 1), radius);
        grid_free(&grid);
    }
}

enum { MOST_CELLS = 200 };

/* Every position, indexed by its three cells. A lone chaser's partner is always cell 0. */
typedef struct {
    size_t count, partners;
    Pos cells[MOST_CELLS];
    size_t next[MOST_CELLS][DIR_COUNT]; /* a step that is not legal stays put */
    uint32_t *rounds[PURSUIT_EVADER_MOVES + 1];
} Naive;

static uint32_t *naive_at(const Naive *naive, PursuitTurn turn, size_t a, size_t b, size_t e) {
    return &naive->rounds[turn][(a * naive->partners + b) * naive->count + e];
}

/* Works one position out afresh from those that follow it. True if that changed anything. */
static bool naive_update(const Naive *naive, PursuitTurn turn, size_t a, size_t b, size_t e) {
    const bool two = naive->partners > 1;
    uint32_t best = turn == PURSUIT_EVADER_MOVES ? 0 : PURSUIT_NEVER;
    for (Direction way = DIR_NW; way < DIR_COUNT; way++) {
        uint32_t rounds;
        if (turn == PURSUIT_CHASERS_MOVE) {
            rounds = *naive_at(naive, PURSUIT_SECOND_MOVES, naive->next[a][way], b, e);
            rounds += rounds == 0;
        } else if (turn == PURSUIT_SECOND_MOVES) {
            rounds = *naive_at(naive, PURSUIT_EVADER_MOVES, a, two ? naive->next[b][way] : 0, e);
            rounds += rounds != PURSUIT_NEVER;
        } else {
            rounds = *naive_at(naive, PURSUIT_CHASERS_MOVE, a, b, naive->next[e][way]);
        }
        if (turn == PURSUIT_EVADER_MOVES ? rounds > best : rounds < best)
            best = rounds;
    }
    if (e == a || (two && e == b))
        best = 0;
    const bool changed = best != *naive_at(naive, turn, a, b, e);
    *naive_at(naive, turn, a, b, e) = best;
    return changed;
}

static Naive *naive_solve(const Grid *grid, Moves moves, int32_t chasers) {
    Naive *naive = test_alloc(sizeof *naive);
    size_t count = 0;
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++)
        for (pos.x = 0; pos.x < grid->width; pos.x++)
            if (is_open(grid, pos))
                naive->cells[count++] = pos;
    naive->count = count;
    naive->partners = chasers == 2 ? count : 1;
    for (size_t i = 0; i < count; i++) {
        for (Direction way = DIR_NW; way < DIR_COUNT; way++) {
            naive->next[i][way] = i;
            for (size_t j = 0; j < count; j++)
                if (grid_can_step(grid, moves, naive->cells[i], way) &&
                    pos_equals(naive->cells[j], pos_step(naive->cells[i], way)))
                    naive->next[i][way] = j;
        }
    }
    const size_t bytes = count * naive->partners * count * sizeof(uint32_t);
    for (size_t turn = 0; turn < COUNT_OF(naive->rounds); turn++)
        naive->rounds[turn] = memset(test_alloc(bytes), 0xFF, bytes);
    for (bool changed = true; changed;) {
        changed = false;
        for (PursuitTurn turn = 0; turn <= PURSUIT_EVADER_MOVES; turn++)
            for (size_t a = 0; a < count; a++)
                for (size_t b = 0; b < naive->partners; b++)
                    for (size_t e = 0; e < count; e++)
                        changed |= naive_update(naive, turn, a, b, e);
    }
    return naive;
}

static void compare_with_naive(const Grid *grid, Moves moves, int32_t chasers) {
    const Naive *naive = naive_solve(grid, moves, chasers);
    Pursuit *pursuit = pursuit_new(grid, moves, chasers, NULL);
    assert_quietly(pursuit);
    PursuitVerdict expected = {.rounds = PURSUIT_NEVER};
    size_t most_caught = 0;
    for (size_t a = 0; a < naive->count; a++) {
        for (size_t b = 0; b < naive->partners; b++) {
            const bool counts = chasers == 1 || a <= b;
            uint32_t longest = 0;
            size_t caught = 0;
            for (size_t e = 0; e < naive->count; e++) {
                const PursuitPosition at = {{naive->cells[a], naive->cells[b]}, naive->cells[e]};
                for (PursuitTurn turn = 0; turn <= PURSUIT_EVADER_MOVES;
                     turn += chasers == 1 ? 2 : 1)
                    assert_quietly(pursuit_rounds(pursuit, at, turn) ==
                                   *naive_at(naive, turn, a, b, e));
                const uint32_t rounds = *naive_at(naive, PURSUIT_CHASERS_MOVE, a, b, e);
                longest = rounds > longest ? rounds : longest;
                caught += rounds != PURSUIT_NEVER;
                expected.starts += counts && rounds != 0;
                expected.forced_starts += counts && rounds != 0 && rounds != PURSUIT_NEVER;
            }
            if (longest < expected.rounds || caught > most_caught) {
                expected.rounds = longest;
                expected.chasers[0] = naive->cells[a];
                expected.chasers[1] = naive->cells[b];
                most_caught = caught;
            }
        }
    }
    const PursuitVerdict verdict = pursuit_verdict(pursuit);
    ck_assert_uint_eq(verdict.rounds, expected.rounds);
    ck_assert_uint_eq(verdict.starts, expected.starts);
    ck_assert_uint_eq(verdict.forced_starts, expected.forced_starts);
    for (int32_t i = 0; i < chasers; i++)
        ck_assert(pos_equals(verdict.chasers[i], expected.chasers[i]));
    pursuit_free(pursuit);
}

static const struct {
    const Moves *moves;
    int32_t chasers;
} PURSUITS[] = {{&EIGHT, 1}, {&CUTTING, 1}, {&FOUR, 1}, {&EIGHT, 2}, {&CUTTING, 2}, {&FOUR, 2}};

TEST_EACH(every_position_of_random_maps_equals_the_naive_solver, PURSUITS) {
    const Moves moves = *row.moves;
    const int32_t chasers = row.chasers;
    uint64_t state = (uint64_t)row_number;
    for (int map = 0; map < 30; map++) {
        const int32_t side = chasers == 1 ? 13 : 6;
        Grid patch = new_grid(1 + test_random(&state, side), 1 + test_random(&state, side),
                              test_random(&state, 45), &state);
        /* Set down across the corner at which four tiles meet. */
        const Pos shift = {3 + test_random(&state, 5), 3 + test_random(&state, 5)};
        Grid grid;
        assert_quietly(grid_init(&grid, patch.width + shift.x, patch.height + shift.y));
        for (Pos pos = {0, 0}; pos.y < patch.height; pos.y++)
            for (pos.x = 0; pos.x < patch.width; pos.x++)
                grid_set(&grid, (Pos){pos.x + shift.x, pos.y + shift.y}, grid_at(&patch, pos));
        compare_with_naive(&grid, moves, chasers);
        grid_free(&patch);
        grid_free(&grid);
    }
}

TEST(the_memory_for_the_largest_map_does_not_overflow) {
    Grid grid = new_grid(GRID_MAX_SIDE, GRID_MAX_SIDE, 0, NULL);
    /* 2^47 placements, each with 2^24 cells at between 16 and 32 bits. */
    ck_assert_uint_gt(pursuit_mib(&grid, 2), UINT64_C(1) << 52);
    ck_assert_uint_lt(pursuit_mib(&grid, 2), UINT64_C(1) << 53);
    ck_assert_ptr_null(pursuit_new(&grid, EIGHT, 2, NULL));
    grid_free(&grid);
}
