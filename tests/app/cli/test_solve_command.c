/* `owlbeast solve` and `check --solve`, as a script and a terminal see them. */
#include "support/screen.h"

#include <signal.h>

#define SHORT "#$.@.>#\n"
#define DEADLY "#@^^^^^>#\n"
#define ENDLESS "#@^^^^^>#s...#\n"

TEST(it_prints_commands_that_run_takes) {
    test_write("a.map", SHORT);
    ck_assert_str_eq(shell_ok("owlbeast solve a.map"),
                     "a.map, seed 1: winnable in 6 turns: no win is shorter\nw w e e e e\n");
    assert_contains(shell_ok("owlbeast run gate --seed 4 --format jsonl --commands "
                             "\"$(owlbeast solve gate --seed 4 | tail -n 1)\" | tail -n 1"),
                    "\"status\":\"won\"");
}

TEST(json_gives_commands_only_for_a_win) {
    test_write("a.map", SHORT);
    test_write("b.map", DEADLY);
    assert_contains(shell_ok("owlbeast solve - --json <a.map"),
                    "\"result\":\"winnable\",\"turns\":6,\"shortest\":true,"
                    "\"commands\":[\"w\",\"w\",\"e\",\"e\",\"e\",\"e\"]");
    const char *lost = shell_ok("owlbeast solve b.map --json");
    assert_contains(lost, "\"result\":\"unwinnable\"");
    assert_lacks(lost, "\"commands\"");
    ck_assert_int_eq(shell("owlbeast solve missing.map").status, 1);
}

TEST(a_spent_budget_is_named) {
    test_write("a.map", ENDLESS);
    assert_contains(shell_ok("owlbeast solve a.map --memory 1"),
                    "unknown: the search ran out of memory (--memory 1); no win takes fewer");
    const Result timed = shell("owlbeast solve a.map --seconds 1 --json");
    ck_assert_int_eq(timed.status, 0);
    assert_contains(timed.out, "\"result\":\"unknown\"");
    assert_contains(timed.out, "ran out of time (--seconds 1)");
    ck_assert_str_eq(timed.err, "");
}

TEST(a_win_that_is_not_proved_shortest_says_so) {
    test_write("a.map", "#@.......K...#\n#............#\n#..h......e..#\n#......e.....#\n");
    assert_contains(shell_ok("owlbeast solve a.map --memory 1"), "turns, not proved shortest: ");
    assert_contains(shell_ok("owlbeast solve a.map --memory 1 --json"), "\"shortest\":false");
}

TEST_BOTH(a_terminal_shows_progress_and_ctrl_c_gives_what_is_known, through_check) {
    signal(SIGINT, SIG_DFL);
    test_write("a.map", ENDLESS);
    Screen *screen = screen_open("exec owlbeast %s a.map --seconds 900",
                                 through_check ? "check --solve a.map" : "solve");
    assert_shows(screen, " of 900 s, ");
    assert_shows(screen, " or more turns");
    ck_assert_int_eq(screen_wait(screen_type(screen, "\003")), 128 + SIGINT);
    assert_lacks(screen_text(screen), " of 900 s");
    ck_assert_uint_eq(test_count(screen_text(screen), "unknown: the search was stopped"), 1);
}

TEST(check_fails_only_what_is_proved_unwinnable) {
    test_write("short.map", SHORT);
    test_write("deadly.map", DEADLY);
    test_write("endless.map", ENDLESS);
    const Result passed = shell("owlbeast check --solve --memory 1 short.map endless.map ring");
    ck_assert_int_eq(passed.status, 0);
    assert_contains(passed.out, "short.map: winnable in 6 turns");
    assert_contains(passed.err, "no win was found");
    const Result failed = shell("owlbeast check --solve deadly.map short.map --json");
    ck_assert_int_eq(failed.status, 1);
    assert_contains(failed.err, "deadly.map: unwinnable: every line of play loses");
    assert_contains(failed.out, "\"result\":\"winnable\",\"turns\":6");
    ck_assert_int_eq(shell("owlbeast check deadly.map").status, 0);
    ck_assert_int_eq(shell("owlbeast check short.map --seconds 5").status, 2);
}

TEST(check_warns_of_a_wrong_par) {
    test_write("a.map", SHORT);
    ck_assert_str_eq(shell("owlbeast check --solve a.map --set par=6").err, "");
    assert_contains(shell("owlbeast check --solve a.map --set par=7").err, "can be won in 6");
    assert_contains(shell("owlbeast check --solve a.map --set par=5").err, "fewer than 6 turns");
}
