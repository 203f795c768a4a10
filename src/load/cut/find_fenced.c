/* Finds the grid in a level script. */
#include "load/cut/find_fenced.h"

#include "grid/grid.h"
#include "load/text/scan.h"

#include <stdlib.h>
#include <string.h>

Fence fence_opened_by(Place line) {
    scan_peek(&line);
    Span text = scan_rest(&line);
    if (span_starts_with(text, "MAP") && scan_keyword(&line, "map") && !scan_peek(&line))
        return FENCE_MAP;
    while (text.length > 0 && strchr(" \t", span_end(text)[-1]))
        text.length--;
    if (text.length < 2 || memcmp(span_end(text) - 2, "[[", 2) != 0)
        return FENCE_NONE;
    for (Span rest = text; rest.length > 0; rest = span_skip(rest, 1))
        if (span_starts_with(rest, "des.map"))
            return FENCE_LUA;
    return FENCE_NONE;
}

static bool closes_fence(Fence fence, Place line) {
    return fence == FENCE_LUA ? scan_sign(&line, "]]") : scan_keyword(&line, "endmap");
}

/* Counts the rows of the fence that has just been opened. Returns false if it is never closed. */
static bool measure_fence(Source *rest, Fence fence, size_t *rows) {
    Place line;
    for (*rows = 0; *rows <= GRID_MAX_SIDE && source_next_line(rest, &line); ++*rows)
        if (closes_fence(fence, line))
            return true;
    return false;
}

bool find_fenced(const Source *source, uint32_t level, GridLines *found, Report *report) {
    Source rest = *source;
    Source chosen = rest;
    Place line;
    for (size_t seen = 0; seen < MOST_LINES && source_next_filled_line(&rest, &line); seen++) {
        const Fence fence = fence_opened_by(line);
        const Source inside = rest;
        size_t rows;
        if (fence == FENCE_NONE)
            continue;
        if (!measure_fence(&rest, fence, &rows))
            break;
        if (rows > 0 && (++found->level_count == 1 || found->level_count == level)) {
            chosen = inside;
            found->count = rows;
            found->fence = fence;
        }
    }
    if (found->count == 0)
        return true;
    found->rows = calloc(found->count, sizeof *found->rows);
    if (!found->rows)
        return report_no_memory(report);
    for (Place *row = found->rows; row < found->rows + found->count; row++) {
        source_next_line(&chosen, row);
        while (row->text.length > 0 && strchr(" \t", span_end(row->text)[-1]))
            row->text.length--;
    }
    grid_lines_unindent(found);
    return true;
}
