/* A sketch being edited, with undo and redo. */
#include "ui/drawing.h"

#include "base/array.h"
#include "base/int.h"

#include <stdlib.h>
#include <string.h>

static void visit_line(Pos from, Pos to, ShapeVisitor *visit, void *context) {
    const Pos gap = pos_gap(from, to);
    const Pos length = {int_abs(gap.x), int_abs(gap.y)};
    for (Pos done = {0, 0}; done.x <= length.x && done.y <= length.y;) {
        visit(context, (Pos){from.x + done.x * int_sign(gap.x), from.y + done.y * int_sign(gap.y)});
        if ((2 * done.x + 1) * length.y < (2 * done.y + 1) * length.x)
            done.x++;
        else
            done.y++;
    }
}

void shape_visit(Shape shape, Pos from, Pos to, ShapeVisitor *visit, void *context) {
    if (shape == SHAPE_LINE) {
        visit_line(from, to, visit, context);
        return;
    }
    const Pos first = {int_min(from.x, to.x), int_min(from.y, to.y)};
    const Pos last = {int_max(from.x, to.x), int_max(from.y, to.y)};
    for (Pos cell = first; cell.y <= last.y; cell.y++) {
        const bool solid = shape == SHAPE_FILLED_BOX || cell.y == first.y || cell.y == last.y;
        for (cell.x = first.x; cell.x <= last.x; cell.x += solid ? 1 : int_max(last.x - first.x, 1))
            visit(context, cell);
    }
}

static size_t swaps_before(const Drawing *drawing, size_t step) {
    return step ? drawing->steps[step - 1].end : 0;
}

static void forget_from(Drawing *drawing, size_t step) {
    while (drawing->step_count > step)
        sketch_free(&drawing->steps[--drawing->step_count].whole);
    drawing->swap_count = swaps_before(drawing, step);
}

void drawing_free(Drawing *drawing) {
    forget_from(drawing, 0);
    sketch_free(&drawing->sketch);
    free(drawing->swaps);
    free(drawing->steps);
}

uint64_t drawing_version(const Drawing *drawing) {
    return drawing->done ? drawing->steps[drawing->done - 1].serial : 0;
}

/* A step touches each cell once, so the order of its swaps does not matter. */
static void swap_step(Drawing *drawing, size_t index) {
    DrawingStep *step = &drawing->steps[index];
    if (step->whole.cells) {
        const Sketch other = step->whole;
        step->whole = drawing->sketch;
        drawing->sketch = other;
    }
    for (size_t i = swaps_before(drawing, index); i < step->end; i++) {
        char *cell = sketch_at(&drawing->sketch, drawing->swaps[i].cell);
        const char other = drawing->swaps[i].glyph;
        drawing->swaps[i].glyph = *cell;
        *cell = other;
    }
}

bool drawing_undo(Drawing *drawing) {
    if (drawing->done == 0)
        return false;
    swap_step(drawing, --drawing->done);
    return true;
}

bool drawing_redo(Drawing *drawing) {
    if (drawing->done == drawing->step_count)
        return false;
    swap_step(drawing, drawing->done++);
    return true;
}

/* Makes a step of the swaps past `swap_count`, in place of any that could have been redone. */
static bool add_step(Drawing *drawing, size_t swaps, Sketch whole) {
    DrawingStep *steps =
        array_reserve(drawing->steps, &drawing->step_capacity, drawing->done + 1, sizeof *steps);
    if (!steps)
        return false;
    drawing->steps = steps;
    const size_t gathered_at = drawing->swap_count;
    forget_from(drawing, drawing->done);
    if (swaps > 0)
        memmove(drawing->swaps + drawing->swap_count, drawing->swaps + gathered_at,
                swaps * sizeof(CellSwap));
    drawing->swap_count += swaps;
    steps[drawing->step_count++] =
        (DrawingStep){drawing->swap_count, whole, ++drawing->last_serial};
    return drawing_redo(drawing);
}

typedef struct {
    Drawing *drawing;
    char glyph;
    size_t count;
    bool failed;
} Stroke;

static void gather(void *context, Pos cell) {
    Stroke *stroke = context;
    Drawing *drawing = stroke->drawing;
    if (stroke->failed || *sketch_at(&drawing->sketch, cell) == stroke->glyph)
        return;
    const size_t at = drawing->swap_count + stroke->count++;
    CellSwap *swaps = array_reserve(drawing->swaps, &drawing->swap_capacity, at + 1, sizeof *swaps);
    stroke->failed = !swaps;
    if (swaps) {
        drawing->swaps = swaps;
        swaps[at] = (CellSwap){cell, stroke->glyph};
    }
}

bool drawing_paint(Drawing *drawing, Shape shape, Pos from, Pos to, char glyph) {
    const Sketch *sketch = &drawing->sketch;
    Stroke stroke = {.drawing = drawing, .glyph = glyph};
    shape_visit(shape, glyph == '@' ? to : from, to, gather, &stroke);
    const char *player =
        glyph == '@' && stroke.count > 0 ? memchr(sketch->cells, '@', sketch_size(sketch)) : NULL;
    if (player) {
        const int32_t index = (int32_t)(player - sketch->cells);
        stroke.glyph = '.';
        gather(&stroke, (Pos){index % sketch->width, index / sketch->width});
    }
    return !stroke.failed && (stroke.count == 0 || add_step(drawing, stroke.count, (Sketch){0}));
}

bool drawing_replace(Drawing *drawing, Sketch sketch) {
    return add_step(drawing, 0, sketch);
}

static bool edge_is_wall(const Sketch *sketch, Pos cell, Direction along) {
    for (; sketch_contains(sketch, cell); cell = pos_step(cell, along))
        if (*sketch_at(sketch, cell) != '#')
            return false;
    return true;
}

/* Which old row or column a new one copies; -1 for fresh floor. */
static int32_t source_of(int32_t at, int32_t new_size, int32_t old_size, bool walled) {
    if (walled && at == new_size - 1)
        return old_size - 1;
    return at < old_size - walled ? at : -1;
}

bool drawing_resize(Drawing *drawing, size_t width, size_t height, Report *report) {
    const Sketch *old = &drawing->sketch;
    const bool top = edge_is_wall(old, (Pos){0, 0}, DIR_E);
    const bool left = edge_is_wall(old, (Pos){0, 0}, DIR_S);
    const bool right = edge_is_wall(old, (Pos){old->width - 1, 0}, DIR_S);
    const bool bottom = edge_is_wall(old, (Pos){0, old->height - 1}, DIR_E);
    Sketch sketch;
    if (!sketch_init(&sketch, width, height, '.', place_of_file(NULL), report))
        return false;
    for (Pos cell = {0, 0}; cell.y < sketch.height; cell.y++) {
        for (cell.x = 0; cell.x < sketch.width; cell.x++) {
            const Pos from = {source_of(cell.x, sketch.width, old->width, right),
                              source_of(cell.y, sketch.height, old->height, bottom)};
            if (from.x >= 0 && from.y >= 0)
                *sketch_at(&sketch, cell) = *sketch_at(old, from);
            else if ((top && cell.y == 0) || (left && cell.x == 0) ||
                     (right && cell.x == sketch.width - 1) ||
                     (bottom && cell.y == sketch.height - 1))
                *sketch_at(&sketch, cell) = '#';
        }
    }
    if (drawing_replace(drawing, sketch))
        return true;
    sketch_free(&sketch);
    return report_no_memory(report);
}
