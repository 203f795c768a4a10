/* The terrain as a search reads it: from each cell, only the steps that are worth trying.
 *
 * A route that has just stepped from A to B need not try a step on to C if A could reach C in one
 * step, or in two with a better last step: across is better than down, and down than diagonal. Some
 * other shortest route covers C. In the open that leaves one step to try, instead of eight. */
#ifndef OWLBEAST_GRID_PATH_GROUND_H
#define OWLBEAST_GRID_PATH_GROUND_H

#include "base/work.h"
#include "grid/grid.h"

enum {
    WAY_BITS = 3,
    WAY_COUNT = 1 << WAY_BITS, /* a way is a Direction other than DIR_STAY */
    MOST_ONWARD = 4,
    SHAPE_COUNT = 1 << WAY_COUNT,
    SHAPE_UNEVEN = 0, /* a cell on or beside one that costs extra, where no step may be left out */
};

/* A cell's grid_index, above the way in which it was entered. */
typedef uint32_t Arrival;

/* GCC and clang make the vector operations that every x86-64 and Arm64 has of this. */
typedef Arrival Arrivals __attribute__((vector_size(MOST_ONWARD * sizeof(Arrival)),
                                        aligned(sizeof(Arrival)), may_alias));

/* For one rule of moving, and by shape * WAY_COUNT + way: the steps that are worth trying. */
typedef struct {
    uint8_t sizes[SHAPE_COUNT * WAY_COUNT]; /* 1 + how many; 0 if they are not known, or too many */
    Arrivals strides[SHAPE_COUNT * WAY_COUNT]; /* what each adds to the Arrival */
    bool is_learnt[SHAPE_COUNT * WAY_COUNT];
} Onward;

typedef struct {
    const Grid *grid;
    uint8_t *shapes;      /* by grid_index: a bit for each way in which the next cell is walkable */
    Onward *onward[2][2]; /* by four_way and cut_corners */
    Work *work;           /* counts the cells that its searches reach; may be NULL */
} Ground;

/* Borrows the grid. NULL when memory runs out. */
Ground *ground_new(const Grid *grid);
void ground_free(Ground *ground);
/* Empty at first. NULL when memory runs out. */
Onward *ground_onward(Ground *ground, Moves moves);
/* Fills in the row for every arrival like this one, whose cell is not uneven. */
void ground_learn(Ground *ground, Moves moves, Arrival arrival);

static inline Direction way_direction(unsigned way) {
    return (Direction)(way + (way >= DIR_STAY));
}

static inline unsigned direction_way(Direction direction) {
    return (unsigned)direction - (direction > DIR_STAY);
}

#endif
