/* Lines of sight over the terrain. Actors block nothing. */
#ifndef OWLBEAST_GRID_SIGHT_H
#define OWLBEAST_GRID_SIGHT_H

#include "grid/grid.h"

/* Follows the line between the centres of two cells in the grid, a whole step at a time along its
 * longer axis. An opaque cell between them blocks it. Where it falls on the edge between two cells,
 * it is blocked only if both are opaque. The answer is the same both ways, and takes time in
 * proportion to the distance. */
bool sight_is_clear(const Grid *grid, Pos a, Pos b);
/* The same, within a radius as moves_distance measures it. */
bool sight_reaches(const Grid *grid, Moves moves, int32_t radius, Pos from, Pos to);

enum { VIEW_MOST_RADIUS = 48, VIEW_MOST_SIDE = 2 * VIEW_MOST_RADIUS + 1 };

/* A field of view: every cell that sight_reaches from the centre. */
typedef struct {
    Moves moves;
    Pos centre;
    int32_t radius;
    bool clear[VIEW_MOST_SIDE * VIEW_MOST_SIDE]; /* rows of 2 * radius + 1 */
} View;

/* Fills in a View by shadowcasting. The radius is from 0 to VIEW_MOST_RADIUS. */
void sight_look(View *view, const Grid *grid, Moves moves, Pos centre, int32_t radius);

/* Is given `count` cells in a row or a column, the first by its grid_index and the rest `stride`
 * apart. Some may be in the border of the grid. Returns false to stop the scan. */
typedef bool SightVisitor(void *context, size_t first, size_t stride, size_t count);

/* Visits once each other cell to which sight_is_clear from the centre, within a square of any
 * radius. It takes time in proportion to the number of them. False if the visitor stopped it. */
bool sight_scan(const Grid *grid, Pos centre, int32_t radius, SightVisitor *visit, void *context);

/* `cell` is in the grid. */
static inline bool view_shows(const View *view, Pos cell) {
    const Pos gap = pos_gap(view->centre, cell);
    return moves_distance(view->moves, view->centre, cell) <= view->radius &&
           view->clear[(gap.y + view->radius) * (2 * view->radius + 1) + gap.x + view->radius];
}

#endif
