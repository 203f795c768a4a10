/* Draws the first screen of help, which is all that a newcomer needs to play. */
#include "base/array.h"
#include "ui/view/view.h"

/* Four blocks, two abreast if there is room. Together they fill an 80x24 window. */
enum { BLOCK_WIDTH = 36, BLOCK_HEIGHT = 10, BLOCK_GAP = 3, BLOCK_COUNT = 4 };
enum { SKETCH_HEIGHT = 3, SKETCH_COLUMNS = 9 }; /* a small map, with the gap after it */

typedef struct {
    Canvas *canvas;
    Rect area; /* below the block's heading */
    const Keymap *keymap;
    Moves moves;
} Block;

/* Draws wrapped text from a row down, `indent` columns in. */
static void draw_text(const Block *block, int row, int indent, const char *text) {
    const Rect area = block->area;
    Lines lines = lines_start(block->canvas, area.width - indent);
    lines_add(&lines, NO_LEAD, STYLE_PLAIN, text);
    lines_draw(&lines, block->canvas,
               (Rect){area.x + indent, area.y + row, area.width - indent, area.height - row},
               &(int){0});
    lines_free(&lines);
}

static void draw_key(const Block *block, int row, const char *key, const char *does) {
    Pen pen = pen_at(block->canvas, block->area, row);
    keys_draw_label(block->keymap, key, &pen);
    pen_text(&pen, STYLE_PLAIN, " %s", does);
}

/* Draws glyphs as the board would, in square cells. `rows` has `size.x` glyphs for each row. */
static Viewport draw_sketch(Canvas *canvas, Pos at, Pos size, const char *rows) {
    Camera camera = camera_start(CELLS_SQUARE);
    const Viewport view =
        viewport_follow(canvas, (Rect){at.x, at.y, 2 * size.x, size.y}, size, at, &camera);
    for (Pos cell = {0, 0}; cell.y < size.y; cell.y++)
        for (cell.x = 0; cell.x < size.x; cell.x++)
            board_draw_glyph(&view, cell, NULL, *rows++, false);
    return view;
}

static void draw_glyphs(const Block *block) {
    static const struct {
        const char *glyph, *meaning;
    } legend[] = {{"@", "you"},
                  {"c", "a monster, like any letter"},
                  {">", "the exit"},
                  {"$!", "a gem; a healing potion"},
                  {"#~", "wall; water: both stop you"},
                  {"+\"", "door; grass: both block sight"},
                  {"^", "spikes, which hurt anyone"}};
    for (int row = 0; row < (int)COUNT_OF(legend); row++) {
        const Pos size = {(int32_t)span_of(legend[row].glyph).length, 1};
        draw_sketch(block->canvas, (Pos){block->area.x, block->area.y + row}, size,
                    legend[row].glyph);
        draw_text(block, row, 5, legend[row].meaning);
    }
    Pen pen = pen_at(block->canvas, block->area, (int)COUNT_OF(legend));
    pen_symbol(&pen, STYLE_TITLE, SYMBOL_GATE);
    pen_text(&pen, STYLE_PLAIN, "    in a bar: its ways change here");
}

static void draw_moving(const Block *block) {
    static const char *const letters[] = {"y", "k", "u", "h", ".", "l", "b", "j", "n"};
    for (Direction way = DIR_NW; way < DIR_COUNT; way++) {
        Pen pen = pen_at(block->canvas, block->area, (int)way / 3);
        if (block->moves.four_way && direction_is_diagonal(way))
            continue;
        pen.x += (int)way % 3 * 2;
        Pen digit = {pen.canvas, pen.x + SKETCH_COLUMNS, pen.y, pen.end};
        pen.end = pen.x + 1;
        keys_draw_label(block->keymap, letters[way], &pen);
        pen_text(&digit, STYLE_KEY, "%c", "789456123"[way]);
    }
    draw_text(block, 1, SKETCH_COLUMNS - 3, "or");
    draw_text(block, 1, 2 * SKETCH_COLUMNS - 3, "or the arrows");
    draw_text(block, SKETCH_HEIGHT + 1, 0,
              "The key in the middle waits a turn. Nothing moves until you do. You go first, and "
              "then each monster.");
}

static void draw_hitting(const Block *block) {
    draw_sketch(block->canvas, (Pos){block->area.x, block->area.y}, (Pos){4, SKETCH_HEIGHT},
                "...."
                ".@c."
                "....");
    draw_text(block, 0, SKETCH_COLUMNS + 1,
              "Walk into a monster to hit it. Let it step up to you, and you strike first.");
    draw_key(block, SKETCH_HEIGHT + 1, "i", "tells how each monster behaves");
    draw_key(block, SKETCH_HEIGHT + 2, "x", "looks at any cell");
    draw_key(block, SKETCH_HEIGHT + 3, "[", "takes a move back");
}

static void draw_corners(const Block *block) {
    const Viewport view =
        draw_sketch(block->canvas, (Pos){block->area.x, block->area.y}, (Pos){4, SKETCH_HEIGHT},
                    "...."
                    ".@##"
                    "..##");
    const bool may_cut = block->moves.cut_corners && !block->moves.four_way;
    viewport_tint(&view, (Pos){2, 0}, may_cut ? SHADE_SAFE : SHADE_DANGER);
    viewport_put(&view, (Pos){2, 0},
                 symbol_code(may_cut ? SYMBOL_ROUTE : SYMBOL_CROSS, block->canvas->unicode),
                 STYLE_TITLE);
    draw_text(block, 0, SKETCH_COLUMNS + 1,
              block->moves.four_way ? "On this map nobody steps or hits on a diagonal."
              : may_cut             ? "On this map anyone may step or hit diagonally past a corner."
                        : "You cannot step or hit diagonally past a corner of wall or water. Nor "
                          "can a monster, so a corner is a shield.");
    draw_text(block, SKETCH_HEIGHT + 3, 0,
              "\"n se: lose 10\" under the log is the cost of going north or south-east.");
}

void view_add_primer(const Keymap *keymap, Moves moves, Lines *lines) {
    static const struct {
        const char *heading;
        void (*draw)(const Block *block);
    } blocks[BLOCK_COUNT] = {{"Moving", draw_moving},
                             {"On the map", draw_glyphs},
                             {"Hitting", draw_hitting},
                             {"Corners", draw_corners}};
    const int abreast = lines->width >= 2 * BLOCK_WIDTH + BLOCK_GAP ? 2 : 1;
    Canvas *canvas = lines_add_picture(lines, BLOCK_COUNT / abreast * BLOCK_HEIGHT - 1);
    for (int i = 0; i < BLOCK_COUNT; i++) {
        const Pos at = {i % abreast * (BLOCK_WIDTH + BLOCK_GAP), i / abreast * BLOCK_HEIGHT};
        Pen pen = {canvas, at.x, at.y, at.x + BLOCK_WIDTH};
        pen_text(&pen, STYLE_TITLE, "%s", blocks[i].heading);
        blocks[i].draw(
            &(Block){canvas, {at.x, at.y + 1, BLOCK_WIDTH, BLOCK_HEIGHT - 1}, keymap, moves});
    }
}
