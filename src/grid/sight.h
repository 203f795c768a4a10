/* Lines of sight over the terrain. Actors block nothing. */
#ifndef OWLBEAST_GRID_SIGHT_H
#define OWLBEAST_GRID_SIGHT_H

#include "grid/grid.h"

/* Takes the line between the centres of two cells in the grid, along its longer axis. At each whole
 * step between them it is stopped if the cell that it is in is opaque; on the edge of two cells,
 * only if both are. The answer is the same both ways, and costs the distance. */
bool sight_is_clear(const Grid *grid, Pos a, Pos b);
/* The same, within a radius as moves_distance measures it. */
bool sight_reaches(const Grid *grid, Moves moves, int32_t radius, Pos from, Pos to);

enum { VIEW_MOST_RADIUS = 48, VIEW_MOST_SIDE = 2 * VIEW_MOST_RADIUS + 1 };

/* All that sight_reaches from one cell. */
typedef struct {
    Moves moves;
    Pos centre;
    int32_t radius;
    bool clear[VIEW_MOST_SIDE * VIEW_MOST_SIDE]; /* rows of 2 * radius + 1 */
} View;

/* Costs the cells that are seen. The radius is from 0 to VIEW_MOST_RADIUS. */
void sight_look(View *view, const Grid *grid, Moves moves, Pos centre, int32_t radius);

/* `cell` is in the grid. */
static inline bool view_shows(const View *view, Pos cell) {
    const Pos gap = pos_gap(view->centre, cell);
    return moves_distance(view->moves, view->centre, cell) <= view->radius &&
           view->clear[(gap.y + view->radius) * (2 * view->radius + 1) + gap.x + view->radius];
}

#endif
