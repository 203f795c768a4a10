/* A guest's settings: by verb and on screen, and kept for each player. */
#include "support/guest.h"
#include "support/key_names.h"

#include <string.h>

#define SETTINGS "o"

TEST(a_setting_holds_for_the_guest_who_set_it_and_for_no_other) {
    guest_set_up("");
    ck_assert_str_eq(guest_ask("ann", "settings key-east = d").out, "key-east = d\n");
    ck_assert_str_eq(guest_ask("ann", "settings key-back z Backspace").out,
                     "key-back = z Backspace\n");
    ck_assert_str_eq(guest_ask("ann", "settings cells=square").out, "cells = square\n");
    assert_contains(guest_ask("ann", "settings").out, "speed = 4 ; the default\n");
    ck_assert_str_eq(guest_ask("bob", "settings key-east").out, "key-east = l ; the default\n");

    Screen *screen = guest_connect("ann", "play pond");
    assert_keys(screen, "dd", "Turn 2 ");
    assert_keys(screen, "z", "Turn 1");
    assert_hides(screen, "#.@...>");
    assert_shows(guest_connect("bob", "play pond"), "#@....>~h#");
    ck_assert_str_eq(guest_ask("ann", "settings key-east default").out,
                     "key-east = l ; the default\n");
}

static const struct {
    const char *words, *error;
} BAD_SETTINGS[] = {
    {"theme purple", "any, dark, light or mono"},
    {"them dark", "theme"},
    {"them", "unknown setting 'them'"},
    {"version 2", "unknown setting 'version'"},
    {"speed 0", "1 to 100"},
    {"speed 5 6", "6"},
    {"ascii maybe", "'yes' or 'no'"},
    {"key-west Ctrl-C", "not a key that can be bound"},
    {"key-west d", "bound twice"},
    {"key-west \"$(printf 'a\\033[2J')\"", "not a key that can be bound"},
};

TEST_EACH(a_bad_setting_is_refused_and_changes_nothing, BAD_SETTINGS) {
    guest_set_up("");
    shell_ok(HOST_AS "ann settings key-east d");
    const Result result = guest_ask("ann", test_format("settings %s", row.words));
    ck_assert_int_eq(result.status, 1);
    assert_contains(result.err, row.error);
    ck_assert_ptr_null(strchr(result.err, '\033'));
    ck_assert_str_eq(shell_ok("cat d/players/*/settings"), "version = 1\nkey-east = d\n");
}

TEST(settings_of_a_later_version_are_not_written_over) {
    guest_set_up("");
    shell_ok("cd d/players/* && printf 'version = 2\\nkey-east = d\\n' >settings");
    assert_contains(guest_ask("ann", "settings theme dark").err, "needs a newer owlbeast");
    ck_assert_str_eq(shell_ok("cat d/players/*/settings"), "version = 2\nkey-east = d\n");
    assert_keys(guest_connect("ann", "play pond"), "d", "Turn 1 ");
}

static bool is_in_colour(Screen *screen, const char *text) {
    const VTermScreenCell cell = screen_cell(screen, text);
    return !VTERM_COLOR_IS_DEFAULT_FG(&cell.fg);
}

TEST(a_change_on_screen_shows_at_once_and_is_kept) {
    guest_set_up("");
    Screen *screen = guest_connect("ann", "");
    assert_keys(screen, SETTINGS, "theme");
    ck_assert(is_in_colour(screen, "Enter"));
    assert_keys(screen, ENTER ENTER ENTER DOWN, "The size of a map's cells");
    assert_shows(screen, "mono");
    ck_assert(!is_in_colour(screen, "Enter"));
    assert_keys(screen, "jjjjjjj" ENTER "Ctrl-C" ENTER, "not a key that can be bound");
    screen_type(screen, "\025Ctrl-N" ENTER);
    assert_hides(screen, "Keys:");
    screen_quit(screen, QUIT QUIT);
    ck_assert_str_eq(shell_ok("cat d/players/*/settings"),
                     "version = 1\ntheme = mono\nkey-north = Ctrl-N\n");
}

TEST(ascii_is_the_same_choice_as_the_menus_unicode_key) {
    guest_set_up("");
    ck_assert_str_eq(guest_ask("ann", "settings ascii no").out, "ascii = no\n");
    Screen *screen = guest_connect("ann", "");
    assert_shows(screen, "► Start");
    assert_keys(screen, "u", "> Start");
    screen_quit(screen, QUIT);
    ck_assert_str_eq(guest_ask("ann", "settings ascii").out, "ascii = yes\n");
}
