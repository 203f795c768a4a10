/* The manual's pages on using the program are true of the program. */
#include "support/manual.h"
#include "support/screen.h"

#include "app/cli/subcommand.h"
#include "app/host/host_caps.h"
#include "ui/editor/editor.h"
#include "ui/game/game_keys.h"

static const char *page(const char *path) {
    return test_read(test_project_file(path));
}

/* Each row of the first fenced block that starts with a border is on the screen. */
static void check_picture(const char *text, Screen *screen) {
    const char *start = strstr(text, "\n┌");
    ck_assert_ptr_nonnull(start);
    for (Span rest = span_between(start + 1, strstr(start, "```")); rest.length > 0;) {
        const Span line = span_cut(&rest, '\n');
        assert_shows(screen, test_format("%.*s", (int)line.length, line.start));
    }
}

static Screen *step_classic(void) {
    Screen *screen = screen_open("exec owlbeast step classic --seed 1");
    assert_shows(screen, "q quit");
    assert_keys(screen, "\t", "o owlbeast");
    return screen;
}

TEST(the_walk_through_goes_as_it_says) {
    Screen *screen = screen_type(step_classic(), "thp <= 200\r");
    check_picture(manual_page("guides/step-mode"), screen);
    assert_keys(screen, "[", "hp 210 > 200: yes");
    assert_keys(screen, "]w" DOWN "100\r", "hp 170 > 100: yes");
    assert_hides(screen, "frozen");
}

TEST(the_contents_list_every_page) {
    const char *contents = manual_page("README");
    for (Span paths = span_of(manual_paths()); paths.length > 0;) {
        Span path = span_cut(&paths, '\n');
        span_cut(&path, '/');
        if (!span_equals(path, "README.md"))
            assert_contains(contents, test_format("](%.*s)", (int)path.length, path.start));
    }
}

TEST(every_key_subcommand_and_option_is_in_the_manual) {
    const char *manual = manual_text();
    const KeyTable *const tables[] = {&MAP_KEYS, &WHAT_IF_KEYS, &EDITOR_KEYS};
    for (size_t table = 0; table < COUNT_OF(tables); table++) {
        for (size_t i = 0; i < tables[table]->count; i++) {
            const KeyHelp *help = &keys_binding(tables[table], i)->help;
            if (help->text && !strstr(manual, test_format("| %s |", help->label)))
                assert_contains(manual, test_format("`%s`", help->label));
        }
    }
    for (const Subcommand *const *each = SUBCOMMANDS; *each; each++)
        assert_contains(manual_page("reference/command-line"), test_format("`%s", (*each)->name));
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        assert_contains(manual, OPTIONS[id].name);
}

TEST(every_subcommand_and_option_is_in_the_man_page) {
    const char *man = page("docs/owlbeast.6");
    for (const Subcommand *const *each = SUBCOMMANDS; *each; each++)
        assert_contains(man, test_format("\n.It Cm %s", (*each)->name));
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        assert_contains(man, test_format("Fl %s", OPTIONS[id].name + 1));
}

TEST(the_caps_are_as_the_page_gives_them) {
    Buffer *defaults = test_buffer();
    caps_write_defaults(defaults);
    test_write("host.conf", buffer_text(defaults));
    Span rows =
        span_of(shell_ok("awk '$4 == \";\" { print \"| `\" $1 \"` | \" $3 \" |\" }' host.conf"));
    ck_assert_uint_eq(test_count(rows.start, "\n"), CAP_COUNT);
    while (rows.length > 0) {
        const Span line = span_cut(&rows, '\n');
        assert_contains(manual_page("reference/server"),
                        test_format("%.*s", (int)line.length, line.start));
    }
}
