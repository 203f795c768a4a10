/* How each style and symbol looks. */
#include "ui/term/style.h"

#include "base/int.h"

enum { RED = 1, GREEN, YELLOW, BLUE, MAGENTA, CYAN };
/* xterm's 256 colours are 16 basic ones, a 6x6x6 cube of red, green and blue, and 24 greys. */
enum { FIRST_OF_CUBE = 16, CUBE_SIDE = 6, FIRST_GREY = 232, GREYS_A_STEP = 4 };

const Look LOOKS[STYLE_COUNT] = {
    [STYLE_PLAIN] = {COLOUR_DEFAULT, COLOUR_DEFAULT, .bold = false},
    [STYLE_DIM] = {244, COLOUR_DEFAULT, .bold = false},
    [STYLE_TITLE] = {COLOUR_DEFAULT, COLOUR_DEFAULT, .bold = true},
    [STYLE_KEY] = {172, YELLOW, .bold = true},
    [STYLE_GOOD] = {36, CYAN, .bold = false},
    [STYLE_BAD] = {202, RED, .bold = false},
    [STYLE_WARNING] = {172, YELLOW, .bold = false},
    [STYLE_FLOOR] = {244, COLOUR_DEFAULT, .is_texture = true},
    [STYLE_WALL] = {103, COLOUR_DEFAULT, .is_texture = true},
    [STYLE_WATER] = {32, BLUE, .is_texture = true},
    [STYLE_DOOR] = {136, YELLOW, .is_texture = true},
    [STYLE_GRASS] = {64, GREEN, .is_texture = true},
    [STYLE_SPIKES] = {167, RED, .bold = false},
    [STYLE_EXIT] = {36, CYAN, .bold = true},
    [STYLE_GEM] = {178, YELLOW, .bold = true},
    [STYLE_POTION] = {170, MAGENTA, .bold = true},
    [STYLE_PLAYER] = {COLOUR_DEFAULT, COLOUR_DEFAULT, .bold = true},
    [STYLE_CHASING] = {202, RED, .bold = true},
    [STYLE_EVADING] = {135, MAGENTA, .bold = true},
    [STYLE_RESTING] = {36, GREEN, .bold = true},
    [STYLE_FROZEN] = {39, CYAN, .bold = true},
    [STYLE_IDLE] = {136, YELLOW, .bold = true},
    [STYLE_HEAT_NEAR] = {202, RED, .bold = false},
    [STYLE_HEAT_MIDDLE] = {178, YELLOW, .bold = false},
    [STYLE_HEAT_FAR] = {36, CYAN, .bold = false},
    [STYLE_HEAT_BEYOND] = {68, BLUE, .bold = false},
    [STYLE_RED] = {160, RED, .bold = true},
    [STYLE_ORANGE] = {208, YELLOW, .bold = true},
    [STYLE_YELLOW] = {178, YELLOW, .bold = true},
    [STYLE_GREEN] = {34, GREEN, .bold = true},
    [STYLE_CYAN] = {37, CYAN, .bold = true},
    [STYLE_BLUE] = {33, BLUE, .bold = true},
    [STYLE_PURPLE] = {135, MAGENTA, .bold = true},
    [STYLE_PINK] = {205, MAGENTA, .bold = true},
    [STYLE_BROWN] = {130, YELLOW, .bold = true},
    [STYLE_GREY] = {245, COLOUR_DEFAULT, .bold = true},
    [STYLE_WHITE] = {COLOUR_DEFAULT, COLOUR_DEFAULT, .bold = true},
    [STYLE_REMEMBERED] = {60, BLUE, .bold = false},
    [STYLE_KIND_FIRST] = {202, RED, .bold = true}, /* chaser */
    {137, YELLOW, .bold = true},                   /* owlbeast */
    {99, MAGENTA, .bold = true},                   /* evader */
    {71, GREEN, .bold = true},                     /* mending owlbeast */
    {160, RED, .bold = true},                      /* elder owlbeast */
    {167, RED, .bold = true},                      /* hound */
    {68, CYAN, .bold = true},                      /* wolf */
    {144, COLOUR_DEFAULT, .bold = true},           /* sheep */
    {161, RED, .bold = true},                      /* bloodhound */
    {37, CYAN, .bold = true},                      /* lurker */
    {106, GREEN, .bold = true},                    /* ranger */
    {142, YELLOW, .bold = true},                   /* kobold */
    {34, GREEN, .bold = true},                     /* troll */
    {163, MAGENTA, .bold = true},                  /* vampire bat */
    {32, BLUE, .bold = true},                      /* sentinel */
    {172, YELLOW, .bold = true},                   /* watchman */
    {175, MAGENTA, .bold = true},
    {35, GREEN, .bold = true},
    {136, YELLOW, .bold = true},
    {62, BLUE, .bold = true},
    {73, CYAN, .bold = true},
    {130, RED, .bold = true},
    {133, MAGENTA, .bold = true},
    {70, GREEN, .bold = true},
};

