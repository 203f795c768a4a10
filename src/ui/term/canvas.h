/* A screenful of cells that views draw on. Anything drawn outside it is dropped. A control
 * character becomes `?`, so text from a file can never act on the terminal. */
#ifndef OWLBEAST_UI_TERM_CANVAS_H
#define OWLBEAST_UI_TERM_CANVAS_H

#include "base/text.h"
#include "ui/term/shade.h"

enum { CELL_MAX_CODES = 3 };

typedef struct {
    int x, y, width, height;
} Rect;

typedef struct {
    /* A character and its combining marks. All are 0 in the right half of a wide character. */
    uint32_t codes[CELL_MAX_CODES];
    Style style;
    Shade shade;
    bool reversed;
} Cell;

/* Initialise it to {0}. */
typedef struct {
    int width, height;
    bool unicode; /* if false, symbols are drawn in ASCII and other characters become `?` */
    bool shaded;  /* if false, canvas_shade does nothing */
    bool plain;   /* the user has turned shades off, so nothing need stand in for them */
    Cell *cells;
} Canvas;

/* Resizes the canvas and blanks every cell. If memory runs out, its size becomes 0 by 0. */
void canvas_reset(Canvas *canvas, int width, int height);
void canvas_free(Canvas *canvas);
/* Gives `to` the size and the cells of `from`. If memory runs out, its size becomes 0 by 0. */
void canvas_copy(Canvas *to, const Canvas *from);
bool cell_equals(const Cell *a, const Cell *b);
/* Returns NULL for a position outside the canvas. */
Cell *canvas_cell(const Canvas *canvas, int x, int y);
/* Draws one character on the shade that is there. A combining mark is added to the character on its
 * left. */
void canvas_put(Canvas *canvas, int x, int y, uint32_t code, Style style);
void canvas_symbol(Canvas *canvas, int x, int y, Symbol symbol, Style style);
/* Sets the background of an area, and leaves its characters as they are. */
void canvas_shade(Canvas *canvas, Rect area, Shade shade);
/* Puts a run of cells in reverse video. */
void canvas_reverse(Canvas *canvas, int x, int y, int width);
/* How many columns the text would take. */
int canvas_measure(const Canvas *canvas, Span text);

/* Draws a border along the edge of `outer` and blanks the inside. */
void canvas_frame(Canvas *canvas, Rect outer, const char *title);
/* These draw a dividing line, with a T at each end to join it to a border. */
void canvas_rule_across(Canvas *canvas, int x, int y, int width, const char *title);
void canvas_rule_down(Canvas *canvas, int x, int y, int height);
/* Draws a title into a border that runs from x for `width` cells. */
void canvas_title(Canvas *canvas, int x, int y, int width, const char *title);

static inline Rect rect_inset(Rect rect, int across, int down) {
    return (Rect){rect.x + across, rect.y + down, rect.width - 2 * across, rect.height - 2 * down};
}

/* A Pen writes along one row, from x up to column `end`. Text that does not fit ends in an
 * ellipsis. */
typedef struct {
    Canvas *canvas;
    int x, y, end;
} Pen;

/* A Pen for one row of an area. If the row is outside the area, the Pen writes nothing. */
Pen pen_at(Canvas *canvas, Rect area, int row);
void pen_span(Pen *pen, Style style, Span text);
void pen_text(Pen *pen, Style style, const char *format, ...) PRINTF_LIKE(3, 4);
/* Writes right-aligned text, and moves `end` to one space before it. */
void pen_right(Pen *pen, Style style, const char *format, ...) PRINTF_LIKE(3, 4);
void pen_symbol(Pen *pen, Style style, Symbol symbol);

#endif
