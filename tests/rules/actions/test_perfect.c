/* `chase perfect` and `evade perfect`, against the table that they read. */
#include "explain/explain.h"
#include "rules/movement/route.h"
#include "support/maps.h"
#include "support/shell.h"

#include <stdlib.h>

#define CHASER "[monster x]|otherwise: chase perfect|"
#define RUNNER "[monster r]|team = prey|hp = 1|damage = 0|otherwise: evade perfect|"
#define DUEL "goal = none|" CHASER RUNNER
#define RING(top) top "|.#####.|......."

static const char *why(const Timeline *sim, ActorId id) {
    Buffer *text = test_buffer();
    explain_briefly(sim_decide(sim, id), text);
    return buffer_text(text);
}

static const char *cell_of(const Timeline *sim, ActorId id, Direction direction) {
    Buffer *text = test_buffer();
    explain_cell(sim_decide(sim, id), direction, text);
    return buffer_text(text);
}

static const char *room(const char *top, size_t width, size_t height) {
    return test_format("%s%s%s", top, maps_repeat(".", width - strlen(top)),
                       maps_repeat(test_format("|%s", maps_repeat(".", width)), height - 1));
}

static uint32_t rounds_of(const Decision *decision) {
    Buffer *text = test_buffer();
    explain_outlook(decision, text);
    const char *figure = strstr(buffer_text(text), "capture in ");
    return figure ? (uint32_t)strtoul(figure + strlen("capture in "), NULL, 10) : PURSUIT_NEVER;
}

/* A 7x5 map with walls and harmless spikes, and these actors, in order of id, on random cells. */
static Timeline *random_game(uint64_t seed, const char *glyphs) {
    static const char *const settings[] = {"", "moves = 4|", "corners = cut|"};
    enum { WIDTH = 7, HEIGHT = 5 };
    uint64_t state = seed;
    char grid[(WIDTH + 1) * HEIGHT + 1] = "";
    for (size_t i = 0; i + 1 < sizeof grid; i++)
        grid[i] = (char)(i % (WIDTH + 1) == WIDTH ? '|' : ".......^##"[test_random(&state, 10)]);
    Buffer *places = test_buffer();
    for (bool taken[sizeof grid] = {false}; *glyphs;) {
        const int32_t at = test_random(&state, sizeof grid - 1);
        if (grid[at] == '.' && !taken[at])
            buffer_printf(places, "%c = %d,%d|", *glyphs++, at % (WIDTH + 1), at / (WIDTH + 1));
        taken[at] = true;
    }
    return sim_new(test_format("%sspike-damage = 0|" DUEL "[map]|%s[place]|%s", settings[seed % 3],
                               grid, buffer_text(places)));
}

/* From the start, with the chasers to move; the runner has the last id. */
static uint32_t rounds_in_table(const Timeline *sim, int32_t chasers) {
    const Actor *actors = sim->world->actors;
    Pursuit *table =
        pursuit_new(&sim->world->scenario->grid, sim->world->rules->moves, chasers, NULL);
    const uint32_t rounds = pursuit_rounds(
        table, (PursuitPosition){{actors[0].pos, actors[1].pos}, actors[chasers].pos},
        PURSUIT_CHASERS_MOVE);
    pursuit_free(table);
    return rounds;
}

static uint32_t rounds_in_play(Timeline *sim) {
    return sim_run(sim, 60)->world->status == STATUS_OVER ? sim->world->turn : PURSUIT_NEVER;
}

TEST(one_against_one_takes_exactly_the_rounds_of_the_table_and_says_so) {
    size_t endings[2] = {0, 0};
    for (uint64_t seed = 0; seed < 150; seed++) {
        Timeline *sim = random_game(seed, "xr");
        const uint32_t rounds = rounds_in_table(sim, 1);
        assert_quietly(rounds_of(sim_decide(sim, 0)) == rounds);
        assert_quietly(rounds_in_play(sim) == rounds);
        endings[rounds == PURSUIT_NEVER]++;
    }
    ck_assert(endings[0] > 20 && endings[1] > 20);
}

static void note_if_held_up(void *context, const Decision *decision) {
    uint64_t taken =
        decision->chosen == DIR_STAY ? decision->ceiling : decision->costs[decision->chosen];
    for (Direction way = DIR_NW; way < DIR_COUNT; way++)
        *(bool *)context |= decision_verdict(decision, way) == CELL_ALLY &&
                            decision->costs[way] >> 32 < taken >> 32;
}

