/* Turns styles and colours into ncurses colour pairs, for the terminal in use. */
#include "ui/term/palette.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

enum { BASIC_COLOURS = 8, INDEXED_COLOURS = 256, DIRECT_COLOURS = 1 << 24, FAINTEST_RED = 1 << 16 };

/* NO_COLOR is only a default. As no-color.org asks, a theme that the user has set overrides it. */
static bool is_colour_wanted(Theme theme) {
    const char *no_color = getenv("NO_COLOR");
    return theme == THEME_UNSET ? !no_color || !no_color[0] : theme != THEME_MONO;
}

/* ncurses sends the "original colours" sequence after every suspend, which would wipe a palette
 * that the user has loaded into the terminal. We never redefine a colour, so empty the sequence. */
static void keep_users_palette(void) {
    char *original_colours = tigetstr("oc");
    if (original_colours)
        original_colours[0] = '\0';
}

Palette palette_start(Theme theme) {
    Palette palette = {.depth = DEPTH_MONO, .theme = theme};
    /* Without "op" there is no way back to the terminal's own colours, and ncurses would paint the
     * whole screen white on black. */
    if (!is_colour_wanted(theme) || tigetnum("colors") < BASIC_COLOURS || !tigetstr("op") ||
        start_color() != OK || use_default_colors() != OK)
        return palette;
    keep_users_palette();
    palette.colour_reset_clears_all = !strstr(tigetstr("op"), "39"); /* as in "Esc [ 39;49 m" */
    if (COLORS == DIRECT_COLOURS && tigetflag("RGB") > 0)
        palette.depth = DEPTH_DIRECT;
    else
        palette.depth = COLORS == INDEXED_COLOURS ? DEPTH_256 : DEPTH_8;
    return palette;
}

ColourPair palette_colours(const Palette *palette, Style style, Shade shade) {
    if (palette->depth == DEPTH_MONO)
        return (ColourPair){COLOUR_DEFAULT, COLOUR_DEFAULT};
    const bool has_256 = palette->depth >= DEPTH_256;
    if (has_256 && shade != SHADE_NONE)
        return shade_colours(shade, style, palette->theme);
    return (ColourPair){style_colour(style, palette->theme, has_256), COLOUR_DEFAULT};
}

/* The number by which this terminal knows a colour. */
static int terminal_colour(const Palette *palette, int colour) {
    if (palette->depth != DEPTH_DIRECT || colour < BASIC_COLOURS)
        return colour;
    /* Direct-colour terminals read the lowest values as colour numbers, and not as pure blues. */
    const int rgb = style_rgb(colour);
    return rgb < INDEXED_COLOURS ? rgb + FAINTEST_RED : rgb;
}

int palette_pair(const Palette *palette, int foreground, int background) {
    if (palette->depth == DEPTH_MONO ||
        (foreground == COLOUR_DEFAULT && background == COLOUR_DEFAULT))
        return 0;
    const int pair =
        alloc_pair(terminal_colour(palette, foreground), terminal_colour(palette, background));
    return pair > 0 ? pair : 0;
}
