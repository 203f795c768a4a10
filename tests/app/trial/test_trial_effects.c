/* Trials, grading and the stuck detector, in games with births, morphs, pushes and harm. */
#include "support/shell.h"

/* With ' for ". */
static const char *on_map(const char *map, const char *subcommand, const char *options) {
    test_write("t.map", test_replace(map, "|", "\n"));
    return shell_ok("owlbeast %s t.map %s 2>&1 | tr '\"' \"'\"", subcommand, options);
}

static const char *trial(const char *map, const char *options) {
    return on_map(map, "trial", test_format("--runs 1 --turns 5 %s", options));
}

TEST(damage_counts_for_the_teams_as_they_were_at_the_time) {
    const char *map = "[monster a]|team = red|on death: morph into b|"
                      "when turn = 1: harm nearest(b) by 7|"
                      "[monster b]|team = blue|otherwise: harm nearest(a) by 100|[map]|#a.b#";
    assert_contains(trial(map, "--format csv"), "1,1,over,blue,1,7,100,");
}

TEST(a_game_that_nobody_survives_is_over) {
    const char *map = "[monster a]|team = red|otherwise: harm nearest(b) by 100|"
                      "[monster b]|on death: harm other by 100|[map]|#a.b#";
    assert_contains(trial(map, "--format csv"), "1,1,over,,1,100,100,");
}

TEST(a_team_that_is_only_born_in_play_is_listed_and_teams_are_named) {
    const char *map = "[monster a]|team = red|otherwise: morph into k|[monster k]|team = green|"
                      "[monster b]|team = blue|otherwise: vanish|[map]|#a.b#";
    assert_contains(trial(map, "--format json"), "{'team':'green','home':false,'won':1,");
    assert_contains(trial(map, ""), "the first actor's team (red).");
}

TEST(heat_follows_pushes_jumps_and_swaps_and_a_vanishing_is_no_death) {
    const char *map = "goal = none|[player]|when turn = 1: harm nearest(x) by 100|"
                      "when turn = 1: push nearest(x) by e|when turn = 2: swap with nearest(x)|"
                      "when turn = 3: jump to (5, 0)|[monster x]|on death: set hp = 5|"
                      "when turn = 4: vanish|[map]|#@x...#";
    assert_contains(trial(map, "--heat --format json"),
                    "'steps':[[0,1,0,2,0,1,0]],'deaths':[[0,0,1,0,0,0,0]]");
}

TEST(vars_points_and_the_params_of_abilities_can_be_varied) {
    const char *map = "[player]|abilities = zap|var aim = (1, 0)|var more = 0|"
                      "when more >= 0: use zap toward here + aim|"
                      "[ability zap]|param power = 1|otherwise: harm first(aim, 9) by power + more|"
                      "[monster x]|[map]|#@.x#";
    const char *csv = trial(map, "--format csv --vary zap.power=10,50 --vary player.more=-1..1 "
                                 "--vary 'player.aim=(1, 0),(-1, 0)' | cut -d, -f2,3,5,6");
    assert_contains(csv, "\n1,limit,5,0\n2,limit,5,0\n3,limit,5,50\n4,limit,5,0\n5,limit,5,55\n");
    assert_contains(csv, "\n9,won,2,100\n");
    ck_assert_uint_eq(test_count(csv, "\n"), 13);
}

static const struct {
    const char *lines;
    bool is_stuck;
} MOVERS[] = {
    {"when here.x = 3: step e|otherwise: step w", true},
    {"otherwise: step (1, 0)|on bump: become cross|[place]|y = 4,0|[monster y]", true},
    {"otherwise: step least distance(next, home) or stay", false},
    {"when here.x = 3: step (roll(1), 0)|otherwise: step w", false},
    {"otherwise: step w|[player]|otherwise: push nearest(x) by e", false},
};

TEST_EACH(a_monster_is_stuck_only_by_its_own_steps, MOVERS) {
    const char *summary = on_map(test_format("[monster x]|%s|[map]|#@.x..#", row.lines), "run",
                                 "--turns 20 --format summary");
    assert_contains(summary, "turns: 20\n");
    ck_assert_int_eq(strstr(summary, "stuck: x") != NULL, row.is_stuck);
}

TEST(a_monster_with_vars_and_counts_is_graded_but_a_jumper_is_not) {
    const char *map = "[monster x]|var pace = 1|"
                      "when nearest(x).pace > 1 or count(allies) > 0: wait|otherwise: chase path|"
                      "[monster y]|otherwise: jump anywhere|[map]|#######|#.....#|#######";
    assert_contains(on_map(map, "pursuit", "--grade --monster x"), "chasing | 12 of 12 |");
    assert_contains(on_map(map, "pursuit", "--grade --monster y"), "'y' cannot be graded");
}
