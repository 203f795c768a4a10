/* What holds of every generated map, over many seeds and sizes. */
#include "analysis/lint.h"
#include "grid/regions.h"
#include "load/generate/generate.h"
#include "support/sim.h"

enum { GENERATOR_COUNT = 3, SEEDS = 60 };

static const char *generate(int row, int32_t width, int32_t height, uint64_t seed) {
    Report report = {0};
    Buffer *text = test_buffer();
    ck_assert(
        generate_map(GENERATORS[row], (uint64_t)width, (uint64_t)height, seed, text, &report));
    return buffer_text(text);
}

static const char *generate_usual(int row, uint64_t seed) {
    return generate(row, GENERATE_DEFAULT_WIDTH, GENERATE_DEFAULT_HEIGHT, seed);
}

static const char *grid_of(const char *text) {
    return strstr(text, "[map]\n");
}

static uint32_t count_regions(const Scenario *scenario) {
    Regions regions;
    ck_assert(regions_find(&regions, &scenario->grid, scenario->rules->moves));
    const uint32_t count = regions.count;
    regions_free(&regions);
    return count;
}

static void assert_walled(const Grid *grid) {
    bool walled = true;
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++)
        for (pos.x = 0; pos.x < grid->width; pos.x++)
            if (pos.x == 0 || pos.y == 0 || pos.x == grid->width - 1 || pos.y == grid->height - 1)
                walled &= grid_at(grid, pos) == TERRAIN_WALL;
    ck_assert(walled);
}

static void assert_sound(int row, int32_t width, int32_t height, uint64_t seed) {
    const char *text = generate(row, width, height, seed);
    const Scenario *scenario = sim_new(text)->world->scenario;
    ck_assert(scenario->grid.width == width && scenario->grid.height == height);
    ck_assert_uint_eq(scenario->seed, seed);
    assert_walled(&scenario->grid);
    ck_assert_msg(count_regions(scenario) == 1, "not connected:\n%.2000s", text);
    if (strchr(text, '^'))
        ck_assert_uint_eq(count_regions(sim_new(test_replace(text, "^", "#"))->world->scenario), 1);
    ck_assert(scenario_has_player(scenario) && scenario->start_count > 1);
    ck_assert(strchr(text, '$') && strchr(text, '!'));
    ck_assert_uint_eq(grid_count(&scenario->grid, TERRAIN_EXIT), 1);
    Report report = {0};
    ck_assert(lint_scenario(scenario, &report));
    ck_assert_msg(report.warnings == 0, "%s", sim_problem(&report.problems[0]));
}

TEST(the_table_is_found_by_name) {
    ck_assert_ptr_null(GENERATORS[GENERATOR_COUNT]);
    ck_assert_ptr_eq(generate_by_name("Rooms"), &GENERATE_ROOMS);
    ck_assert_ptr_null(generate_by_name("castle"));
}

TEST_RANGE(every_small_size_is_sound, row, GENERATOR_COUNT) {
    uint64_t seed = 0;
    for (int32_t height = GENERATE_LEAST_HEIGHT; height <= 16; height++)
        for (int32_t width = GENERATE_LEAST_WIDTH; width <= 26; width++)
            assert_sound(row, width, height, seed++);
}

TEST_RANGE(any_seed_is_sound, row, GENERATOR_COUNT) {
    uint64_t state = 1;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        assert_sound(row, GENERATE_LEAST_WIDTH, GENERATE_LEAST_HEIGHT, seed);
        assert_sound(row, 27 + test_random(&state, 60), 15 + test_random(&state, 40), ~seed);
    }
}

TEST_RANGE(the_longest_strips_are_sound, row, GENERATOR_COUNT) {
    assert_sound(row, GRID_MAX_SIDE, GENERATE_LEAST_HEIGHT, 1);
    assert_sound(row, GENERATE_LEAST_WIDTH, GRID_MAX_SIDE, 1);
}

TEST_RANGE(monsters_are_a_mix_and_start_well_away, row, GENERATOR_COUNT) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const Scenario *scenario = sim_new(generate_usual(row, seed))->world->scenario;
        const Start *starts = scenario->starts;
        ck_assert(scenario->start_count >= 3 && scenario->start_count <= 9);
        ck_assert_uint_ne(starts[1].kind, starts[2].kind);
        for (size_t i = 1; i < scenario->start_count; i++)
            ck_assert_int_ge(moves_distance((Moves){0}, starts[0].pos, starts[i].pos), 10);
    }
}

TEST_RANGE(the_autopilot_finds_a_fight, row, GENERATOR_COUNT) {
    const Timeline *sim = sim_run(sim_new(generate_usual(row, 1)), 300);
    uint32_t dead = 0;
    for (ActorId id = 1; id < sim->world->actor_count; id++)
        dead += !world_is_alive(sim->world, id);
    ck_assert_uint_gt(dead, 0);
}

TEST_RANGE(the_seed_alone_decides_the_map, row, GENERATOR_COUNT) {
    ck_assert_str_eq(generate_usual(row, 7), generate_usual(row, 7));
    ck_assert_str_ne(grid_of(generate_usual(row, 7)), grid_of(generate_usual(row, 8)));
}

/* People share seeds, so this changes only on purpose. */
TEST(a_known_seed_keeps_its_map) {
    ck_assert_str_eq(grid_of(generate(2, 9, 7, 1)), "[map]\n"
                                                    "#########\n"
                                                    "#@..#...#\n"
                                                    "#...#...#\n"
                                                    "#!.....h#\n"
                                                    "#####...#\n"
                                                    "#....$.>#\n"
                                                    "#########\n");
}

TEST(a_size_out_of_range_names_the_limit) {
    Report report = {0};
    Buffer *text = test_buffer();
    ck_assert(!generate_map(&GENERATE_CAVE, 9, 6, 1, text, &report));
    ck_assert(!generate_map(&GENERATE_CAVE, 4097, 7, 1, text, &report));
    ck_assert_str_eq(report.problems[0].message, "9x6 is too small; the least is 9x7");
    assert_contains(report.problems[1].message, "the limit is 4096 cells a side");
    ck_assert_uint_eq(text->length, 0);
}
