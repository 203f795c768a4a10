/* The nearest of many goals, for every cell of a map at once. A goal's basin is the set of cells
 * that are nearest to it by route. */
#ifndef OWLBEAST_GRID_PATH_BASINS_H
#define OWLBEAST_GRID_PATH_BASINS_H

#include "grid/path/field.h"

/* Start with {0}. Both arrays are indexed by grid_index. */
typedef struct {
    const Grid *grid;
    RouteCost *costs; /* of the best route to any goal */
    uint32_t *goals;  /* the grid_index of that goal; 0 if there is none */
} Basins;

/* The goals are the walkable cells that pass the test, and none may have spikes. Among goals that
 * are equally near, a cell belongs to the first in reading order, as with search_find. This uses
 * SCRATCH_ROUTE. False, and the Basins are not to be read, if memory ran out or the Work was
 * stopped. */
bool basins_find(Basins *basins, Fields *fields, Moves moves, CellTest *is_goal,
                 const void *context);
void basins_free(Basins *basins);

/* False if the cell has no route to any goal. */
bool basins_nearest(const Basins *basins, Pos cell, Pos *goal);
/* As search_costs_round, for the routes to that goal. False if one of the neighbours is in another
 * basin, since its cost to this goal is then not known. */
bool basins_costs_round(const Basins *basins, Pos cell, unsigned steps, RouteCost costs[DIR_COUNT]);

#endif
