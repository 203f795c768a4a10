/* Which way is downhill from a cell of a field. It is all that a walker needs to know, and is much
 * quicker to find than the costs themselves. */
#ifndef OWLBEAST_GRID_PATH_SLOPES_H
#define OWLBEAST_GRID_PATH_SLOPES_H

#include "grid/path/search_state.h"
#include "grid/square.h"

/* Each set has a bit for each Direction, and is right only for the steps that are legal. */
typedef struct {
    RouteCost cost; /* of the cell itself */
    unsigned down;  /* to the cells that cost one step less. None costs less than that */
    unsigned level; /* to the cells that cost the same */
} Slopes;

/* Compares a cell, given by its grid_index, with its neighbours, and does no searching. The search
 * is one from fields_toward. False if the answer is not that simple: the cell has not been reached,
 * or is the target, or is on or beside spikes. Then ask search_costs_round.
 *
 * Away from spikes, the cells of one cost all have one stamp, and a neighbour's cost differs by at
 * most one. So it is enough to compare stamps. */
static inline bool search_slopes(const Search *search, size_t cell, Slopes *slopes) {
    const uint32_t stamp = search->stamps[cell];
    if (stamp <= search->first_stamp || search->ground->shapes[cell] == SHAPE_UNEVEN)
        return false;
    const RouteCost *cost = &search->costs[stamp - search->first_stamp];
    const Square stamps = square_read(&search->stamps[cell], grid_stride(search->grid));
    const unsigned sets =
        square_gather(square_match(stamps, stamp - 1, 0) | square_match(stamps, stamp, DIR_COUNT));
    *slopes = (Slopes){cost[0], sets % (1U << DIR_COUNT), sets >> DIR_COUNT};
    return cost[0] > 0 && cost[-1] == cost[0] - 1;
}

#endif