const char *const THEME_NAMES[THEME_COUNT] = {
    [THEME_ANY] = "any", [THEME_DARK] = "dark", [THEME_LIGHT] = "light", [THEME_MONO] = "mono"};

/* Makes a colour of the cube or a grey one step brighter (1) or darker (-1). None of red, green and
 * blue is added or taken away altogether, so the hue stays the same. */
static int brighten(int colour, int step) {
    if (colour >= FIRST_GREY)
        return colour + GREYS_A_STEP * step;
    int shaded = FIRST_OF_CUBE;
    for (int weight = 1; weight <= CUBE_SIDE * CUBE_SIDE; weight *= CUBE_SIDE) {
        const int level = (colour - FIRST_OF_CUBE) / weight % CUBE_SIDE;
        shaded += weight * (level ? int_clamp(level + step, 1, CUBE_SIDE - 1) : 0);
    }
    return shaded;
}

int style_colour(Style style, Theme theme, bool has_256) {
    const Look look = LOOKS[style];
    if (!has_256)
        return theme == THEME_LIGHT && look.of_8 == YELLOW ? BLUE : look.of_8;
    if (look.of_256 == COLOUR_DEFAULT || (theme != THEME_DARK && theme != THEME_LIGHT))
        return look.of_256;
    return brighten(look.of_256, theme == THEME_DARK ? 1 : -1);
}

int style_rgb(int colour) {
    static const int basic[FIRST_OF_CUBE] = {
        0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5,
        0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00, 0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF};
    static const int levels[CUBE_SIDE] = {0x00, 0x5F, 0x87, 0xAF, 0xD7, 0xFF};
    enum { DARKEST_GREY = 0x080808, GREY_STEP = 0x0A0A0A };
    if (colour < FIRST_OF_CUBE)
        return basic[colour];
    if (colour >= FIRST_GREY)
        return DARKEST_GREY + GREY_STEP * (colour - FIRST_GREY);
    const int place = colour - FIRST_OF_CUBE;
    return levels[place / CUBE_SIDE / CUBE_SIDE] << 16 |
           levels[place / CUBE_SIDE % CUBE_SIDE] << 8 | levels[place % CUBE_SIDE];
}

uint32_t symbol_code(Symbol symbol, bool unicode) {
    static const uint32_t codes[SYMBOL_COUNT][2] = {
        [SYMBOL_ACROSS] = {'-', 0x2500},      [SYMBOL_DOWN] = {'|', 0x2502},
        [SYMBOL_TOP_LEFT] = {'+', 0x250C},    [SYMBOL_TOP_RIGHT] = {'+', 0x2510},
        [SYMBOL_BOTTOM_LEFT] = {'+', 0x2514}, [SYMBOL_BOTTOM_RIGHT] = {'+', 0x2518},
        [SYMBOL_TEE_LEFT] = {'+', 0x251C},    [SYMBOL_TEE_RIGHT] = {'+', 0x2524},
        [SYMBOL_TEE_TOP] = {'+', 0x252C},     [SYMBOL_TEE_BOTTOM] = {'+', 0x2534},
        [SYMBOL_BAR_FULL] = {'=', 0x25A0},    [SYMBOL_BAR_EMPTY] = {'.', 0x00B7},
        [SYMBOL_GATE] = {'|', 0x2503},        [SYMBOL_PLAYED] = {'=', 0x2501},
        [SYMBOL_NOW] = {'O', 0x25CF},         [SYMBOL_WHAT_IF] = {'*', 0x25C6},
        [SYMBOL_POINTER] = {'>', 0x25BA},     [SYMBOL_CROSS] = {'x', 0x00D7},
        [SYMBOL_ELLIPSIS] = {'~', 0x2026},    [SYMBOL_MORE_LEFT] = {'<', 0x25C4},
        [SYMBOL_MORE_RIGHT] = {'>', 0x25BA},  [SYMBOL_MORE_ABOVE] = {'^', 0x25B2},
        [SYMBOL_MORE_BELOW] = {'v', 0x25BC},  [SYMBOL_TRAIL] = {':', 0x25CB},
        [SYMBOL_ROUTE] = {'*', 0x2022},       [SYMBOL_IN_REACH] = {'-', '-'},
        [SYMBOL_SWAP] = {'=', 0x2194},        [SYMBOL_BURST] = {'*', '*'},
        [SYMBOL_REMAINS] = {'%', '%'},        [SYMBOL_NEW] = {'&', 0x25C7},
        [SYMBOL_FLOOR] = {'.', 0x00B7},       [SYMBOL_REMEMBERED_FLOOR] = {',', ','},
    };
    return codes[symbol][unicode];
}
