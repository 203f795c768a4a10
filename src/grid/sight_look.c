/* Finds a field of view by recursive shadowcasting. It agrees exactly with sight_is_clear. */
#include "grid/sight.h"

#include <assert.h>
#include <string.h>

typedef struct {
    size_t centre; /* a grid_index */
    SightVisitor *visit;
    void *context;
} Scan;

/* One of the four quarters round the centre, seen as rows of growing depth. The offsets move one
 * row deeper, or one cell along a row, in each of the two arrays. */
typedef struct {
    const uint8_t *terrain; /* this and `clear` point at the centre */
    bool *clear;            /* where the cells in view are marked, unless there is a scan */
    ptrdiff_t terrain_deeper, terrain_aside, clear_deeper, clear_aside;
    int32_t deepest;
    const Scan *scan;
} Quarter;

/* The fraction top / bottom: how many cells a ray moves sideways for each row of depth. */
typedef struct {
    int32_t top, bottom;
} Slope;

/* A ray crosses the current row at `cell` + `rest` / bottom. As in Bresenham's algorithm, the
 * remainder is carried from row to row, so there is no division. */
typedef struct {
    Slope slope;
    int32_t cell, rest; /* 0 <= rest < bottom */
} Ray;

static Ray ray_deeper(Ray ray) {
    ray.rest += ray.slope.top;
    const int32_t carry = (ray.rest >= ray.slope.bottom) - (ray.rest < 0);
    ray.cell += carry;
    ray.rest -= carry * ray.slope.bottom;
    return ray;
}

/* The ray through the edge between `cell` and the next cell in its row. */
static Ray ray_past(int32_t cell, int32_t depth) {
    return (Ray){{2 * cell + 1, 2 * depth}, cell, depth};
}

/* Two quarters share each diagonal, so the east and west quarters leave those cells out. */
static bool visit_cells(const Quarter *quarter, int32_t depth, int32_t first, int32_t last) {
    const int32_t widest = quarter->terrain_aside == 1 ? depth : depth - 1;
    first = int_max(first, -widest);
    last = int_min(last, widest);
    const ptrdiff_t offset = depth * quarter->terrain_deeper + first * quarter->terrain_aside;
    const Scan *scan = quarter->scan;
    return scan->visit(scan->context, scan->centre + (size_t)offset, (size_t)quarter->terrain_aside,
                       (size_t)int_max(last - first + 1, 0));
}

/* Reports that these cells of a row are in view. False if the scan is to stop. */
static inline bool show(const Quarter *quarter, int32_t depth, int32_t first, int32_t last) {
    if (quarter->scan)
        return visit_cells(quarter, depth, first, last);
    bool *clear = quarter->clear + depth * quarter->clear_deeper;
    for (int32_t cell = first; cell <= last; cell++)
        clear[cell * quarter->clear_aside] = true;
    return true;
}

/* Follows the beam between two rays, both included, on from the row at `depth`. False if the scan
 * is to stop. */
static bool cast(const Quarter *quarter, int32_t depth, Ray low, Ray high) {
    while (++depth <= quarter->deepest) {
        low = ray_deeper(low);
        high = ray_deeper(high);
        if (!show(quarter, depth, low.cell + (low.rest > 0), high.cell))
            return false;
        if (depth == quarter->deepest)
            break;

        /* A ray on an edge touches both cells, and goes on if either is clear. */
        const uint8_t *row = quarter->terrain + depth * quarter->terrain_deeper;
        const int32_t first = low.cell + (2 * low.rest > low.slope.bottom);
        const int32_t last = high.cell + (2 * high.rest >= high.slope.bottom);
        bool is_lit = !terrain_is_opaque(row[first * quarter->terrain_aside]);
        for (int32_t cell = first; cell < last; cell++) {
            if (terrain_is_opaque(row[(cell + 1) * quarter->terrain_aside]) != is_lit)
                continue;
            if (!is_lit)
                low = ray_past(cell, depth);
            else if (!cast(quarter, depth, low, ray_past(cell, depth)))
                return false;
            is_lit = !is_lit;
        }
        if (!is_lit)
            break;
    }
    return true;
}

/* The border of wall round the grid stops every beam before it can leave. */
static bool cast_all_round(const Grid *grid, Pos centre, int32_t radius, bool *clear,
                           const Scan *scan) {
    const ptrdiff_t side = 2 * (ptrdiff_t)radius + 1;
    const ptrdiff_t stride = (ptrdiff_t)grid_stride(grid);
    const uint8_t *terrain = &grid->cells[grid_index(grid, centre)];
    const Quarter quarters[] = {{terrain, clear, stride, 1, side, 1, radius, scan},
                                {terrain, clear, -stride, 1, -side, 1, radius, scan},
                                {terrain, clear, 1, stride, 1, side, radius, scan},
                                {terrain, clear, -1, stride, -1, side, radius, scan}};
    for (size_t i = 0; i < COUNT_OF(quarters); i++)
        if (!cast(&quarters[i], 0, (Ray){{-1, 1}, 0, 0}, (Ray){{1, 1}, 0, 0}))
            return false;
    return true;
}

void sight_look(View *view, const Grid *grid, Moves moves, Pos centre, int32_t radius) {
    assert(radius >= 0 && radius <= VIEW_MOST_RADIUS);
    const ptrdiff_t side = 2 * radius + 1;
    view->moves = moves;
    view->centre = centre;
    view->radius = radius;
    memset(view->clear, false, (size_t)(side * side));
    bool *clear = &view->clear[radius * side + radius];
    *clear = true;
    cast_all_round(grid, centre, radius, clear, NULL);
}

bool sight_scan(const Grid *grid, Pos centre, int32_t radius, SightVisitor *visit, void *context) {
    return cast_all_round(grid, centre, radius, NULL,
                          &(Scan){grid_index(grid, centre), visit, context});
}
