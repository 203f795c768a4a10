/* The colours of each shade, on a dark board and on a light one. */
#include "ui/term/shade.h"

enum { BLACK = 16, WHITE = 231 };

/* `texture` is the colour of the terrain's own glyphs, which should not compete with the actors. */
typedef struct {
    uint8_t background, texture;
} ShadeColours;

static const struct {
    ShadeColours dark, light;
} SHADES[SHADE_COUNT] = {
    [SHADE_FLOOR] = {{234, 239}, {231, 250}},
    [SHADE_FLOOR_ODD] = {{235, 0}, {255, 7}}, /* the basic colours take fewer bytes to send */
    [SHADE_WALL] = {{60, 103}, {146, 103}},
    [SHADE_WALL_FACE] = {{238, 235}, {103, 60}},
    [SHADE_WATER] = {{24, 74}, {153, 32}},
    [SHADE_GRASS] = {{22, 70}, {151, 28}},
    [SHADE_DOOR] = {{94, 222}, {180, 94}},
    [SHADE_SPIKES] = {{236, 203}, {224, 160}},
    [SHADE_EXIT] = {{29, 231}, {79, 22}},

    [SHADE_LIT_FLOOR] = {{236, 179}, {230, 179}},
    [SHADE_LIT_FLOOR_ODD] = {{237, 179}, {229, 179}},
    [SHADE_LIT_WALL] = {{137, 180}, {180, 137}},
    [SHADE_LIT_WALL_FACE] = {{95, 237}, {137, 95}},
    [SHADE_REMEMBERED_FLOOR] = {{233, 60}, {253, 103}},
    [SHADE_REMEMBERED_WALL] = {{236, 60}, {249, 103}},
    [SHADE_REMEMBERED_WALL_FACE] = {{234, 237}, {247, 244}},

    [SHADE_CURSOR] = {{246, 16}, {244, 231}},
    [SHADE_SAFE] = {{23, 73}, {158, 30}},
    [SHADE_RISK] = {{58, 185}, {229, 136}},
    [SHADE_DANGER] = {{52, 174}, {223, 166}},
    [SHADE_DEADLY] = {{124, 224}, {210, 88}},
    [SHADE_PATH] = {{58, 185}, {229, 136}},
    [SHADE_TRAIL] = {{53, 140}, {225, 97}},
    [SHADE_HEAT_FIRST] = {{30, 116}, {80, 30}},
    [SHADE_HEAT_FIRST + 1] = {{23, 73}, {116, 30}},
    [SHADE_HEAT_FIRST + 2] = {{239, 109}, {152, 66}},
    [SHADE_HEAT_FIRST + 3] = {{237, 66}, {253, 66}},
    [SHADE_HEAT_FIRST + 4] = {{235, 242}, {255, 246}},
    [SHADE_HEAT_LAST] = {{233, 240}, {231, 248}},
};

ColourPair shade_colours(Shade shade, Style style, Theme theme) {
    const bool is_light = theme == THEME_LIGHT;
    const ShadeColours colours = is_light ? SHADES[shade].light : SHADES[shade].dark;
    if (LOOKS[style].is_texture)
        return (ColourPair){colours.texture, colours.background};
    const int foreground = style_colour(style, is_light ? THEME_LIGHT : THEME_DARK, true);
    const int plain = is_light ? BLACK : WHITE;
    return (ColourPair){foreground == COLOUR_DEFAULT ? plain : foreground, colours.background};
}
