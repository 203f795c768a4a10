/* How terrain, items and actors look, at every size of cell. */
#include "ui/widgets/board.h"

#include "world/scenario.h"

#include <assert.h>
#include <string.h>

/* How a terrain's glyph covers a cell that is larger than one character. */
typedef enum {
    PATTERN_SINGLE,    /* once, in the middle */
    PATTERN_SCATTERED, /* here and there */
    PATTERN_SOLID,     /* everywhere */
} Pattern;

static const struct {
    Style style;
    Shade shade;
    Pattern pattern;
} TERRAIN_LOOKS[TERRAIN_COUNT] = {
    [TERRAIN_WALL] = {STYLE_WALL, SHADE_WALL, PATTERN_SOLID},
    [TERRAIN_WATER] = {STYLE_WATER, SHADE_WATER, PATTERN_SCATTERED},
    [TERRAIN_FLOOR] = {STYLE_FLOOR, SHADE_FLOOR, PATTERN_SINGLE},
    [TERRAIN_DOOR] = {STYLE_DOOR, SHADE_DOOR, PATTERN_SINGLE},
    [TERRAIN_GRASS] = {STYLE_GRASS, SHADE_GRASS, PATTERN_SCATTERED},
    [TERRAIN_SPIKES] = {STYLE_SPIKES, SHADE_SPIKES, PATTERN_SCATTERED},
    [TERRAIN_EXIT] = {STYLE_EXIT, SHADE_EXIT, PATTERN_SINGLE},
};

static const struct {
    Shade floor, odd_floor, wall, wall_face;
} LIGHTING[LIGHT_COUNT] = {
    [LIGHT_NORMAL] = {SHADE_FLOOR, SHADE_FLOOR_ODD, SHADE_WALL, SHADE_WALL_FACE},
    [LIGHT_BRIGHT] = {SHADE_LIT_FLOOR, SHADE_LIT_FLOOR_ODD, SHADE_LIT_WALL, SHADE_LIT_WALL_FACE},
    [LIGHT_REMEMBERED] = {SHADE_REMEMBERED_FLOOR, SHADE_REMEMBERED_FLOOR, SHADE_REMEMBERED_WALL,
                          SHADE_REMEMBERED_WALL_FACE},
};

static Shade shade_of(Tile tile, Pos cell) {
    if (tile.terrain == TERRAIN_WALL)
        return LIGHTING[tile.light].wall;
    if (tile.terrain != TERRAIN_FLOOR && tile.light != LIGHT_REMEMBERED)
        return TERRAIN_LOOKS[tile.terrain].shade;
    return (cell.x + cell.y) % 2 ? LIGHTING[tile.light].odd_floor : LIGHTING[tile.light].floor;
}

/* Whether a pattern has a glyph at an offset from the middle of its cell. */
static bool has_glyph_at(Pattern pattern, int across, int down) {
    if (pattern == PATTERN_SCATTERED)
        return (across + 2 * down) % 4 == 0;
    return pattern == PATTERN_SOLID || (across == 0 && down == 0);
}

static void draw_pattern(const Viewport *view, Pos cell, Pattern pattern, uint32_t code,
                         Style style) {
    const Rect rect = viewport_rect(view, cell);
    const Pos centre = viewport_centre(view, cell);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            canvas_put(view->canvas, x, y,
                       has_glyph_at(pattern, x - centre.x, y - centre.y) ? code : ' ', style);
}

/* A shaded wall of several rows is a plain block of stone, with a course of bricks on its face. */
static void draw_stone(const Viewport *view, Pos cell, Tile tile) {
    const Rect rect = viewport_rect(view, cell);
    const Rect face = {rect.x, rect.y + rect.height - 1, rect.width, 1};
    draw_pattern(view, cell, PATTERN_SINGLE, ' ', STYLE_WALL);
    if (!tile.shows_face)
        return;
    canvas_shade(view->canvas, face, LIGHTING[tile.light].wall_face);
    for (int x = 0; x < face.width; x++)
        canvas_symbol(view->canvas, face.x + x, face.y,
                      x % 4 == 1   ? SYMBOL_TEE_TOP
                      : x % 4 == 3 ? SYMBOL_TEE_BOTTOM
                                   : SYMBOL_ACROSS,
                      STYLE_WALL);
}

/* Without shades, remembered floor needs a glyph of its own to differ from floor that is in sight.
 */
static uint32_t code_of(const Canvas *canvas, Tile tile) {
    if (tile.terrain != TERRAIN_FLOOR)
        return (uint32_t)TERRAINS[tile.terrain].glyph;
    if (canvas->shaded)
        return symbol_code(SYMBOL_FLOOR, canvas->unicode);
    return tile.light == LIGHT_REMEMBERED ? symbol_code(SYMBOL_REMEMBERED_FLOOR, canvas->unicode)
                                          : (uint32_t)TERRAINS[TERRAIN_FLOOR].glyph;
}

