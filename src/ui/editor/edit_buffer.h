/* A grid being edited, with undo and redo. Each step stores only the cells that it changed. */
#ifndef OWLBEAST_UI_EDITOR_EDIT_BUFFER_H
#define OWLBEAST_UI_EDITOR_EDIT_BUFFER_H

#include "load/format/glyph_grid.h"

typedef enum { SHAPE_LINE, SHAPE_BOX, SHAPE_FILLED_BOX } Shape;

typedef void ShapeVisitor(void *context, Pos cell);

/* Visits each cell of a shape. A line takes no diagonal step, so a wall drawn with it is sealed. */
void shape_visit(Shape shape, Pos from, Pos to, ShapeVisitor *visit, void *context);

/* Undo and redo are one operation: exchange the stored glyph with the one in the grid. */
typedef struct {
    Pos cell;
    char glyph;
} CellSwap;

typedef struct {
    size_t end;      /* the index after its last swap; its first is where the step before ends */
    GlyphGrid whole; /* has cells only if the step replaces the whole grid, as a resize does */
    uint64_t serial;
} EditStep;

/* Starts as {0} apart from `glyphs`, which it owns. The first `done` steps are in effect, and any
 * after those can be redone. */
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

/* These three return false, with nothing changed, when memory runs out. There is only one player,
 * so painting '@' puts it at `to` alone and turns the old one into floor. */
bool edit_buffer_paint(EditBuffer *buffer, Shape shape, Pos from, Pos to, char glyph);
/* Takes ownership of the grid if it succeeds. */
bool edit_buffer_replace(EditBuffer *buffer, GlyphGrid glyphs);
/* Keeps the top left. A wall along the right or bottom edge moves with that edge. */
bool edit_buffer_resize(EditBuffer *buffer, size_t width, size_t height, Report *report);

/* False if there is nothing to undo or redo. */
bool edit_buffer_undo(EditBuffer *buffer);
bool edit_buffer_redo(EditBuffer *buffer);

#endif
