/* A grid being edited, with undo and redo. */
#include "ui/editor/edit_buffer.h"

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

static size_t swaps_before(const EditBuffer *buffer, size_t step) {
    return step ? buffer->steps[step - 1].end : 0;
}

static void forget_from(EditBuffer *buffer, size_t step) {
    while (buffer->step_count > step)
        glyph_grid_free(&buffer->steps[--buffer->step_count].whole);
    buffer->swap_count = swaps_before(buffer, step);
}

void edit_buffer_free(EditBuffer *buffer) {
    forget_from(buffer, 0);
    glyph_grid_free(&buffer->glyphs);
    free(buffer->swaps);
    free(buffer->steps);
}

uint64_t edit_buffer_version(const EditBuffer *buffer) {
    return buffer->done ? buffer->steps[buffer->done - 1].serial : 0;
}

/* A step touches each cell once, so the order of its swaps does not matter. */
static void swap_step(EditBuffer *buffer, size_t index) {
    EditStep *step = &buffer->steps[index];
    if (step->whole.cells) {
        const GlyphGrid other = step->whole;
        step->whole = buffer->glyphs;
        buffer->glyphs = other;
    }
    for (size_t i = swaps_before(buffer, index); i < step->end; i++) {
        char *cell = glyph_grid_at(&buffer->glyphs, buffer->swaps[i].cell);
        const char other = buffer->swaps[i].glyph;
        buffer->swaps[i].glyph = *cell;
        *cell = other;
    }
}

bool edit_buffer_undo(EditBuffer *buffer) {
    if (buffer->done == 0)
        return false;
    swap_step(buffer, --buffer->done);
    return true;
}

bool edit_buffer_redo(EditBuffer *buffer) {
    if (buffer->done == buffer->step_count)
        return false;
    swap_step(buffer, buffer->done++);
    return true;
}

/* Turns the swaps that were gathered after `swap_count` into a step, and applies it. Any steps that
 * could have been redone are dropped. */
static bool add_step(EditBuffer *buffer, size_t swaps, GlyphGrid whole) {
    EditStep *steps =
        array_reserve(buffer->steps, &buffer->step_capacity, buffer->done + 1, sizeof *steps);
    if (!steps)
        return false;
    buffer->steps = steps;
    const size_t gathered_at = buffer->swap_count;
    forget_from(buffer, buffer->done);
    if (swaps > 0)
        memmove(buffer->swaps + buffer->swap_count, buffer->swaps + gathered_at,
                swaps * sizeof(CellSwap));
    buffer->swap_count += swaps;
    steps[buffer->step_count++] = (EditStep){buffer->swap_count, whole, ++buffer->last_serial};
    return edit_buffer_redo(buffer);
}

typedef struct {
    EditBuffer *buffer;
    char glyph;
    size_t count;
    bool failed;
} Stroke;

static void gather(void *context, Pos cell) {
    Stroke *stroke = context;
    EditBuffer *buffer = stroke->buffer;
    if (stroke->failed || *glyph_grid_at(&buffer->glyphs, cell) == stroke->glyph)
        return;
    const size_t at = buffer->swap_count + stroke->count++;
    CellSwap *swaps = array_reserve(buffer->swaps, &buffer->swap_capacity, at + 1, sizeof *swaps);
    stroke->failed = !swaps;
    if (swaps) {
        buffer->swaps = swaps;
        swaps[at] = (CellSwap){cell, stroke->glyph};
    }
}

bool edit_buffer_paint(EditBuffer *buffer, Shape shape, Pos from, Pos to, char glyph) {
    const GlyphGrid *glyphs = &buffer->glyphs;
    Stroke stroke = {.buffer = buffer, .glyph = glyph};
    shape_visit(shape, glyph == '@' ? to : from, to, gather, &stroke);
    const char *player = glyph == '@' && stroke.count > 0
                             ? memchr(glyphs->cells, '@', glyph_grid_size(glyphs))
                             : NULL;
    if (player) {
        const int32_t index = (int32_t)(player - glyphs->cells);
        stroke.glyph = '.';
        gather(&stroke, (Pos){index % glyphs->width, index / glyphs->width});
    }
    return !stroke.failed && (stroke.count == 0 || add_step(buffer, stroke.count, (GlyphGrid){0}));
}

bool edit_buffer_replace(EditBuffer *buffer, GlyphGrid glyphs) {
    return add_step(buffer, 0, glyphs);
}

static bool edge_is_wall(const GlyphGrid *glyphs, Pos cell, Direction along) {
    for (; glyph_grid_contains(glyphs, cell); cell = pos_step(cell, along))
        if (*glyph_grid_at(glyphs, cell) != '#')
            return false;
    return true;
}

/* Which old row or column a new one copies; -1 for fresh floor. */
static int32_t source_of(int32_t at, int32_t new_size, int32_t old_size, bool walled) {
    if (walled && at == new_size - 1)
        return old_size - 1;
    return at < old_size - walled ? at : -1;
}

bool edit_buffer_resize(EditBuffer *buffer, size_t width, size_t height, Report *report) {
    const GlyphGrid *old = &buffer->glyphs;
    const bool top = edge_is_wall(old, (Pos){0, 0}, DIR_E);
    const bool left = edge_is_wall(old, (Pos){0, 0}, DIR_S);
    const bool right = edge_is_wall(old, (Pos){old->width - 1, 0}, DIR_S);
    const bool bottom = edge_is_wall(old, (Pos){0, old->height - 1}, DIR_E);
    GlyphGrid glyphs;
    if (!glyph_grid_init(&glyphs, width, height, '.', place_of_file(NULL), report))
        return false;
    for (Pos cell = {0, 0}; cell.y < glyphs.height; cell.y++) {
        for (cell.x = 0; cell.x < glyphs.width; cell.x++) {
            const Pos from = {source_of(cell.x, glyphs.width, old->width, right),
                              source_of(cell.y, glyphs.height, old->height, bottom)};
            if (from.x >= 0 && from.y >= 0)
                *glyph_grid_at(&glyphs, cell) = *glyph_grid_at(old, from);
            else if ((top && cell.y == 0) || (left && cell.x == 0) ||
                     (right && cell.x == glyphs.width - 1) ||
                     (bottom && cell.y == glyphs.height - 1))
                *glyph_grid_at(&glyphs, cell) = '#';
        }
    }
    if (edit_buffer_replace(buffer, glyphs))
        return true;
    glyph_grid_free(&glyphs);
    return report_no_memory(report);
}