void board_draw_tile(const Viewport *view, Pos cell, Tile tile) {
    if (!viewport_shows(view, cell))
        return;
    const bool is_shaded = view->canvas->shaded;
    const bool is_faded = tile.light == LIGHT_REMEMBERED;
    const Style style = TERRAIN_LOOKS[tile.terrain].style;
    viewport_tint(view, cell, shade_of(tile, cell));
    if (tile.terrain == TERRAIN_WALL && is_shaded && view->cell_size.y > 1)
        draw_stone(view, cell, tile);
    else
        draw_pattern(view, cell, TERRAIN_LOOKS[tile.terrain].pattern, code_of(view->canvas, tile),
                     is_faded && !is_shaded ? STYLE_REMEMBERED : style);
    if (tile.item)
        viewport_put(view, cell, (uint32_t)tile.item,
                     is_faded && !is_shaded ? STYLE_REMEMBERED
                                            : board_glyph_style(NULL, tile.item));
}

/* Half blocks round the glyph make a piece that is about square, with the ground showing round it.
 */
static void draw_piece(const Viewport *view, Pos cell, char glyph, Style style) {
    static const uint32_t small[3][3] = {{0}, {0x2590, ' ', 0x258C}, {0}};
    static const uint32_t large[3][5] = {{0x2597, 0x2584, 0x2584, 0x2584, 0x2596},
                                         {0x2590, ' ', ' ', ' ', 0x258C},
                                         {0x259D, 0x2580, 0x2580, 0x2580, 0x2598}};
    const Pos centre = viewport_centre(view, cell);
    const int reach = view->cell_size.y > 2 ? 2 : 1;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column <= 2 * reach; column++) {
            const uint32_t code = reach == 2 ? large[row][column] : small[row][column];
            const Pos at = {centre.x - reach + column, centre.y - 1 + row};
            if (code == ' ' || (code && view->canvas->unicode))
                canvas_put(view->canvas, at.x, at.y, code, style);
            if (code == ' ')
                canvas_reverse(view->canvas, at.x, at.y, 1);
        }
    }
    canvas_put(view->canvas, centre.x, centre.y, (uint32_t)glyph, style);
    canvas_reverse(view->canvas, centre.x, centre.y, 1);
}

void board_draw_actor(const Viewport *view, Pos cell, char glyph, Style style) {
    if (viewport_shows(view, cell) && view->cell_size.y > 1 && view->canvas->shaded)
        draw_piece(view, cell, glyph, style);
    else
        viewport_put(view, cell, (uint32_t)glyph, style);
}

/* The built-in monsters, in the order of their styles from STYLE_KIND_FIRST on. */
static const char BUILT_IN_GLYPHS[] = "coemOhwsHLRKTVNW";
enum { BUILT_IN_COUNT = sizeof BUILT_IN_GLYPHS - 1 };
static_assert((int)BUILT_IN_COUNT < (int)KIND_STYLE_COUNT, "a map's own kinds need styles too");

Style board_kind_style(const Rulebook *rules, KindId id) {
    const Kind *kind = rules->kinds[id];
    if (kind && kind->colour != COLOUR_BY_ACTIVITY)
        return (Style)(STYLE_RED + kind->colour - COLOUR_RED);
    if (id == KIND_PLAYER)
        return STYLE_PLAYER;
    const char *built_in = strchr(BUILT_IN_GLYPHS, kind_glyph(id));
    if (built_in)
        return (Style)(STYLE_KIND_FIRST + (built_in - BUILT_IN_GLYPHS));
    /* The map's own kinds take the remaining styles in turn, and then start again from the first.
     */
    int place = BUILT_IN_COUNT;
    for (KindId other = KIND_PLAYER + 1; other < id; other++)
        place += rules->kinds[other] && !strchr(BUILT_IN_GLYPHS, kind_glyph(other));
    return (Style)(STYLE_KIND_FIRST + place % KIND_STYLE_COUNT);
}

Style board_glyph_style(const Rulebook *rules, char glyph) {
    const Terrain terrain = terrain_of_glyph((unsigned char)glyph);
    const KindId kind = kind_of_glyph((unsigned char)glyph);
    if (terrain != TERRAIN_COUNT)
        return TERRAIN_LOOKS[terrain].style;
    if (kind != KIND_NONE)
        return rules ? board_kind_style(rules, kind) : STYLE_PLAYER;
    return glyph == GLYPH_GEM ? STYLE_GEM : STYLE_POTION;
}
