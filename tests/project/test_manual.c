/* The examples and limits in the reference pages are those of the program. */
#include "analysis/expect.h"
#include "analysis/lint.h"
#include "load/rules/parser.h"
#include "support/manual.h"
#include "support/shell.h"
#include "support/sim.h"

static Timeline *example_map(const char *text, int number) {
    const char *map = manual_example(text, "map", number);
    return map ? sim_load(sim_request("example", map)) : NULL;
}

TEST(every_map_example_loads_with_no_warning_plays_and_meets_its_expectations) {
    const char *manual = manual_text();
    int number = 0;
    size_t met = 0;
    for (Timeline *sim; (sim = example_map(manual, number)); number++) {
        Report report = {0};
        met += expect_check(sim->world->scenario, NULL, &report);
        if (!lint_scenario(sim->world->scenario, &report) || report.kept > 0)
            ck_abort_msg("example %d: %s", number, sim_problem(&report.problems[0]));
        ck_assert_uint_eq(sim_run(sim, 3)->world->turn, 3);
    }
    ck_assert_int_ge(number, 7);
    ck_assert_uint_ge(met, 8);
}

TEST(the_example_of_rule_1_does_what_the_page_says) {
    const Timeline *literal = sim_run(example_map(manual_page("guides/classic-rules"), 0), 99);
    ck_assert_int_eq(literal->world->status, STATUS_WON);
    ck_assert_int_eq(sim_hp(literal, 0), 100);
    Timeline *direct = sim_reload(example_map(manual_page("guides/classic-rules"), 0),
                                  "goal = none|[monster c]|otherwise: chase direct|"
                                  "[map]|#c@#");
    ck_assert_int_eq(sim_hp(sim_run(direct, 4), 0), 100);
    ck_assert_int_eq(sim_hp(sim_run(direct, 1), 0), 90);
}

TEST(the_built_in_monsters_are_as_the_page_gives_them) {
    ck_assert_str_eq(manual_example(manual_page("reference/monsters"), "bestiary", 0),
                     shell_ok("owlbeast bestiary | sed '/^$/,$d'"));
}

TEST(the_limits_are_as_the_page_gives_them) {
    const char *text = manual_page("reference/rules");
    assert_contains(text, test_format("| Rule lines | %d |", KIND_MAX_RULES));
    assert_contains(text, test_format("and `not` | %d |\n| Params", KIND_MAX_TESTS));
    assert_contains(text, test_format("| Modes and targets | %d |", KIND_MAX_LABELS));
    assert_contains(text, test_format("| Waypoints and steps | %d |", KIND_MAX_POINTS));
    assert_contains(text, test_format("| Params | %d |", KIND_MAX_PARAMS));
    assert_contains(text, test_format("brackets and `not` | %d |", RULE_MAX_NESTING));
}

TEST(the_limits_of_the_language_are_as_its_page_gives_them) {
    const char *text = manual_page("reference/rules");
    assert_contains(text, test_format("| Vars | %d |\n| Lets | %d |\n| Triggers | %d |",
                                      KIND_MAX_VARS, KIND_MAX_LETS, KIND_MAX_TRIGGERS));
    assert_contains(text, test_format("on a line | %d |", KIND_MAX_LEADING));
    assert_contains(
        text, test_format("| %d, of %d in the map |", KIND_MAX_ABILITIES, RULEBOOK_MAX_ABILITIES));
    assert_contains(text, test_format("| Parts of expressions | %d |", KIND_MAX_NODES));
    assert_contains(text, test_format("written out | %d |", RULE_MAX_SIZE));
    assert_contains(text, test_format("| %d triggers in one move |", MAX_TRIGGERS_IN_A_MOVE));
    assert_contains(text, test_format("| %d actors in one game", MAX_ACTORS));
}

TEST(the_replay_example_opens_and_verifies) {
    const char *replay = manual_example(manual_page("reference/replays"), "replay", 0);
    ck_assert_ptr_nonnull(replay);
    ck_assert_int_eq(sim_open(replay)->world->status, STATUS_WON);
    test_write("den.replay", replay);
    assert_contains(shell_ok("owlbeast replay den.replay --verify"), "4 turns");
}
