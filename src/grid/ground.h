/* The terrain as a search reads it: from each cell, only the steps that are worth trying.
 *
 * A route that has just stepped from A to B need not try a step on to C if A could reach C in one
 * step, or in two with a better last step: across is better than down, and down than diagonal. Some
 * other shortest route covers C. In the open that leaves one step to try, instead of eight. */
#ifndef OWLBEAST_GRID_GROUND_H
#define OWLBEAST_GRID_GROUND_H

#include "grid/grid.h"

enum {
    WAY_BITS = 3,
    WAY_COUNT = 1 << WAY_BITS, /* a way is a Direction other than DIR_STAY */
    SHAPE_COUNT = 1 << WAY_COUNT,
    SHAPE_UNEVEN = 0, /* a cell on or beside one that costs extra, where no step may be left out */
};

/* A cell's grid_index, above the way in which it was entered. */
typedef uint32_t Arrival;

/* The steps worth trying: a bit for each way, under 1 + how many they are. 0 until it is learnt. */
typedef uint16_t Onward;

typedef struct {
    const Grid *grid;
    uint8_t *shapes; /* by grid_index: a bit for each way in which the next cell is walkable */
    Onward onward[2][2][SHAPE_COUNT * WAY_COUNT]; /* by four_way, cut_corners, shape and way */
    /* For a set of ways, what each in turn adds to a cell to make an Arrival. */
    Arrival strides[SHAPE_COUNT][WAY_COUNT];
} Ground;

/* Borrows the grid. NULL when memory runs out. */
Ground *ground_new(const Grid *grid);
void ground_free(Ground *ground);
/* Works out, and keeps, the Onward of every arrival like this one, whose cell is not uneven. */
Onward ground_learn(Ground *ground, Moves moves, Arrival arrival);

static inline Direction way_direction(unsigned way) {
    return (Direction)(way + (way >= DIR_STAY));
}

#endif
