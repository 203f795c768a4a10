/* Finds a field of view by recursive shadowcasting. It agrees exactly with sight_is_clear. */
#include "grid/sight.h"

#include <assert.h>
#include <string.h>

/* One of the four quarters round the centre, seen as rows of growing depth. The offsets move one
 * row deeper, or one cell along a row, in each of the two arrays. */
typedef struct {
    const uint8_t *terrain; /* this and `clear` point at the centre */
    bool *clear;
    ptrdiff_t terrain_deeper, terrain_aside, clear_deeper, clear_aside;
    int32_t deepest;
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

/* Follows the beam between two rays, both included, on from the row at `depth`. */
static void cast(const Quarter *quarter, int32_t depth, Ray low, Ray high) {
    while (++depth <= quarter->deepest) {
        low = ray_deeper(low);
        high = ray_deeper(high);
        bool *clear = quarter->clear + depth * quarter->clear_deeper;
        for (int32_t cell = low.cell + (low.rest > 0); cell <= high.cell; cell++)
            clear[cell * quarter->clear_aside] = true;
        if (depth == quarter->deepest)
            return;

        /* A ray on an edge touches both cells, and goes on if either is clear. */
        const uint8_t *row = quarter->terrain + depth * quarter->terrain_deeper;
        const int32_t first = low.cell + (2 * low.rest > low.slope.bottom);
        const int32_t last = high.cell + (2 * high.rest >= high.slope.bottom);
        bool is_lit = !terrain_is_opaque(row[first * quarter->terrain_aside]);
        for (int32_t cell = first; cell < last; cell++) {
            if (terrain_is_opaque(row[(cell + 1) * quarter->terrain_aside]) != is_lit)
                continue;
            if (is_lit)
                cast(quarter, depth, low, ray_past(cell, depth));
            else
                low = ray_past(cell, depth);
            is_lit = !is_lit;
        }
        if (!is_lit)
            return;
    }
}

void sight_look(View *view, const Grid *grid, Moves moves, Pos centre, int32_t radius) {
    assert(radius >= 0 && radius <= VIEW_MOST_RADIUS);
    const ptrdiff_t side = 2 * radius + 1;
    const ptrdiff_t stride = (ptrdiff_t)grid_stride(grid);
    view->moves = moves;
    view->centre = centre;
    view->radius = radius;
    memset(view->clear, false, (size_t)(side * side));
    bool *clear = &view->clear[radius * side + radius];
    const uint8_t *terrain = &grid->cells[grid_index(grid, centre)];
    *clear = true;
    /* The border of wall round the grid stops every beam before it can leave. */
    const Quarter quarters[] = {{terrain, clear, stride, 1, side, 1, radius},
                                {terrain, clear, -stride, 1, -side, 1, radius},
                                {terrain, clear, 1, stride, 1, side, radius},
                                {terrain, clear, -1, stride, -1, side, radius}};
    for (size_t i = 0; i < COUNT_OF(quarters); i++)
        cast(&quarters[i], 0, (Ray){{-1, 1}, 0, 0}, (Ray){{1, 1}, 0, 0});
}
