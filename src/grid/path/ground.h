/* The terrain prepared for searching: from each cell, only the steps that are worth trying.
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
    MOST_NEXT_STEPS = 4,
    SHAPE_COUNT = 1 << WAY_COUNT,
    SHAPE_UNEVEN = 0, /* on or beside a cell that costs extra, where every step must be tried */
};

/* A step into a cell: the cell's grid_index << WAY_BITS | the way that the step went. */
typedef uint32_t WaveStep;

/* GCC and clang compile this to vector instructions that every x86-64 and Arm64 processor has. */
typedef WaveStep StepVector __attribute__((vector_size(MOST_NEXT_STEPS * sizeof(WaveStep)),
                                           aligned(sizeof(WaveStep)), may_alias));

/* The steps that are worth trying next, under one Moves. There is a row for each shape and each way
 * in, at shape * WAY_COUNT + way. Rows are filled in when a search first needs them. */
typedef struct {
    uint8_t sizes[SHAPE_COUNT * WAY_COUNT]; /* 1 + the count; 0 if not filled in, or too many */
    StepVector strides[SHAPE_COUNT * WAY_COUNT]; /* what each adds to the WaveStep */
    bool is_filled[SHAPE_COUNT * WAY_COUNT];
} NextSteps;

typedef struct {
    const Grid *grid;
    /* By grid_index. A cell's shape has a bit for each way in which its neighbour is walkable. */
    uint8_t *shapes;
    NextSteps *next_steps[2][2]; /* by four_way and cut_corners */
    Work *work;                  /* counts the cells that its searches reach; may be NULL */
} Ground;

/* Borrows the grid. NULL when memory runs out. */
Ground *ground_new(const Grid *grid);
void ground_free(Ground *ground);
/* The table for these Moves, which is empty at first. NULL when memory runs out. */
NextSteps *ground_next_steps(Ground *ground, Moves moves);
/* Fills in the table's row for this step, whose cell is not SHAPE_UNEVEN. */
void ground_fill_row(Ground *ground, Moves moves, WaveStep step);

static inline Direction way_direction(unsigned way) {
    return (Direction)(way + (way >= DIR_STAY));
}

static inline unsigned direction_way(Direction direction) {
    return (unsigned)direction - (direction > DIR_STAY);
}

#endif
