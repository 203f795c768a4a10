/* A screenful of cells that views draw on. Whatever falls outside is dropped, and no control
 * character can be put on it. */
#ifndef OWLBEAST_UI_TERM_CANVAS_H
#define OWLBEAST_UI_TERM_CANVAS_H

#include "base/text.h"
#include "ui/term/style.h"

enum { CELL_MAX_CODES = 3 };

typedef struct {
    int x, y, width, height;
} Rect;

typedef struct {
    /* A character and its combining marks. All 0 in the right half of a wide character. */
    uint32_t codes[CELL_MAX_CODES];
    Style style;
    bool reversed;
} Cell;

/* Starts as {0}. */
typedef struct {
    int width, height;
    bool unicode;
    Cell *cells;
} Canvas;

/* Blanks it at a size. When memory runs out its size is 0 by 0. */
void canvas_reset(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);
/* NULL outside. */
Cell *canvas_cell(const Canvas *canvas, int x, int y);
void canvas_put(Canvas *canvas, int x, int y, uint32_t code, Style style);
void canvas_symbol(Canvas *canvas, int x, int y, Symbol symbol, Style style);
void canvas_reverse(Canvas *canvas, int x, int y, int width);
/* Columns that text would take. */
int canvas_measure(const Canvas *canvas, Span text);

/* Draws a border along the edge of `outer` and blanks the inside. */
void canvas_frame(Canvas *canvas, Rect outer, const char *title);
/* Lines that join the borders at their ends. */
void canvas_rule_across(Canvas *canvas, int x, int y, int width, const char *title);
void canvas_rule_down(Canvas *canvas, int x, int y, int height);
/* A title set into a border that runs from x for `width` cells. */
void canvas_title(Canvas *canvas, int x, int y, int width, const char *title);

static inline Rect rect_inset(Rect rect, int across, int down) {
    return (Rect){rect.x + across, rect.y + down, rect.width - 2 * across, rect.height - 2 * down};
}

/* Writes along one row, up to `end`. Text that does not fit ends in an ellipsis. */
typedef struct {
    Canvas *canvas;
    int x, y, end;
} Pen;

Pen pen_at(Canvas *canvas, Rect area, int row);
void pen_span(Pen *pen, Style style, Span text);
void pen_text(Pen *pen, Style style, const char *format, ...) PRINTF_LIKE(3, 4);
/* Writes against the right end instead, and moves `end` in past the text and a space. */
void pen_right(Pen *pen, Style style, const char *format, ...) PRINTF_LIKE(3, 4);
void pen_symbol(Pen *pen, Style style, Symbol symbol);

#endif
