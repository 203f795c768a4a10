/* Turns styles and colours into ncurses colour pairs, for the terminal in use. */
#ifndef OWLBEAST_UI_TERM_PALETTE_H
#define OWLBEAST_UI_TERM_PALETTE_H

#include "ui/term/shade.h"

typedef enum {
    DEPTH_MONO,
    DEPTH_8,
    DEPTH_256,
    DEPTH_DIRECT, /* the terminal takes 24-bit RGB values in place of the 256 colour numbers */
} ColourDepth;

typedef struct {
    ColourDepth depth;
    Theme theme;
    bool colour_reset_clears_all; /* going back to the default colours also ends bold and reverse */
} Palette;

/* Starts colour in ncurses, unless the terminal has none or the user wants none. Call it after
 * newterm. */
Palette palette_start(Theme theme);
/* The colours of a style on a shade. Each is a number below 8 at DEPTH_8, one of xterm's 256 at the
 * greater depths, or COLOUR_DEFAULT. */
ColourPair palette_colours(const Palette *palette, Style style, Shade shade);
/* The colour pair for any two such colours. Pairs are allocated on first use, and ncurses reuses
 * the oldest when the terminal has no more, so ask again for each frame. */
int palette_pair(const Palette *palette, int foreground, int background);

#endif
