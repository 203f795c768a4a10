/* What is drawn on each kind of terminal: its characters, colours and attributes. */
#include "support/screen.h"

static Screen *open_with(const char *environment, const char *options) {
    Screen *screen = screen_open("%s exec owlbeast classic --seed 1 %s", environment, options);
    assert_shows(screen, "q quit");
    return screen;
}

static bool sent_colour(const Screen *screen) {
    const char *sent = buffer_text(screen->received);
    return strstr(sent, "\033[38;5;") || strstr(sent, "\033[31m");
}

static bool sent_only_ascii(const Screen *screen) {
    return utf8_count(buffer_span(screen->received)) == screen->received->length;
}

static const char *const TERM_NAMES[] = {"xterm-ghostty", "",       "../no/such", "vt100",
                                         "linux",         "screen", "xterm"};

TEST_EACH(known_and_unknown_terminals_play, TERM_NAMES) {
    Screen *screen = open_with(test_format("TERM='%s'", row), "");
    assert_keys(screen, RIGHT, "#..##...@...");
    assert_shows(screen, "Turn 1 ");
    ck_assert_int_eq(sent_colour(screen), strcmp(row, "vt100") != 0);
    screen_quit(screen, "q");
}

static const char *const DUMB_COMMANDS[] = {"TERM=dumb owlbeast classic", "owlbeast classic | cat",
                                            "TERM=dumb owlbeast"};

TEST_EACH(a_dumb_terminal_or_none_gets_one_line, DUMB_COMMANDS) {
    Screen *screen = screen_open_sized(120, 24, row);
    ck_assert_int_eq(screen_wait(screen), strchr(row, '|') ? 0 : 1);
    assert_shows(screen, "use 'owlbeast run'");
    ck_assert_uint_eq(test_count(buffer_text(screen->received), "\n"), 1);
    assert_lacks(buffer_text(screen->received), "\033");
}

static const struct {
    const char *environment, *options;
    bool ascii;
} LOCALES[] = {
    {"LANG=C", "", true},
    {"", "--ascii", true},
    {"LC_TIME=xx_XX", "", false},
    /* None of the locales from here on is installed. */
    {"LANG=xx_XX.ISO-8859-1", "", true},
    {"LANG=xx_XX", "", true},
    {"LC_ALL=xx_XX.eucJP", "", true},
    {"LANG=xx_XX.UTF-8", "", false},
    {"LANG=xx_XX.utf8@euro", "", false},
    {"LANG=C LC_CTYPE=UTF-8", "", false},
};

TEST_EACH(unicode_only_where_the_locale_allows, LOCALES) {
    Screen *screen = open_with(row.environment, row.options);
    assert_shows(screen, row.ascii ? "+- The three classics ---" : "┌─ The three classics ───");
    ck_assert_int_eq(sent_only_ascii(screen), row.ascii);
    /* Neither VT100 line drawing nor REP, which some emulators garble. */
    assert_lacks(buffer_text(screen->received), "\033(0");
    for (int digit = 0; digit <= 9; digit++)
        assert_lacks(buffer_text(screen->received), test_format("%db", digit));
}

TEST(no_color_is_heeded) {
    ck_assert(!sent_colour(open_with("NO_COLOR=1", "")));
    ck_assert(sent_colour(open_with("NO_COLOR=", "")));
}

TEST(the_terminals_own_background_and_text_colour_are_kept) {
    Screen *screen = open_with("", "");
    const VTermScreenCell wall = screen_cell(screen, "####");
    const VTermScreenCell words = screen_cell(screen, "Slay all");
    ck_assert(VTERM_COLOR_IS_DEFAULT_BG(&wall.bg) && VTERM_COLOR_IS_DEFAULT_BG(&words.bg));
    ck_assert(VTERM_COLOR_IS_DEFAULT_FG(&words.fg) && !VTERM_COLOR_IS_DEFAULT_FG(&wall.fg));
}

static const struct {
    const char *settings;
    bool coloured;
} THEME_SETTINGS[] = {{"theme = dark", true},
                      {"theme = light", true},
                      {"theme = any", true},
                      {"theme = mono", false},
                      {"speed = 5", false}};

TEST_EACH(a_theme_that_the_user_has_set_overrides_no_color, THEME_SETTINGS) {
    shell_ok("mkdir -p .config/owlbeast && echo '%s' >.config/owlbeast/settings", row.settings);
    ck_assert_int_eq(sent_colour(open_with("NO_COLOR=1", "")), row.coloured);
}

/* Compiles a terminfo entry into ~/.terminfo, because a base system lacks the rarer ones. */
static void install_terminfo(const char *entry) {
    test_write("entry", entry);
    shell_ok("tic -x -o .terminfo entry");
}

static const char *const BOLD_TERMS[] = {"xterm-256color", "linux", "linux-16color", "xterm-color"};

TEST_EACH(bold_is_kept_with_colour_and_after_it, BOLD_TERMS) {
    install_terminfo("linux-16color|the Linux console with bold as bright colours,\n"
                     "\tcolors#16, pairs#256, ncv#42,\n"
                     "\tsetaf=\\E[3%p1%{8}%m%d%?%p1%{7}%>%t;1%e;22%;m, use=linux,\n");
    test_write("test.map", "#$@~.>#\n");
    Screen *screen = screen_open("TERM=%s exec owlbeast test.map", row);
    const VTermScreenCell gem = screen_cell(screen, "$@~.>#");
    const VTermScreenCell player = screen_cell(screen, "@~.>#");
    const VTermScreenCell water = screen_cell(screen, "~.>#");
    ck_assert(gem.attrs.bold && !VTERM_COLOR_IS_DEFAULT_FG(&gem.fg));
    ck_assert(player.attrs.bold && VTERM_COLOR_IS_DEFAULT_FG(&player.fg));
    ck_assert(!water.attrs.bold && !VTERM_COLOR_IS_DEFAULT_FG(&water.fg));
}

TEST(a_direct_colour_terminal_gets_the_256_colours_as_rgb) {
    install_terminfo("xterm-direct|xterm with 24-bit colour,\n"
                     "\tRGB, colors#0x1000000, pairs#0x10000, initc@, ccc@,\n"
                     "\tsetaf=\\E[38;2;%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%dm,\n"
                     "\tuse=xterm-256color,\n");
    test_write("test.map", "#@~.>#\n");
    const VTermColor water =
        screen_cell(screen_open("TERM=xterm-direct exec owlbeast test.map"), "~.>#").fg;
    ck_assert(VTERM_COLOR_IS_RGB(&water));
    ck_assert_int_eq(water.rgb.red << 16 | water.rgb.green << 8 | water.rgb.blue, 0x0087D7);
}

TEST(wide_and_combining_characters_keep_the_border_in_its_column) {
    Screen *screen = screen_open_map("play", "title = 森のe\xCC\x81t|[map]|#@.>#");
    ck_assert_int_eq(screen_cell(screen, "森のet ─").width, 2);
    ck_assert_uint_eq(screen_cell(screen, "et ─").chars[1], 0x301);
    VTermScreenCell corner;
    vterm_screen_get_cell(vterm_obtain_screen(screen->terminal), (VTermPos){0, 79}, &corner);
    ck_assert_uint_eq(corner.chars[0], 0x2510);
}
