/* The settings file, on a real terminal. */
#include "support/guest.h"
#include "support/manual.h"

#include "ui/game/game_keys.h"

static Screen *play_with(const char *settings) {
    shell_ok("mkdir -p .config/owlbeast");
    test_write(".config/owlbeast/settings", settings);
    return screen_open_map("play", "goal = none|[map]|######|#@...#|#..~.#|######");
}

TEST(the_example_in_the_manual_moves_with_wasd_and_says_so) {
    const char *example =
        strstr(manual_page("reference/settings"), "```ini\n") + strlen("```ini\n");
    Screen *screen = play_with(
        test_format("%.*skey-wait = m\n", (int)(strstr(example, "```") - example), example));
    assert_keys(screen, "ds", "#.@~.#");
    assert_shows(screen, "z ] rewind");
    assert_shows(screen, "v why");
    assert_keys(screen, "z", "#.@..#");
    assert_keys(screen, "[", "#@...#");
    assert_keys(screen, "xdds", "3,2: water");
    assert_keys(screen, "qp", "auto-run 10/s");
    assert_keys(screen, "+", "auto-run 16/s");
    assert_keys(screen, "--", "auto-run 4/s");
    assert_keys(screen, "?", "Help");
    screen_resize(screen, 80, 60);
    assert_shows(screen, "A           step one actor at a time");
    assert_shows(screen, "(none)      show earlier messages");
}

TEST(every_job_of_a_key_has_a_name_and_a_place_in_the_manual) {
    const char *page = manual_page("reference/settings");
    for (size_t i = 0; i < MAP_KEYS.count; i++) {
        const Binding *binding = keys_binding(&MAP_KEYS, i);
        const Key key = binding->keys[0];
        if (key == KEYS_ANY_DIRECTION || key == KEYS_ANY_CAPITAL_DIRECTION)
            continue;
        ck_assert_msg(binding->name, "the key %c has no name", (char)key);
        assert_contains(page, test_format("`%s`", binding->name));
    }
}

static const struct {
    const char *line, *warning;
} MISTAKES[] = {
    {"thme = dark", "settings:2:1: unknown setting 'thme'"},
    {"theme = pink", "settings:2:9: expected any, dark"},
    {"speed = 0", "settings:2:9:"},
    {"ascii", "settings:2:6: expected '='"},
    {"key-nroth = w", "'key-north'"},
    {"key-back = Ctrl-C", "settings:2:12: 'Ctrl-C' is not a key"},
    {"key-back = d", "settings:2:12: 'd' is bound twice"},
    {"ascii\nspeed", "(and 1 more)"},
    {"version = 2", "needs a newer"},
};

TEST_EACH(a_mistake_names_its_line_and_the_rest_still_holds, MISTAKES) {
    Screen *screen = play_with(test_format("key-east = d\n%s\nkey-south = é Ctrl-N\n", row.line));
    assert_shows(screen, row.warning);
    assert_keys(screen, "dé", "#.@~.#");
    assert_keys(screen, "k\016", "Turn 4 ");
    screen_quit(screen, "q");
    assert_contains(buffer_text(screen->received), "/.config/owlbeast/settings");
    assert_shows(screen_open("exec owlbeast"), "settings:2:");
}

static const struct {
    const char *name;
    int water; /* its colour, or 0 for none */
} THEMES[] = {{"any", 32}, {"dark", 39}, {"light", 25}, {"mono", 0}};

TEST_EACH(a_theme_shades_the_colours, THEMES) {
    Screen *screen = play_with(
        test_format("\xEF\xBB\xBF# Mine\r\nTheme: %s ; ours\r\nascii = yes\r\n", row.name));
    const VTermColor colour = screen_cell(screen, "~.#").fg;
    ck_assert_int_eq(VTERM_COLOR_IS_DEFAULT_FG(&colour) ? 0 : colour.indexed.idx, row.water);
    assert_shows(screen, "+- test.map");
    assert_hides(screen, "settings");
}

TEST(the_folder_follows_xdg_and_a_host_reads_no_settings) {
    shell_ok("mkdir -p c/owlbeast && echo 'key-east = d' >c/owlbeast/settings");
    assert_keys(screen_open("XDG_CONFIG_HOME=$PWD/c exec owlbeast 01-first-steps"), "d", "Turn 1 ");
    guest_set_up("");
    Screen *guest = screen_open("XDG_CONFIG_HOME=$PWD/c exec " HOST_AS "ann play 01-first-steps");
    assert_keys(guest, "dk", "#.@.....#..c....#");
    assert_shows(guest, "Turn 1 ");
}
