/* Options that are given twice, and those that change a kind which is not in the game. */
#include "support/screen.h"
#include "support/shell.h"

static void write_files(void) {
    test_write("t.map", "[monster g]\n[map]\n#@...g#\n");
    test_write("a.rules", "[monster g]\nhp = 11\ndamage = 3\n");
    test_write("b.rules", "[monster g]\nhp = 22\n");
    test_write("upper.rules", "[monster G]\notherwise: chase path\n");
}

TEST(rule_files_are_laid_on_in_order) {
    write_files();
    assert_contains(shell_ok("owlbeast convert t.map --rules a.rules --rules b.rules"),
                    "hp = 22\nmax-hp = 22\ndamage = 3\n");
    assert_contains(shell_ok("owlbeast convert t.map --rules - --rules a.rules <b.rules"),
                    "hp = 11\n");
    const Result missing = shell("owlbeast check t.map --rules nosuch.rules --rules a.rules");
    assert_contains(missing.err, "nosuch.rules: cannot read it");
    ck_assert_int_eq(missing.status, 1);
    ck_assert_int_eq(shell("owlbeast check - --rules - --rules a.rules").status, 2);
}

TEST(a_trial_plays_and_pastes_every_rule_file) {
    write_files();
    test_write("c.rules", "[monster g]\notherwise: chase path\n");
    const char *text =
        shell_ok("owlbeast trial t.map --runs 1 --rules a.rules --rules b.rules --rules c.rules");
    assert_contains(text, "lost on turn 37:\n  owlbeast step t.map --seed 1 --rules a.rules "
                          "--rules b.rules --rules c.rules\n");
}

TEST(every_rule_file_is_watched) {
    test_write("a.rules", "[monster o]\nparam gate = 100\n");
    test_write("b.rules", "[monster o]\ndamage = 1\n");
    test_write("c.rules", "[monster o]\ndamage = 2\n");
    Screen *screen =
        screen_open("exec owlbeast step gate --rules a.rules --rules b.rules --rules c.rules");
    assert_shows(screen, "hp 300 > 100: yes");
    test_write("a.rules", "[monster o]\nparam gate = 400\n");
    assert_shows(screen, "hp 300 > 400: no");
    test_write("c.rules", "[monster o]\nparam gate = 500\n");
    assert_shows(screen, "hp 300 > 500: no");
}

TEST(an_overridden_value_is_a_warning_and_the_last_one_stands) {
    const Result result = shell("owlbeast run classic --turns 9 --turns 2 --seed 3 --seed 3 "
                                "--set o.hp=9 --set moves=4 --format summary");
    assert_contains(result.out, "turns: 2\n");
    assert_contains(result.err, "this value is ignored, because --turns is given again");
    ck_assert_uint_eq(test_count(result.err, "warning"), 1);
    ck_assert_int_eq(result.status, 0);
}

static const struct {
    const char *command, *place;
} ABSENT[] = {
    {"check t.map --rules upper.rules", "upper.rules:1:10: warning"},
    {"check t.map --set h.hp=5", "--set"},
    {"run t.map --turns 1 --rules upper.rules", "did you mean 'g'?"},
    {"trial t.map --runs 1 --turns 1 --vary h.hp=5,6,7", "--vary"},
    {"trial t.map --runs 1 --turns 1 --vary rules=none,upper.rules", "upper.rules"},
};

TEST_EACH(changing_a_kind_that_is_on_no_cell_is_a_warning, ABSENT) {
    write_files();
    const Result result = shell("owlbeast %s", row.command);
    ck_assert_uint_eq(test_count(result.err, "is on no cell"), 1);
    assert_contains(result.err, row.place);
    ck_assert_int_eq(result.status, 0);
}

TEST(a_kind_that_is_placed_or_born_is_not_absent) {
    write_files();
    test_write("born.rules", "[monster g]\notherwise: spawn h beside\n");
    ck_assert_str_eq(shell("owlbeast check t.map --rules born.rules --set h.hp=5").err, "");
    ck_assert_str_eq(shell("owlbeast trial t.map --runs 1 --spawn h=1 --vary h.hp=5,6").err, "");
}
