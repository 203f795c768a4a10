/* A screenful of cells that views draw on. */
#include "ui/term/canvas.h"

#include "base/int.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { PEN_TEXT_SIZE = 1024 };

static const Cell BLANK = {.codes = {' '}};

void canvas_reset(Canvas *canvas, int width, int height) {
    const size_t count = (size_t)width * (size_t)height;
    if (width != canvas->width || height != canvas->height) {
        free(canvas->cells);
        canvas->cells = calloc(count + 1, sizeof(Cell));
    }
    canvas->width = canvas->cells ? width : 0;
    canvas->height = canvas->cells ? height : 0;
    for (size_t i = 0; canvas->cells && i < count; i++)
        canvas->cells[i] = BLANK;
}

void canvas_copy(Canvas *to, const Canvas *from) {
    canvas_reset(to, from->width, from->height);
    if (to->cells && from->cells)
        memcpy(to->cells, from->cells, (size_t)to->width * (size_t)to->height * sizeof *to->cells);
}

bool cell_equals(const Cell *a, const Cell *b) {
    return memcmp(a->codes, b->codes, sizeof a->codes) == 0 && a->style == b->style &&
           a->shade == b->shade && a->reversed == b->reversed;
}

void canvas_free(Canvas *canvas) {
    free(canvas->cells);
    *canvas = (Canvas){0};
}

Cell *canvas_cell(const Canvas *canvas, int x, int y) {
    if (x < 0 || y < 0 || x >= canvas->width || y >= canvas->height)
        return NULL;
    return &canvas->cells[(size_t)y * (size_t)canvas->width + (size_t)x];
}

/* Replaces a character that cannot be shown with '?'. Returns the character's width in columns. */
static int make_showable(const Canvas *canvas, uint32_t *code) {
    if (*code >= ' ' && *code <= '~')
        return 1;
    const int width = text_is_control(*code) || !canvas->unicode ? -1 : wcwidth((wchar_t)*code);
    if (width < 0)
        *code = '?';
    return width < 0 ? 1 : width;
}

/* Writing over half of a wide character blanks the other half. */
static void set_cell(Canvas *canvas, int x, int y, Cell value) {
    Cell *cell = canvas_cell(canvas, x, y);
    Cell *after = canvas_cell(canvas, x + 1, y);
    if (!cell)
        return;
    if (cell->codes[0] == 0 && x > 0)
        cell[-1] = BLANK;
    if (after && after->codes[0] == 0)
        *after = BLANK;
    value.shade = cell->shade;
    *cell = value;
}

void canvas_put(Canvas *canvas, int x, int y, uint32_t code, Style style) {
    const int width = make_showable(canvas, &code);
    if (width == 0) {
        Cell *base = canvas_cell(canvas, x - 1, y);
        base = base && base->codes[0] == 0 ? base - 1 : base;
        for (size_t i = 1; base && code && i < CELL_MAX_CODES; i++) {
            if (base->codes[i] == 0) {
                base->codes[i] = code;
                return;
            }
        }
    } else if (x >= 0 && x + width <= canvas->width) {
        set_cell(canvas, x, y, (Cell){.codes = {code}, .style = style});
        if (width == 2)
            set_cell(canvas, x + 1, y, (Cell){.style = style});
    }
}

void canvas_symbol(Canvas *canvas, int x, int y, Symbol symbol, Style style) {
    canvas_put(canvas, x, y, symbol_code(symbol, canvas->unicode), style);
}

void canvas_shade(Canvas *canvas, Rect area, Shade shade) {
    for (int y = area.y; canvas->shaded && y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            Cell *cell = canvas_cell(canvas, x, y);
            if (cell)
                cell->shade = shade;
        }
    }
}

void canvas_reverse(Canvas *canvas, int x, int y, int width) {
    for (int i = 0; i < width; i++) {
        Cell *cell = canvas_cell(canvas, x + i, y);
        if (cell)
            cell->reversed = true;
    }
}

