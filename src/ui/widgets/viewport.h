/* The part of a map that is on screen. */
#ifndef OWLBEAST_UI_WIDGETS_VIEWPORT_H
#define OWLBEAST_UI_WIDGETS_VIEWPORT_H

#include "grid/pos.h"
#include "ui/term/canvas.h"

typedef struct {
    Canvas *canvas;
    Rect area;       /* on the canvas, inside a border */
    Pos camera;      /* the map cell at its top left; negative where a small map is centred */
    Pos size;        /* of the map */
    Pos first, last; /* the map cells shown, inclusive */
} Viewport;

/* Moves `camera` only when `focus` nears an edge, and then far enough to centre it. One large jump
 * sends fewer bytes to the terminal than many small ones. */
Viewport viewport_follow(Canvas *canvas, Rect area, Pos size, Pos focus, Pos *camera);
/* These two ignore a cell that is not shown. */
void viewport_put(const Viewport *view, Pos cell, uint32_t code, Style style);
void viewport_reverse(const Viewport *view, Pos cell);
/* Marks each side of the border beyond which the map goes on. */
void viewport_mark_edges(const Viewport *view);
/* The style in which to draw a glyph of a map file. Every monster is drawn as idle. */
Style viewport_style_of(char glyph);

#endif
