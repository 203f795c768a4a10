/* How terrain, items and actors look, at every size of cell.
 *
 * Neighbouring rows of the board should differ in their characters, and not only in their colours.
 * ncurses compares characters alone, so it would take a step north for a scroll, and then have to
 * repaint every row. That is one reason for the specks in stone and the dots on the floor. */
#include "ui/widgets/board.h"

#include "base/array.h"
#include "base/hash.h"
#include "world/scenario.h"

#include <assert.h>
#include <string.h>

enum { SPECK_RARITY = 7 };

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

/* In narrow cells a chessboard would be mere noise. */
static bool is_odd_square(const Viewport *view, Pos cell) {
    return view->cell_size.x > 1 && (cell.x + cell.y) % 2 != 0;
}

static Shade shade_of(const Viewport *view, Pos cell, Tile tile) {
    if (tile.terrain == TERRAIN_WALL)
        return LIGHTING[tile.light].wall;
    if (tile.terrain != TERRAIN_FLOOR && tile.light != LIGHT_REMEMBERED)
        return TERRAIN_LOOKS[tile.terrain].shade;
    return is_odd_square(view, cell) ? LIGHTING[tile.light].odd_floor : LIGHTING[tile.light].floor;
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

/* A shaded wall of several rows is a block of speckled stone, with a course of bricks on its face.
 */
static void draw_stone(const Viewport *view, Pos cell, Tile tile) {
    const Rect rect = viewport_rect(view, cell);
    const Rect face = {rect.x, rect.y + rect.height - 1, rect.width, 1};
    const Pos corner = {cell.x * rect.width, cell.y * rect.height};
    for (int y = 0; y < rect.height; y++) {
        for (int x = 0; x < rect.width; x++) {
            const uint64_t noise = hash_mix(pos_pack(corner), pos_pack((Pos){x, y}));
            canvas_put(view->canvas, rect.x + x, rect.y + y,
                       noise % SPECK_RARITY == 0 ? (uint32_t) ".`'"[noise / SPECK_RARITY % 3] : ' ',
                       STYLE_WALL);
        }
    }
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
static uint32_t code_of(const Viewport *view, Pos cell, Tile tile) {
    const Canvas *canvas = view->canvas;
    if (tile.terrain != TERRAIN_FLOOR)
        return (uint32_t)TERRAINS[tile.terrain].glyph;
    const bool is_even_square = view->cell_size.x > 1 && !is_odd_square(view, cell);
    if (canvas->shaded && tile.light == LIGHT_NORMAL && (view->cell_size.y > 1 || is_even_square))
        return ' '; /* the chessboard is enough */
    if (canvas->shaded)
        return symbol_code(SYMBOL_FLOOR, canvas->unicode);
    if (canvas->plain && tile.light == LIGHT_REMEMBERED)
        return ' ';
    return tile.light == LIGHT_REMEMBERED ? symbol_code(SYMBOL_REMEMBERED_FLOOR, canvas->unicode)
                                          : (uint32_t)TERRAINS[TERRAIN_FLOOR].glyph;
}

void board_draw_tile(const Viewport *view, Pos cell, Tile tile) {
    if (!viewport_shows(view, cell))
        return;
    const bool is_shaded = view->canvas->shaded;
    const bool is_faded = tile.light == LIGHT_REMEMBERED;
    const bool is_sign = tile.terrain == TERRAIN_EXIT && is_shaded; /* its ground has its colour */
    const Style style = is_sign ? STYLE_TITLE : TERRAIN_LOOKS[tile.terrain].style;
    viewport_tint(view, cell, shade_of(view, cell, tile));
    if (tile.terrain == TERRAIN_WALL && is_shaded && view->cell_size.y > 1)
        draw_stone(view, cell, tile);
    else
        draw_pattern(view, cell, TERRAIN_LOOKS[tile.terrain].pattern, code_of(view, cell, tile),
                     is_faded && !is_shaded ? STYLE_REMEMBERED : style);
    if (tile.item)
        viewport_put(view, cell, (uint32_t)tile.item,
                     is_faded && !is_shaded ? STYLE_REMEMBERED
                                            : board_glyph_style(NULL, tile.item));
}

/* A playing piece is made of block characters, and leaves the ground showing round it. Its solid
 * parts, written here as spaces, are in reverse video. Each row starts `left` columns before the
 * glyph, and the first is `top` rows above it. */
typedef struct {
    int left, top;
    const char *rows[3];
} Piece;

static const Piece SMALL_PIECE = {1, 0, {"▐  ▌", "▝▀▀▘"}};
static const Piece LARGE_PIECE = {2, 1, {"▗▄▄▄▄▖", "▐    ▌", "▝▀▀▀▀▘"}};

static bool draws_pieces(const Viewport *view) {
    return view->cell_size.y > 1;
}

static void put_on_piece(Canvas *canvas, int x, int y, uint32_t code, Style style) {
    canvas_put(canvas, x, y, code, style);
    canvas_reverse(canvas, x, y, 1);
}

static void draw_piece(const Viewport *view, Pos cell, Style style) {
    const Piece *piece = view->cell_size.y > 2 ? &LARGE_PIECE : &SMALL_PIECE;
    const Pos centre = viewport_centre(view, cell);
    for (int row = 0; row < (int)COUNT_OF(piece->rows) && piece->rows[row]; row++) {
        Pos at = {centre.x - piece->left, centre.y - piece->top + row};
        for (Span rest = span_of(piece->rows[row]); rest.length > 0; at.x++) {
            const uint32_t code = utf8_take(&rest);
            if (code == ' ')
                put_on_piece(view->canvas, at.x, at.y, ' ', style);
            else if (view->canvas->unicode && view->canvas->shaded) /* a console may lack these */
                canvas_put(view->canvas, at.x, at.y, code, style);
        }
    }
}

/* Draws a character of an actor, `offset` columns after the middle of its cell. */
static void put_on_actor(const Viewport *view, Pos cell, int offset, uint32_t code, Style style) {
    const Pos centre = viewport_centre(view, cell);
    if (draws_pieces(view))
        put_on_piece(view->canvas, centre.x + offset, centre.y, code, style);
    else
        canvas_put(view->canvas, centre.x + offset, centre.y, code, style);
}

void board_draw_actor(const Viewport *view, Pos cell, char glyph, Style style) {
    if (!viewport_shows(view, cell))
        return;
    if (draws_pieces(view))
        draw_piece(view, cell, style);
    put_on_actor(view, cell, 0, (uint32_t)glyph, style);
}

void board_draw_glyph(const Viewport *view, Pos cell, const Rulebook *rules, char glyph,
                      bool shows_face) {
    const Terrain terrain = terrain_of_glyph((unsigned char)glyph);
    const bool is_actor = kind_of_glyph((unsigned char)glyph) != KIND_NONE;
    Tile tile = {.terrain = terrain == TERRAIN_COUNT ? TERRAIN_FLOOR : terrain,
                 .shows_face = shows_face};
    if (terrain == TERRAIN_COUNT && !is_actor)
        tile.item = glyph;
    board_draw_tile(view, cell, tile);
    if (is_actor)
        board_draw_actor(view, cell, glyph, board_glyph_style(rules, glyph));
}

void board_tag_actor(const Viewport *view, Pos cell, uint32_t code, Style style) {
    if (viewport_shows(view, cell) && view->cell_size.x > 1)
        put_on_actor(view, cell, 1, code, style);
}

void board_mark_beside(const Viewport *view, Pos cell, uint32_t code, Style style) {
    const Rect rect = viewport_rect(view, cell);
    if (viewport_shows(view, cell) && rect.width > 1)
        canvas_put(view->canvas, rect.x + rect.width - 1, rect.y, code, style);
}

/* The built-in monsters, in the order of their styles from STYLE_KIND_FIRST on. */
static const char BUILT_IN_GLYPHS[] = "coemOhwsHLRKTVNW";
enum { BUILT_IN_COUNT = sizeof BUILT_IN_GLYPHS - 1 };
static_assert((int)BUILT_IN_COUNT < (int)KIND_STYLE_COUNT, "a map's own kinds need styles too");

Style board_kind_style(const Rulebook *rules, KindId id) {
    const Kind *kind = rules ? rules->kinds[id] : NULL;
    if (kind && kind->colour != COLOUR_BY_KIND)
        return (Style)(STYLE_RED + (kind->colour - COLOUR_RED));
    if (id == KIND_PLAYER)
        return STYLE_PLAYER;
    const char *built_in = strchr(BUILT_IN_GLYPHS, kind_glyph(id));
    if (built_in)
        return (Style)(STYLE_KIND_FIRST + (built_in - BUILT_IN_GLYPHS));
    /* The map's own kinds take the remaining styles in turn, and then start again from the first.
     */
    int place = BUILT_IN_COUNT;
    for (KindId other = KIND_PLAYER + 1; rules && other < id; other++)
        place += rules->kinds[other] && !strchr(BUILT_IN_GLYPHS, kind_glyph(other));
    return (Style)(STYLE_KIND_FIRST + place % KIND_STYLE_COUNT);
}

Style board_glyph_style(const Rulebook *rules, char glyph) {
    const Terrain terrain = terrain_of_glyph((unsigned char)glyph);
    const KindId kind = kind_of_glyph((unsigned char)glyph);
    if (terrain != TERRAIN_COUNT)
        return TERRAIN_LOOKS[terrain].style;
    if (kind != KIND_NONE)
        return board_kind_style(rules, kind);
    return glyph == GLYPH_GEM ? STYLE_GEM : STYLE_POTION;
}
