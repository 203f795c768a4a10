/* Writes canvases as an SVG picture. Each later frame paints over the cells that have changed. */
#include "ui/term/svg.h"

#include "base/array.h"

#include <inttypes.h>
#include <string.h>

/* In pixels. Monospace fonts are 0.6 times as wide as their size, so a character fills a column. */
enum { COLUMN = 12, ROW = 24, FONT_SIZE = 20, BASELINE = 19, MARGIN = 12, LANE = 3, LANES = 3 };
enum { DARK_PAPER = 0x101010, DARK_INK = 0xD0D0D0, LIGHT_PAPER = 0xFFFFFF, LIGHT_INK = 0x000000 };
/* Changes in a row that are this close are painted together, which keeps most words whole. */
enum { GAP_TO_BRIDGE = 4 };

/* Colours are 0xRRGGBB. */
typedef struct {
    int ink, paper;
    bool bold;
} Paint;

static int page_colour(const Svg *svg) {
    return svg->theme == THEME_LIGHT ? LIGHT_PAPER : DARK_PAPER;
}

static Paint paint_of(const Svg *svg, const Cell *cell) {
    const ColourPair pair =
        cell->shade == SHADE_NONE
            ? (ColourPair){style_colour(cell->style, svg->theme, true), COLOUR_DEFAULT}
            : shade_colours(cell->shade, cell->style, svg->theme);
    const int plain_ink = svg->theme == THEME_LIGHT ? LIGHT_INK : DARK_INK;
    const int ink = pair.foreground == COLOUR_DEFAULT ? plain_ink : style_rgb(pair.foreground);
    const int paper =
        pair.background == COLOUR_DEFAULT ? page_colour(svg) : style_rgb(pair.background);
    const bool bold = LOOKS[cell->style].bold;
    return cell->reversed ? (Paint){paper, ink, bold} : (Paint){ink, paper, bold};
}

/* XML has no way at all to write a control character, or the last two codes of the first plane. */
static void add_character(Buffer *out, uint32_t code) {
    char bytes[UTF8_MAX_BYTES + 1] = "";
    utf8_encode(code < ' ' || code == 0xFFFE || code == 0xFFFF ? '?' : code, bytes);
    buffer_add(out, code == '&' ? "&amp;" : code == '<' ? "&lt;" : code == '>' ? "&gt;" : bytes);
}

void svg_begin(Svg *svg, const Canvas *first, const char *title) {
    const int width = first->width * COLUMN + 2 * MARGIN;
    const int height = first->height * ROW + 2 * MARGIN;
    canvas_copy(&svg->shown, first);
    svg->out->failed |= !svg->shown.cells;
    buffer_printf(svg->out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                  "viewBox=\"%d %d %d %d\" role=\"img\" font-size=\"%d\" "
                  "font-family=\"'DejaVu Sans Mono', Menlo, Consolas, monospace\" "
                  "style=\"font-variant-ligatures:none\" shape-rendering=\"crispEdges\">\n<title>",
                  width, height, -MARGIN, -MARGIN, width, height, FONT_SIZE);
    for (Span rest = span_of(title); rest.length > 0;)
        add_character(svg->out, utf8_take(&rest));
    buffer_printf(svg->out,
                  "</title>\n<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#%06x\"/>\n",
                  -MARGIN, -MARGIN, width, height, (unsigned)page_colour(svg));
}

/* A stretch of one row of the latest frame, from column `x` up to `end`. */
typedef struct {
    int x, end, y;
} Run;

static const Cell *cell_at(const Svg *svg, int x, int y) {
    return canvas_cell(&svg->shown, x, y);
}

/* Cells of the page's own colour need painting only if they have something to cover. */
static void add_ground(Svg *svg, Run run, bool must_cover) {
    for (int x = run.x, next = x; x < run.end; x = next) {
        const int paper = paint_of(svg, cell_at(svg, x, run.y)).paper;
        while (next < run.end && paint_of(svg, cell_at(svg, next, run.y)).paper == paper)
            next++;
        if (must_cover || paper != page_colour(svg))
            buffer_printf(svg->out, "<path d=\"M%d %dh%dv%dH%dz\" fill=\"#%06x\"/>", x * COLUMN,
                          run.y * ROW, (next - x) * COLUMN, ROW, x * COLUMN, (unsigned)paper);
    }
}

static bool is_blank(const Cell *cell) {
    return cell->codes[0] == ' ' && !cell->codes[1];
}

/* Which quarters of a cell a block character fills: 1 and 2 at the top, and 4 and 8 below. It is 0
 * for any other character. */
static unsigned quarters_of(const Cell *cell) {
    static const uint32_t blocks[] = {0x2598, 0x259D, 0x2580, 0x2596, 0x258C,
                                      0x259E, 0x259B, 0x2597, 0x259A, 0x2590,
                                      0x259C, 0x2584, 0x2599, 0x259F, 0x2588};
    for (unsigned i = 0; i < COUNT_OF(blocks); i++)
        if (cell->codes[0] == blocks[i])
            return i + 1;
    return 0;
}

/* A font's blocks do not quite fill their cells, and would leave seams, so these are shapes. */
static void add_block(Svg *svg, int x, int y) {
    const Cell *cell = cell_at(svg, x, y);
    buffer_printf(svg->out, "<path fill=\"#%06x\" d=\"", (unsigned)paint_of(svg, cell).ink);
    for (int quarter = 0; quarter < 4; quarter++)
        if (quarters_of(cell) & 1U << quarter)
            buffer_printf(svg->out, "M%d %dh%dv%dh-%dz", x * COLUMN + quarter % 2 * COLUMN / 2,
                          y * ROW + quarter / 2 * ROW / 2, COLUMN / 2, ROW / 2, COLUMN / 2);
    buffer_add(svg->out, "\"/>");
}

