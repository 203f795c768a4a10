/* The parts of [expect] that a lab needs: names, seeds, set-ups, spans of turns and conduct. */
#include "analysis/expect.h"
#include "support/sim.h"

/* x chases for two turns, waits for one, flees for one, and then goes home and stays there. */
#define MAP                                                                                        \
    "[player]|damage = 0|[monster x]|when turn <= 2: step w|when turn = 3: wait|"                  \
    "when turn = 4: evade direct|otherwise: guard|[map]|#@.....x..#|[expect]|"

/* The first problem, or "met". */
static const char *check(const char *map) {
    Report *report = test_alloc(sizeof *report);
    report_clear(report);
    expect_check(sim_new(map)->world->scenario, NULL, report);
    return report->errors ? sim_problem(report_first_error(report)) : "met";
}

static const struct {
    const char *met, *unmet;
    int turn;
} CLAIMS[] = {
    {"from turn 1 to 2: x chased", "from turn 1 to 3: x chased", 3},
    {"from turn 2 to turn 3: x at 5,0", "from turn 1 to 3: x at 5,0", 1},
    {"at turn 3: x waited", "at turn 4: x waited", 4},
    {"by turn 4: x fled", "by turn 3: x has fled", 3},
    {"from turn 4 to 20: x returned", "from turn 3 to 20: x returned", 3},
    {"never from turn 6 to 9: x moved", "never from turn 5 to 9: x moved", 5},
    {"sometime from turn 3 to 5: x at 7,0", "sometime from turn 1 to 4: x at 7,0", 4},
    {"sometime: #1 fled", "turns = 9|sometime: x attacked", 9},
    {"always: x fled when turn = 4", "always: x fled when distance = 4", 3},
    {"never: x chased when distance < 5", "never: x chased when distance = 5", 2},
    {"always: player waited", "commands = wait e|always: player waited", 2},
    {"place player = 5,0|at turn 2: x attacked", "place player = 4,0|at turn 2: x attacked", 2},
    {"place h = 3,0|by turn 2: h attacked", "place h = 4,0|by turn 2: h attacked", 2},
    {"set x.hp = 30|always: x hp = 30%", "set x.hp = 31|always: x hp = 30%", 0},
    {"set x.speed = 1/2|from turn 1 to 2: x chased", "set x.speed = 1/2|from turn 1 to 1: x chased",
     1},
};

TEST_EACH(a_claim_is_met_and_its_near_twin_fails_on_the_right_turn, CLAIMS) {
    ck_assert_str_eq(check(test_format(MAP "%s", row.met)), "met");
    assert_contains(check(test_format(MAP "%s", row.unmet)),
                    test_format("fails on turn %d (", row.turn));
}

TEST(a_set_up_is_for_its_own_section_alone) {
    ck_assert_str_eq(check(MAP "set x.hp = 5|place player = 2,0|always: x hp = 5|"
                               "[expect]|always: x hp = 100|always: player at 1,0"),
                     "met");
}

TEST(a_failure_gives_the_name_and_what_the_monster_did_instead) {
    assert_contains(
        check(MAP "name = It keeps coming|always: x chased when turn != 3"),
        "fails on turn 4 (It keeps coming) (with seed 1, monster #1 (100 HP) moved from "
        "5,0 to 6,0, away from the player at 1,0, by the rule on line 6)");
}

TEST(nearer_and_farther_go_by_the_walk_and_a_detour_round_spikes_is_a_chase) {
    const char *claim = "[expect]|by turn 9: h attacked|from turn 1 to 9: h chased|never: h fled";
    ck_assert_str_eq(check(test_format("[map]|@#h.|.##.|....|%s", claim)), "met");
    ck_assert_str_eq(check(test_format("[map]|@^h.|.##.|....|%s", claim)), "met");
}

TEST(a_range_of_seeds_is_played_whole) {
    const char *map =
        "[monster x]|when chance 1/2: step e|[map]|#@.x..#|[expect]|%s|at turn 1: x moved";
    int failures = 0;
    int first = 0;
    for (int seed = 20; seed >= 3; seed--) {
        if (strcmp(check(test_replace(map, "%s", test_format("seed = %d", seed))), "met") != 0) {
            failures++;
            first = seed;
        }
    }
    ck_assert(failures > 1 && failures < 18);
    const char *found = test_format("with seed %d (it fails on %d of 18 seeds)", first, failures);
    assert_contains(check(test_replace(map, "%s", "seeds = 3..20")), found);
    assert_contains(check(test_replace(map, "%s", "seed = 3 to 20")), found);
}

TEST(a_let_with_the_name_of_a_conduct_keeps_its_meaning) {
    ck_assert_str_eq(check("[monster x]|let fled = hp > 0|[map]|#@.x#|[expect]|always: x fled"),
                     "met");
}

static const struct {
    const char *lines, *error;
} BAD_LINES[] = {
    {"from turn 5 to 2: won", "the last turn comes before the first"},
    {"from turn 5: won", "expected 'to'"},
    {"seeds = 9..3|never: won", "expected a whole number from 9"},
    {"seeds = 1..99999|never: won", "too many seeds"},
    {"points = 1.5|never: won", "expected a whole number"},
    {"set x.hpp = 3|never: won", "test.map:11:7: unknown key 'hpp'"},
    {"place player = 0,0|never: won", "0,0 is wall"},
    {"place q = 2,0|never: won", "no monster has the glyph 'q'"},
    {"always: x fled when hpp < 3", "did you mean 'hp'?"},
};

TEST_EACH(a_line_that_cannot_be_read_is_an_error, BAD_LINES) {
    assert_contains(check(test_format(MAP "%s", row.lines)), row.error);
}

TEST(an_empty_seat_fails_no_claim_but_its_claims_are_still_read) {
    const char *lab = "entry = g|[monster g]|[map]|#@..g#|[expect]|by turn 9: g has hit|";
    ck_assert_str_eq(check(test_format("%sby turn 9: g is in mode chasing", lab)), "met");
    assert_contains(check(test_format("%sby turn 9: g hpp > 1", lab)), "did you mean 'hp'?");
    assert_contains(check(test_replace(lab, "[map]", "otherwise: guard|[map]")), "fails on turn 9");
}
