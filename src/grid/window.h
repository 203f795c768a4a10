/* Steps from the nearest of some cells, within a square round a centre. It needs no allocation,
 * and its cost does not grow with the map. */
#ifndef OWLBEAST_GRID_WINDOW_H
#define OWLBEAST_GRID_WINDOW_H

#include "grid/grid.h"

enum { WINDOW_RADIUS = 32, WINDOW_SIDE = 2 * WINDOW_RADIUS + 1, WINDOW_FAR = UINT8_MAX };

typedef struct {
    Pos centre;
    uint8_t steps[WINDOW_SIDE * WINDOW_SIDE];
    uint16_t reached[WINDOW_SIDE * WINDOW_SIDE];
    size_t count;
} Window;

void window_begin(Window *window, Pos centre);
/* A cell to count from. One outside the square is ignored. */
void window_add(Window *window, Pos cell);
/* Spreads up to `most` steps, which is less than WINDOW_FAR. */
void window_spread(Window *window, const Grid *grid, Moves moves, int32_t most);
/* WINDOW_FAR for a cell that was not reached. */
int32_t window_steps(const Window *window, Pos cell);
/* One of the `count` cells that were. */
Pos window_cell(const Window *window, size_t number);

#endif
