/* Finds the cells on which a runner can circle for ever ahead of one chaser of its own speed. */
#ifndef OWLBEAST_GRID_PURSUIT_LOOPS_H
#define OWLBEAST_GRID_PURSUIT_LOOPS_H

#include "base/work.h"
#include "grid/grid.h"

/* Returns an array, by grid_index, that is nonzero on those cells. The caller frees it. It takes
 * time in proportion to the size of the grid. NULL when memory runs out or the Work, which may be
 * NULL, is stopped. */
uint8_t *loops_find(const Grid *grid, Moves moves, Work *work);

#endif
