/* docs/guides/first-map.md goes as it says. */
#include "support/manual.h"
#include "support/screen.h"

static const char *example(const char *language, int number) {
    return manual_example(manual_page("guides/first-map"), language, number);
}

static void assert_shows_lines(Screen *screen, const char *lines) {
    ck_assert_ptr_nonnull(lines);
    for (Span rest = span_of(lines); rest.length > 0;) {
        const Span line = span_cut(&rest, '\n');
        assert_shows(screen, test_format("%.*s", (int)line.length, line.start));
    }
}

TEST(each_command_prints_what_is_shown) {
    test_write("cellar.map", example("map", 0));
    test_write("level.txt", example("text level.txt", 0));
    test_write("goblin.rules", example("text goblin.rules", 0));
    int number = 0;
    for (const char *block; (block = example("console", number)); number++) {
        Span output = span_skip(span_of(block), strlen("$ "));
        const Span command = span_cut(&output, '\n');
        ck_assert_str_eq(shell_ok("%.*s", (int)command.length, command.start), output.start);
    }
    ck_assert_int_eq(number, 3);
}

TEST(the_goblin_is_stuck_until_its_rule_is_changed) {
    test_write("cellar.map", example("map", 0));
    Screen *screen = screen_open("exec owlbeast step cellar.map");
    assert_shows(screen, "q quit");
    assert_shows_lines(screen_type(screen, test_format("%12s", "")), example("text", 0));
    test_write("cellar.map", test_replace(example("map", 0), "chase direct", "chase path"));
    assert_shows_lines(screen_type(screen, "R"), example("text", 1));
}
