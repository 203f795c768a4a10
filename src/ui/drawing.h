/* A sketch being edited, with undo and redo. A step costs the cells that it changed. */
#ifndef OWLBEAST_UI_DRAWING_H
#define OWLBEAST_UI_DRAWING_H

#include "load/sketch.h"

typedef enum { SHAPE_LINE, SHAPE_BOX, SHAPE_FILLED_BOX } Shape;

typedef void ShapeVisitor(void *context, Pos cell);

/* Visits each cell of a shape. A line takes no diagonal step, so a wall drawn with it is sealed. */
void shape_visit(Shape shape, Pos from, Pos to, ShapeVisitor *visit, void *context);

/* Doing and undoing are the same: swap what is kept with what is in the sketch. */
typedef struct {
    Pos cell;
    char glyph;
} CellSwap;

typedef struct {
    size_t end;   /* of its swaps */
    Sketch whole; /* if it swaps the whole sketch */
    uint64_t serial;
} DrawingStep;

/* Starts as {0} but for the sketch, which it owns. */
typedef struct {
    Sketch sketch;
    CellSwap *swaps;
    size_t swap_count, swap_capacity;
    DrawingStep *steps;
    size_t done, step_count, step_capacity;
    uint64_t last_serial;
} Drawing;

void drawing_free(Drawing *drawing);
/* The same number whenever undo or redo comes back to the same state. 0 at first. */
uint64_t drawing_version(const Drawing *drawing);

/* These are false, with nothing changed, when memory runs out. An '@' goes to `to` alone, and any
 * other '@' becomes floor. */
bool drawing_paint(Drawing *drawing, Shape shape, Pos from, Pos to, char glyph);
/* Takes ownership of the sketch if it succeeds. */
bool drawing_replace(Drawing *drawing, Sketch sketch);
/* Keeps the top left. A wall along the right or bottom edge moves with that edge. */
bool drawing_resize(Drawing *drawing, size_t width, size_t height, Report *report);

/* False if there is nothing to undo or redo. */
bool drawing_undo(Drawing *drawing);
bool drawing_redo(Drawing *drawing);

#endif
