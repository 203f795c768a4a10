/* The styles and symbols that views draw with. A style names a role, such as a wall or a warning.
 * Its colour depends on the theme and the terminal. */
#ifndef OWLBEAST_UI_TERM_STYLE_H
#define OWLBEAST_UI_TERM_STYLE_H

#include <stdbool.h>
#include <stdint.h>

enum { KIND_STYLE_COUNT = 24 };

typedef enum {
    STYLE_PLAIN,
    STYLE_DIM,
    STYLE_TITLE,
    STYLE_KEY,
    STYLE_GOOD,
    STYLE_BAD,
    STYLE_WARNING,
    STYLE_FLOOR,
    STYLE_WALL,
    STYLE_WATER,
    STYLE_DOOR,
    STYLE_GRASS,
    STYLE_SPIKES,
    STYLE_EXIT,
    STYLE_GEM,
    STYLE_POTION,
    STYLE_PLAYER,
    STYLE_CHASING,
    STYLE_EVADING,
    STYLE_RESTING,
    STYLE_FROZEN,
    STYLE_IDLE,
    STYLE_HEAT_NEAR,
    STYLE_HEAT_MIDDLE,
    STYLE_HEAT_FAR,
    STYLE_HEAT_BEYOND,
    STYLE_RED, /* the styles from here to STYLE_WHITE are in the order of Colour in kind.h */
    STYLE_ORANGE,
    STYLE_YELLOW,
    STYLE_GREEN,
    STYLE_CYAN,
    STYLE_BLUE,
    STYLE_PURPLE,
    STYLE_PINK,
    STYLE_BROWN,
    STYLE_GREY,
    STYLE_WHITE,
    STYLE_REMEMBERED,
    STYLE_KIND_FIRST, /* one for each kind of monster, as board_kind_style deals them out */
    STYLE_COUNT = STYLE_KIND_FIRST + KIND_STYLE_COUNT,
} Style;

enum { COLOUR_DEFAULT = -1 }; /* the terminal's own text or background colour */

/* How a style looks with 256 colours and with 8. The 256-colour ones
 * are of middle brightness, so that light and dark terminals both work. For colour-blind players,
 * good and bad are blue-green and orange, not green and red. */
typedef struct {
    int16_t of_256, of_8;
    bool bold;
    bool is_texture; /* it is plain terrain, which on a Shade takes its colour from the Shade */
} Look;

extern const Look LOOKS[STYLE_COUNT];

/* A theme is named for the background that it suits. THEME_UNSET means that the user has chosen
 * none. It looks like THEME_ANY, or like THEME_MONO if NO_COLOR is set, and it has no name. */
typedef enum { THEME_UNSET, THEME_ANY, THEME_DARK, THEME_LIGHT, THEME_MONO, THEME_COUNT } Theme;

extern const char *const THEME_NAMES[THEME_COUNT];

/* A style's colour number on a terminal with 256 colours or with 8, or COLOUR_DEFAULT. */
int style_colour(Style style, Theme theme, bool has_256);
/* The value, as 0xRRGGBB, of one of xterm's 256 colours. */
int style_rgb(int colour);

typedef enum {
    SYMBOL_ACROSS,
    SYMBOL_DOWN,
    SYMBOL_TOP_LEFT,
    SYMBOL_TOP_RIGHT,
    SYMBOL_BOTTOM_LEFT,
    SYMBOL_BOTTOM_RIGHT,
    SYMBOL_TEE_LEFT,
    SYMBOL_TEE_RIGHT,
    SYMBOL_TEE_TOP,
    SYMBOL_TEE_BOTTOM,
    SYMBOL_BAR_FULL,
    SYMBOL_BAR_EMPTY,
    SYMBOL_GATE,
    SYMBOL_PLAYED,
    SYMBOL_NOW,
    SYMBOL_WHAT_IF,
    SYMBOL_POINTER,
    SYMBOL_CROSS,
    SYMBOL_ELLIPSIS,
    SYMBOL_MORE_LEFT,
    SYMBOL_MORE_RIGHT,
    SYMBOL_MORE_ABOVE,
    SYMBOL_MORE_BELOW,
    SYMBOL_TRAIL,
    SYMBOL_ROUTE,
    SYMBOL_IN_REACH,
    SYMBOL_SWAP,
    SYMBOL_BURST,
    SYMBOL_REMAINS,
    SYMBOL_NEW,
    SYMBOL_FLOOR,
    SYMBOL_REMEMBERED_FLOOR,
    SYMBOL_COUNT,
} Symbol;

/* The Unicode character for a symbol, or its ASCII stand-in. */
uint32_t symbol_code(Symbol symbol, bool unicode);

#endif
