/* A grid being edited, with undo and redo. A step costs the cells that it changed. */
#ifndef OWLBEAST_UI_EDITOR_EDIT_BUFFER_H
#define OWLBEAST_UI_EDITOR_EDIT_BUFFER_H

#include "load/format/glyph_grid.h"

typedef enum { SHAPE_LINE, SHAPE_BOX, SHAPE_FILLED_BOX } Shape;

typedef void ShapeVisitor(void *context, Pos cell);

/* Visits each cell of a shape. A line takes no diagonal step, so a wall drawn with it is sealed. */
void shape_visit(Shape shape, Pos from, Pos to, ShapeVisitor *visit, void *context);

/* Doing and undoing are the same: swap what is kept with what is in the grid. */
typedef struct {
    Pos cell;
    char glyph;
} CellSwap;

typedef struct {
    size_t end;      /* of its swaps */
    GlyphGrid whole; /* if it swaps the whole grid */
    uint64_t serial;
} EditStep;

/* Starts as {0} but for the grid, which it owns. */
typedef struct {
    GlyphGrid glyphs;
    CellSwap *swaps;
    size_t swap_count, swap_capacity;
    EditStep *steps;
    size_t done, step_count, step_capacity;
    uint64_t last_serial;
} EditBuffer;

void edit_buffer_free(EditBuffer *buffer);
/* The same number whenever undo or redo comes back to the same state. 0 at first. */
uint64_t edit_buffer_version(const EditBuffer *buffer);

/* These are false, with nothing changed, when memory runs out. An '@' goes to `to` alone, and any
 * other '@' becomes floor. */
bool edit_buffer_paint(EditBuffer *buffer, Shape shape, Pos from, Pos to, char glyph);
/* Takes ownership of the grid if it succeeds. */
bool edit_buffer_replace(EditBuffer *buffer, GlyphGrid glyphs);
/* Keeps the top left. A wall along the right or bottom edge moves with that edge. */
bool edit_buffer_resize(EditBuffer *buffer, size_t width, size_t height, Report *report);

/* False if there is nothing to undo or redo. */
bool edit_buffer_undo(EditBuffer *buffer);
bool edit_buffer_redo(EditBuffer *buffer);

#endif