int canvas_measure(const Canvas *canvas, Span text) {
    int columns = 0;
    while (text.length > 0) {
        uint32_t code = utf8_take(&text);
        columns += make_showable(canvas, &code);
    }
    return columns;
}

static void draw_across(Canvas *canvas, int x, int y, int width, Symbol first, Symbol last) {
    for (int i = 0; i < width; i++)
        canvas_symbol(canvas, x + i, y,
                      i == 0           ? first
                      : i == width - 1 ? last
                                       : SYMBOL_ACROSS,
                      STYLE_DIM);
}

void canvas_title(Canvas *canvas, int x, int y, int width, const char *title) {
    if (!title[0])
        return;
    Pen pen = {canvas, x + 2, y, x + width - 3};
    pen_text(&pen, STYLE_TITLE, " %s", title);
    canvas_put(canvas, pen.x, y, ' ', STYLE_PLAIN);
}

void canvas_frame(Canvas *canvas, Rect outer, const char *title) {
    canvas_shade(canvas, outer, SHADE_NONE);
    for (int y = outer.y + 1; y < outer.y + outer.height - 1; y++) {
        for (int x = outer.x + 1; x < outer.x + outer.width - 1; x++)
            set_cell(canvas, x, y, BLANK);
        canvas_symbol(canvas, outer.x, y, SYMBOL_DOWN, STYLE_DIM);
        canvas_symbol(canvas, outer.x + outer.width - 1, y, SYMBOL_DOWN, STYLE_DIM);
    }
    draw_across(canvas, outer.x, outer.y, outer.width, SYMBOL_TOP_LEFT, SYMBOL_TOP_RIGHT);
    draw_across(canvas, outer.x, outer.y + outer.height - 1, outer.width, SYMBOL_BOTTOM_LEFT,
                SYMBOL_BOTTOM_RIGHT);
    canvas_title(canvas, outer.x, outer.y, outer.width, title);
}

void canvas_rule_across(Canvas *canvas, int x, int y, int width, const char *title) {
    draw_across(canvas, x, y, width, SYMBOL_TEE_LEFT, SYMBOL_TEE_RIGHT);
    canvas_title(canvas, x, y, width, title);
}

void canvas_rule_down(Canvas *canvas, int x, int y, int height) {
    for (int i = 0; i < height; i++)
        canvas_symbol(canvas, x, y + i,
                      i == 0            ? SYMBOL_TEE_TOP
                      : i == height - 1 ? SYMBOL_TEE_BOTTOM
                                        : SYMBOL_DOWN,
                      STYLE_DIM);
}

Pen pen_at(Canvas *canvas, Rect area, int row) {
    const bool inside = row >= 0 && row < area.height;
    return (Pen){canvas, area.x, area.y + row, area.x + (inside ? area.width : 0)};
}

void pen_span(Pen *pen, Style style, Span text) {
    const bool cut = pen->x + canvas_measure(pen->canvas, text) > pen->end;
    while (text.length > 0) {
        uint32_t code = utf8_take(&text);
        const int width = make_showable(pen->canvas, &code);
        if (pen->x + width > pen->end - cut)
            break;
        canvas_put(pen->canvas, pen->x, pen->y, code, style);
        pen->x += width;
    }
    if (cut) {
        pen_symbol(pen, style, SYMBOL_ELLIPSIS);
        pen->end = int_min(pen->end, pen->x);
    }
}

void pen_text(Pen *pen, Style style, const char *format, ...) {
    char text[PEN_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    pen_span(pen, style, span_of(text));
}

void pen_right(Pen *pen, Style style, const char *format, ...) {
    char text[PEN_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    Pen right = *pen;
    right.x = int_max(pen->x, pen->end - canvas_measure(pen->canvas, span_of(text)));
    pen->end = right.x - 1;
    pen_span(&right, style, span_of(text));
}

void pen_symbol(Pen *pen, Style style, Symbol symbol) {
    if (pen->x < pen->end)
        canvas_symbol(pen->canvas, pen->x++, pen->y, symbol, style);
}