/* Where the text that begins a run ends: at its last character of the same colour and weight. Two
 * spaces in a row end it too, because viewers would draw them as one. */
static int end_of_text(const Svg *svg, Run run) {
    const Paint first = paint_of(svg, cell_at(svg, run.x, run.y));
    int end = run.x + 1;
    for (int x = end; x < run.end && x <= end + 1; x++) {
        const Cell *cell = cell_at(svg, x, run.y);
        const Paint paint = paint_of(svg, cell);
        if (quarters_of(cell) ||
            (!is_blank(cell) && (paint.ink != first.ink || paint.bold != first.bold)))
            break;
        end = is_blank(cell) ? end : x + 1;
    }
    return end;
}

/* `textLength` keeps the columns true in a font of any width. */
static void add_text(Svg *svg, Run run) {
    const Paint paint = paint_of(svg, cell_at(svg, run.x, run.y));
    buffer_printf(svg->out, "<text x=\"%d\" y=\"%d\" fill=\"#%06x\"%s", run.x * COLUMN,
                  run.y * ROW + BASELINE, (unsigned)paint.ink,
                  paint.bold ? " font-weight=\"bold\"" : "");
    if (run.end > run.x + 1)
        buffer_printf(svg->out, " textLength=\"%d\"", (run.end - run.x) * COLUMN);
    buffer_add_char(svg->out, '>');
    for (int x = run.x; x < run.end; x++)
        for (size_t i = 0; i < CELL_MAX_CODES && cell_at(svg, x, run.y)->codes[i]; i++)
            add_character(svg->out, cell_at(svg, x, run.y)->codes[i]);
    buffer_add(svg->out, "</text>");
}

static void add_glyphs(Svg *svg, Run run) {
    while (run.x < run.end) {
        const Cell *cell = cell_at(svg, run.x, run.y);
        const bool is_text = !is_blank(cell) && !quarters_of(cell);
        const int end = is_text ? end_of_text(svg, run) : run.x + 1;
        if (is_text)
            add_text(svg, (Run){run.x, end, run.y});
        else if (quarters_of(cell))
            add_block(svg, run.x, run.y);
        run.x = end;
    }
    buffer_add_char(svg->out, '\n');
}

void svg_ground(Svg *svg) {
    for (int y = 0; y < svg->shown.height; y++)
        add_ground(svg, (Run){0, svg->shown.width, y}, false);
    buffer_add_char(svg->out, '\n');
}

void svg_glyphs(Svg *svg) {
    for (int y = 0; y < svg->shown.height; y++)
        add_glyphs(svg, (Run){0, svg->shown.width, y});
}

/* The next changed stretch of a row, from column `x` on. It never holds half of a wide character.
 */
static Run next_change(const Svg *svg, const Canvas *canvas, int x, int y) {
    Run run = {x, x, y};
    for (; x < canvas->width && (run.x == run.end || x < run.end + GAP_TO_BRIDGE); x++) {
        const Cell *cell = canvas_cell(canvas, x, y);
        const bool is_right_half = cell->codes[0] == 0;
        if (cell_equals(cell, cell_at(svg, x, y)) && !(is_right_half && x == run.end))
            continue;
        run.x = run.x == run.end ? x - is_right_half : run.x;
        run.end = x + 1;
    }
    return run;
}

void svg_frame(Svg *svg, const Canvas *canvas, uint64_t at_ms, uint64_t loop_ms) {
    enum { BILLION = 1000000000 };
    if (!svg->shown.cells)
        return;
    buffer_printf(svg->out,
                  "<g display=\"none\"><animate attributeName=\"display\" values=\"none;inline\" "
                  "keyTimes=\"0;0.%09" PRIu64 "\" dur=\"%" PRIu64
                  "ms\" calcMode=\"discrete\" repeatCount=\"indefinite\"/>\n",
                  at_ms * BILLION / loop_ms, loop_ms);
    for (int y = 0; y < canvas->height; y++) {
        for (Run run = next_change(svg, canvas, 0, y); run.x < run.end;
             run = next_change(svg, canvas, run.end, y)) {
            memcpy(canvas_cell(&svg->shown, run.x, y), canvas_cell(canvas, run.x, y),
                   (size_t)(run.end - run.x) * sizeof(Cell));
            add_ground(svg, run, true);
            add_glyphs(svg, run);
        }
    }
    buffer_add(svg->out, "</g>\n");
}

void svg_end(Svg *svg) {
    buffer_add(svg->out, "</svg>\n");
    canvas_free(&svg->shown);
}

void svg_line_to(Svg *svg, Rect area, unsigned lane) {
    const int shift = ((int)((lane + 1) % LANES) - 1) * LANE;
    buffer_printf(svg->out, "%s%d,%d", svg->is_in_line ? " " : "<polyline points=\"",
                  (2 * area.x + area.width) * COLUMN / 2 + shift,
                  (2 * area.y + area.height) * ROW / 2 + shift / 2);
    svg->is_in_line = true;
}

void svg_line_end(Svg *svg, Style style) {
    if (svg->is_in_line)
        buffer_printf(svg->out,
                      "\" fill=\"none\" stroke=\"#%06x\" stroke-width=\"3\" opacity=\"0.55\" "
                      "stroke-linejoin=\"round\" stroke-linecap=\"round\" "
                      "shape-rendering=\"auto\"/>\n",
                      (unsigned)paint_of(svg, &(Cell){.style = style}).ink);
    svg->is_in_line = false;
}
