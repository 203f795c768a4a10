/* Styled text, wrapped to a width, to be shown through a window that scrolls. */
#ifndef OWLBEAST_UI_WIDGETS_LINES_H
#define OWLBEAST_UI_WIDGETS_LINES_H

#include "base/buffer.h"
#include "ui/term/canvas.h"

enum { LEAD_SIZE = 48 };

/* A label at the left of a paragraph's first line, such as a key or a bullet. The whole paragraph
 * is indented by `width`. */
typedef struct {
    char text[LEAD_SIZE];
    Style style;
    int width;
} Lead;

#define NO_LEAD ((Lead){.width = 0})

typedef struct {
    Lead lead;
    Style style;
    size_t start, length;        /* in `text` */
    size_t mark_start, mark_end; /* the part to draw in reverse video, in bytes from `start` */
} Line;

/* When memory runs out, further lines are dropped without an error. */
typedef struct {
    const Canvas *canvas;
    int width;
    Line *lines;
    size_t count, capacity;
    Buffer text;
    Canvas picture; /* it covers the first lines; 0 by 0 if there is none */
} Lines;

Lines lines_start(const Canvas *canvas, int width);
/* With a blank line above it, unless it is the first. */
void lines_add_heading(Lines *lines, const char *heading);
void lines_free(Lines *lines);
Lead lead_of(const char *text, Style style, int width);
Lead lead_of_symbol(const Lines *lines, Symbol symbol, Style style);
/* Adds a paragraph; an empty one is a blank line. */
void lines_add(Lines *lines, Lead lead, Style style, const char *text);
/* Adds a paragraph of which the part `marked` is drawn in reverse video. */
void lines_add_marked(Lines *lines, Lead lead, Style style, Span text, Span marked);
/* Adds one line, which is cut and not wrapped if it is too long. */
void lines_add_whole(Lines *lines, Lead lead, Style style, Span text);
/* Starts the text with a blank picture of its full width, and returns it to be drawn on. */
Canvas *lines_add_picture(Lines *lines, int height);
/* Draws from line `*first`, which it first brings into range. True if there are more below. */
bool lines_draw(const Lines *lines, Canvas *canvas, Rect area, int *first);

#endif
