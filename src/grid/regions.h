/* Splits a grid into the regions within which an actor can walk. */
#ifndef OWLBEAST_GRID_REGIONS_H
#define OWLBEAST_GRID_REGIONS_H

#include "grid/grid.h"

typedef struct {
    const Grid *grid;
    uint32_t *labels;
    uint32_t count;
    uint32_t largest; /* the label of the region with most cells; 0 if nothing is walkable */
} Regions;

/* Borrows the grid, and takes time in proportion to its size. For a flier or a swimmer, give it the
 * grid from travel_grid_init. False when memory runs out. */
bool regions_find(Regions *regions, const Grid *grid, Moves moves);
void regions_free(Regions *regions);

/* From 1 to `count`; 0 where the terrain is not walkable. */
static inline uint32_t regions_at(const Regions *regions, Pos pos) {
    return regions->labels[grid_index(regions->grid, pos)];
}

#endif
