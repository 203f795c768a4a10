/* Finds the cells on which a runner can circle for ever ahead of one chaser of its own speed. */
#ifndef OWLBEAST_GRID_PURSUIT_LOOPS_H
#define OWLBEAST_GRID_PURSUIT_LOOPS_H

#include "grid/grid.h"

/* By grid_index, nonzero on such a cell. Linear in the size of the grid. The caller frees it; NULL
 * when memory runs out. */
uint8_t *loops_find(const Grid *grid, Moves moves);

#endif
