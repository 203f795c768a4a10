/* Follows the guides to teaching, testing a rule and the workshop, and compares what they show. */
#include "support/manual.h"
#include "support/screen.h"

/* Runs the `$` lines of a page's console block. Its other lines must be the whole output, except
 * that a line of `...` stands for any text. */
static void check_transcript(const char *page, int number) {
    const char *block = manual_example(page, "console", number);
    ck_assert_ptr_nonnull(block);
    test_write("transcript", block);
    const char *output = shell("sed -n 's/^\\$ //p' transcript | sh 2>&1").out;
    bool skipping = false;
    for (Span rest = span_of(shell_ok("grep -v '^\\$ ' transcript")); rest.length > 0;) {
        const Span line = span_cut(&rest, '\n');
        if (span_equals(line, "...")) {
            skipping = true;
            continue;
        }
        const char *wanted = test_format("%.*s\n", (int)line.length, line.start);
        const char *found = strstr(output, wanted);
        ck_assert_msg(found && (skipping || found == output), "not printed here: %s", wanted);
        output = found + strlen(wanted);
        skipping = false;
    }
    if (!skipping)
        ck_assert_str_eq(output, "");
}

TEST(a_class_is_marked_as_the_guide_shows) {
    const char *page = manual_page("guides/teaching");
    check_transcript(page, 0);
    test_write("watchdog.map", manual_example(page, "map", 0));
    check_transcript(page, 1);
}

TEST(the_brute_is_fixed_measured_and_solved_as_the_guide_shows) {
    const char *page = manual_page("guides/testing-a-rule");
    test_write("brute.map", manual_example(page, "ini", 0));
    check_transcript(page, 0);
    shell_ok("sed 's/chase direct/chase path/' brute.map >fixed.map && mv fixed.map brute.map");
    for (int number = 1; number <= 3; number++)
        check_transcript(page, number);
}

TEST(the_workshop_saves_both_monsters) {
    Screen *screen = screen_open("exec owlbeast step classic");
    assert_shows(screen, "q quit");
    assert_keys(screen, "E\027d\t\030", "Applied from this turn");
    screen_type(screen, "A\027coward" DOWN DOWN "\005\r");
    assert_keys(screen, "when hp < 50%: evade direct\030", "Choose a cell for the coward");
    assert_keys(screen, "\r    ", "Blocked to the east (ally)");
    assert_keys(screen, "S", "my-classic");
    screen_quit(screen, "q");
    const char *saved = shell_ok("owlbeast convert my-classic");
    assert_contains(saved, "otherwise: chase direct");
    assert_contains(saved, "when hp < 50%: evade direct");
}
