/* How a solved pursuit is stored. Only pursuit.c and pursuit_solve.c include this. */
#ifndef OWLBEAST_GRID_PURSUIT_PURSUIT_TABLE_H
#define OWLBEAST_GRID_PURSUIT_PURSUIT_TABLE_H

#include "grid/pursuit/pursuit.h"
#include "grid/pursuit/tiles.h"

enum { PURSUIT_MOST_PLANES = 32 };

typedef struct {
    Pos pos;
    uint32_t next_count;
    uint32_t next[DIR_COUNT]; /* the cells that are one step away, and this one */
} PursuitCell;

/* A placement is a cell for each chaser, in no order. A board has a set of the evader's cells
 * (tiles.h) for each placement. */
struct Pursuit {
    const Grid *grid;
    int32_t chasers;
    Tiles tiles;
    PursuitCell *cells; /* the walkable ones, in reading order */
    uint32_t cell_count;
    uint32_t *numbers; /* by grid_index: the place in `cells` */
    size_t placements;
    uint64_t *doomed; /* a board: the evader is to move, and capture can be forced */
    /* The rounds to capture, as bit planes: planes[N] is a board that holds bit N of that number
     * for every position. One write can therefore settle up to 64 positions. */
    uint64_t *planes[PURSUIT_MOST_PLANES];
    uint32_t plane_count;
    PursuitVerdict verdict;
};

/* With one chaser, `second` is ignored. */
static inline size_t pursuit_placement(const Pursuit *pursuit, size_t first, size_t second) {
    if (pursuit->chasers == 1)
        return first;
    const size_t high = first > second ? first : second;
    return high * (high + 1) / 2 + (first + second - high);
}

/* Fills in the boards and the verdict, given the rest. False when memory runs out or the Work is
 * stopped. */
bool pursuit_solve(Pursuit *pursuit, Work *work);

#endif
