/* The background colours of the board. Like a style, a shade names a role. Shades are drawn only
 * with 256 colours or more, so whatever a shade tells the player, a glyph or a word must tell too.
 */
#ifndef OWLBEAST_UI_TERM_SHADE_H
#define OWLBEAST_UI_TERM_SHADE_H

#include "ui/term/style.h"

typedef enum {
    SHADE_NONE, /* the terminal's own background */

    /* The floor is a chessboard, which makes diagonals easy to follow. */
    SHADE_FLOOR,
    SHADE_FLOOR_ODD,
    SHADE_WALL,
    SHADE_WALL_FACE, /* the side of a wall that faces south, in cells of several rows */
    SHADE_WATER,
    SHADE_GRASS,
    SHADE_DOOR,
    SHADE_SPIKES,
    SHADE_EXIT,

    /* In fog: close to the player, and out of sight. */
    SHADE_LIT_FLOOR,
    SHADE_LIT_FLOOR_ODD,
    SHADE_LIT_WALL,
    SHADE_LIT_WALL_FACE,
    SHADE_REMEMBERED_FLOOR,
    SHADE_REMEMBERED_WALL,
    SHADE_REMEMBERED_WALL_FACE,

    /* Tints, which views lay over the terrain. */
    SHADE_CURSOR,
    SHADE_SAFE,
    SHADE_RISK,   /* harm is possible */
    SHADE_DANGER, /* harm is certain */
    SHADE_DEADLY,
    SHADE_PATH,
    SHADE_TRAIL,
    SHADE_HEAT_FIRST, /* a ramp from near to far */
    SHADE_HEAT_LAST = SHADE_HEAT_FIRST + 5,
    SHADE_COUNT,
} Shade;

/* Two of xterm's 256 colours, either of which may be COLOUR_DEFAULT. */
typedef struct {
    int foreground, background;
} ColourPair;

/* The colours of a style on a shade other than SHADE_NONE. The board is light in THEME_LIGHT, and
 * otherwise dark, whatever the terminal's own background is. */
ColourPair shade_colours(Shade shade, Style style, Theme theme);

#endif
