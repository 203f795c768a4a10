/* The allocation of ncurses colour pairs. */
#include "support/test.h"

#include "ui/term/palette.h"

#include <curses.h>

static void close_screen(void *screen) {
    endwin();
    delscreen(screen);
}

static void close_file(void *file) {
    fclose(file);
}

static const struct {
    const char *term;
    int colours;
} TERMS[] = {{"xterm-256color", 256}, {"linux", 8}};

/* Counting the default, each terminal has more combinations than it has pairs. */
TEST_EACH(any_text_colour_can_have_any_background, TERMS) {
    FILE *output = test_keep(fopen("output", "w+"), close_file);
    test_keep(newterm(row.term, output, output), close_screen);
    const Palette palette = palette_start(THEME_ANY);
    for (int foreground = COLOUR_DEFAULT; foreground < row.colours; foreground++) {
        for (int background = COLOUR_DEFAULT; background < row.colours; background++) {
            const int pair = palette_pair(&palette, foreground, background);
            int text;
            int behind;
            if (extended_pair_content(pair, &text, &behind) != OK || text != foreground ||
                behind != background)
                ck_abort_msg("pair %d is not %d on %d", pair, foreground, background);
        }
    }
}

static const struct {
    int colour, rgb;
} XTERM_COLOURS[] = {{1, 0xCD0000},   {15, 0xFFFFFF},  {16, 0x000000},  {103, 0x8787AF},
                     {202, 0xFF5F00}, {231, 0xFFFFFF}, {232, 0x080808}, {255, 0xEEEEEE}};

TEST_EACH(a_colour_has_the_value_that_xterm_gives_it, XTERM_COLOURS) {
    ck_assert_int_eq(style_rgb(row.colour), row.rgb);
}