TEST(a_pair_takes_exactly_the_rounds_of_its_table_unless_one_is_in_the_others_way) {
    size_t beyond_one = 0;
    for (uint64_t seed = 0; seed < 150; seed++) {
        Timeline *sim = random_game(seed, "xxr");
        const uint32_t rounds = rounds_in_table(sim, 2);
        Pursuit *alone =
            pursuit_new(&sim->world->scenario->grid, sim->world->rules->moves, 1, NULL);
        beyond_one += pursuit_verdict(alone).rounds == PURSUIT_NEVER && rounds != PURSUIT_NEVER;
        pursuit_free(alone);
        bool held_up = false;
        while (sim->world->status == STATUS_RUNNING && sim->world->turn < 60)
            assert_quietly(timeline_play(sim, COMMAND_AUTO,
                                         (Observer){note_if_held_up, &held_up, .explains = true}));
        const uint32_t played = rounds_in_play(sim);
        assert_quietly(played == rounds || (held_up && played > rounds));
    }
    ck_assert_uint_gt(beyond_one, 50);
}

TEST(the_why_panel_says_what_is_in_store) {
    const Timeline *hall = sim_with(CHASER, "x....@..");
    assert_contains(why(hall, 1), "capture in 7 whatever you do.");
    ck_assert_str_eq(cell_of(hall, 1, DIR_E), "7");
    ck_assert_str_eq(cell_of(hall, 1, DIR_STAY), "x 8");
    const Timeline *ring = sim_with(DUEL, RING("x...r.."));
    assert_contains(why(ring, 0), "its target can run for ever.");
    assert_contains(why(ring, 1), "it can run for ever.");
    ck_assert_str_eq(cell_of(ring, 1, DIR_E), "never");
    assert_contains(why(sim_with(DUEL, RING("xx..r..")), 0), "with monster #1: capture in");
}

TEST(chasers_that_are_pointed_at_enemies_still_make_a_pair) {
    const Timeline *sim = sim_with(
        "goal = none|[monster x]|otherwise: chase perfect enemies|" RUNNER, RING("xx..r.."));
    assert_contains(why(sim, 0), "with monster #1: capture in");
}

TEST(the_promise_is_hedged_when_speeds_differ) {
    assert_contains(why(sim_with(CHASER "speed = 2", "x....@.."), 1), "if speeds were equal");
    assert_lacks(why(sim_with(CHASER, "x....@.."), 1), "speeds");
}

TEST(a_chaser_that_cannot_force_a_capture_still_closes_in) {
    assert_play(CHASER, RING("x...@.."), "wait wait", RING("..x.@.."));
}

TEST(a_chaser_does_not_count_on_a_partner_that_is_doing_something_else) {
    Timeline *sim =
        sim_with(DUEL "[monster y]|when hp > 0: wait|otherwise: chase perfect", RING("yx..r.."));
    assert_contains(why(sim_run(sim, 1), 1), "Perfect play: its target can run for ever.");
}

TEST(an_overlay_reads_the_same_rounds) {
    const Timeline *sim = sim_with(CHASER, "x....@.#");
    const Decision *decision = sim_decide(sim, 1);
    ck_assert_uint_eq(route_cost_at(sim->world, sim->fields, decision, (Pos){3, 0}), 4);
    ck_assert_uint_eq(route_cost_at(sim->world, sim->fields, decision, (Pos){7, 0}), ROUTE_NONE);
}

TEST(on_a_map_too_large_for_two_they_play_singly_and_say_so) {
    const Timeline *sim = sim_with(CHASER, room("xx..@", 30, 30));
    ck_assert_int_eq(sim_decide(sim, 1)->outlook.chasers, 1);
    assert_contains(why(sim, 1), "too large to count two chasers together");
}

TEST(on_a_map_too_large_for_one_the_next_line_is_read_and_check_warns) {
    const char *map = test_format(CHASER "otherwise: chase path|[map]|%s", room("x...@", 100, 100));
    assert_contains(why(sim_new(map), 1), "the map is too large for perfect play");
    ck_assert_str_eq(sim_where(sim_play(sim_new(map), "wait"), 1), "1,0");
    test_write("wide.map", test_replace(map, "|", "\n"));
    assert_contains(shell_ok("owlbeast check wide.map 2>&1"), "'chase perfect' never applies");
}

TEST(check_measures_the_table_of_a_swimmer_by_the_water) {
    const char *map = test_format(CHASER "travel = swim|[map]|%s", room("x~..@", 100, 100));
    test_write("pond.map", test_replace(map, "|", "\n"));
    assert_lacks(shell_ok("owlbeast check pond.map 2>&1"), "never applies");
    test_write("lake.map", test_replace(test_replace(map, ".", "~"), "|", "\n"));
    assert_contains(shell_ok("owlbeast check lake.map 2>&1"), "'chase perfect' never applies");
}
