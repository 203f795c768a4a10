/* The part of a map that is on screen, and the size at which its cells are drawn.
 *
 * A view draws in layers: the terrain first (board.h), then tints, glyphs and labels in any order.
 * Each layer leaves the others alone. All the functions ignore a cell that is not shown. */
#ifndef OWLBEAST_UI_WIDGETS_VIEWPORT_H
#define OWLBEAST_UI_WIDGETS_VIEWPORT_H

#include "grid/pos.h"
#include "ui/term/canvas.h"
#include "ui/term/preferences.h"

/* What a screen keeps between frames. */
typedef struct {
    Pos corner;       /* the map cell at the top left, if the map scrolls */
    CellSize chosen;  /* by the user */
    CellSize fitting; /* what CELLS_AUTO stood for in the last frame */
} Camera;

typedef struct {
    Canvas *canvas;
    Rect area;       /* on the canvas, inside a border */
    Pos cell_size;   /* in columns and rows */
    Pos origin;      /* where on the canvas the cell `first` begins */
    Pos size;        /* of the map */
    Pos first, last; /* the map cells shown, inclusive */
} Viewport;

Camera camera_start(CellSize chosen);
/* The size in use, which is never CELLS_AUTO. */
CellSize camera_cells(const Camera *camera);
/* Chooses the next larger size, and after the largest the smallest. Coming round to the size that
 * fits goes back to CELLS_AUTO. Writes a sentence about the new size. */
void camera_zoom(Camera *camera, char *message, size_t size);
/* The largest cells with which the whole map fits in the area. If it must scroll, they are square
 * if its width still fits, and otherwise narrow. */
CellSize viewport_fit(Rect area, Pos map_size);
/* A cell's columns and rows, at any size but CELLS_AUTO. */
Pos viewport_cell_size(CellSize cells);

/* Set `camera->fitting` first. The camera moves only when `focus` nears an edge, and then far
 * enough to centre it. One large jump sends fewer bytes to the terminal than many small ones. */
Viewport viewport_follow(Canvas *canvas, Rect area, Pos size, Pos focus, Camera *camera);
/* Marks each side of the border beyond which the map goes on. */
void viewport_mark_edges(const Viewport *view);

bool viewport_shows(const Viewport *view, Pos cell);
/* The part of the canvas that a cell covers. */
Rect viewport_rect(const Viewport *view, Pos cell);
/* The place on the canvas of a cell's glyph, which is at its middle or just above and left of it.
 */
Pos viewport_centre(const Viewport *view, Pos cell);

/* Draws a cell's glyph, in place of the one that was there. */
void viewport_put(const Viewport *view, Pos cell, uint32_t code, Style style);
/* Whether the cell's glyph is plain ground, which a mark may replace without hiding anything. */
bool viewport_is_bare(const Viewport *view, Pos cell);
/* Colours the ground of a whole cell. It shows only if canvas->shaded is set. */
void viewport_tint(const Viewport *view, Pos cell, Shade shade);
/* How many columns a label in this cell may take. In cells of several rows, that is the whole of
 * the bottom row. In lower cells a label may cover bare ground, but never an actor, an item, spikes
 * or an exit. That leaves it 1 column beside such a glyph in square cells, and none in narrow ones.
 */
int viewport_label_room(const Viewport *view, Pos cell);
/* Draws a short text in a cell. If there is no room for all of it, draws nothing and returns false,
 * so that the caller can try a shorter one. */
bool viewport_label(const Viewport *view, Pos cell, Style style, const char *text);
/* Marks a cell as the one that is selected or under the cursor. Draw it last. */
void viewport_highlight(const Viewport *view, Pos cell);

#endif
