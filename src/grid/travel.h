/* The grid as a flier or a swimmer finds it.
 *
 * Searches, regions and pursuit tables know only how to walk. They serve another way of travel by
 * being given that traveller's own grid, so walkers pay nothing for the others. */
#ifndef OWLBEAST_GRID_TRAVEL_H
#define OWLBEAST_GRID_TRAVEL_H

#include "grid/grid.h"

/* Makes a grid on which a walker can go, and is hurt, exactly where the traveller can and is on
 * `grid`. Use it for movement only, and never for sight. False when memory runs out. */
bool travel_grid_init(Grid *out, const Grid *grid, Travel travel);

/* As grid_can_step, on the real grid. A corner is any cell that the traveller cannot enter. The
 * cell `from` need not be one that it can. */
bool travel_can_step(const Grid *grid, Moves moves, Travel travel, Pos from, Direction direction);

/* Whether a blow can pass between a cell of water and the shore beside it, whoever is on each. It
 * goes as a flier would, so the answer is the same both ways. */
bool travel_crosses_shore(const Grid *grid, Moves moves, Pos from, Direction direction);

/* As grid_steps, on the real grid. */
static inline unsigned travel_steps(const Grid *grid, Moves moves, Travel travel, Pos from) {
    if (travel == TRAVEL_WALK)
        return grid_steps(grid, moves, grid_index(grid, from));
    unsigned steps = 0;
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++)
        steps |= (unsigned)travel_can_step(grid, moves, travel, from, direction) << direction;
    return steps;
}

#endif
