/* A breadth-first search within a square. */
#include "grid/window.h"

#include "base/array.h"

#include <string.h>

enum { OUTSIDE = -1 };

static int32_t index_of(const Window *window, Pos cell) {
    const Pos gap = pos_gap(window->centre, cell);
    if (int_abs(gap.x) > WINDOW_RADIUS || int_abs(gap.y) > WINDOW_RADIUS)
        return OUTSIDE;
    return (gap.y + WINDOW_RADIUS) * WINDOW_SIDE + gap.x + WINDOW_RADIUS;
}

void window_begin(Window *window, Pos centre) {
    window->centre = centre;
    window->count = 0;
    memset(window->steps, WINDOW_FAR, sizeof window->steps);
}

static bool is_new(const Window *window, int32_t index) {
    return index != OUTSIDE && window->steps[index] == WINDOW_FAR;
}

static void reach(Window *window, int32_t index, int32_t steps) {
    window->steps[index] = (uint8_t)steps;
    window->reached[window->count++] = (uint16_t)index;
}

void window_add(Window *window, Pos cell) {
    if (is_new(window, index_of(window, cell)))
        reach(window, index_of(window, cell), 0);
}

Pos window_cell(const Window *window, size_t number) {
    const int32_t index = window->reached[number];
    return (Pos){window->centre.x + index % WINDOW_SIDE - WINDOW_RADIUS,
                 window->centre.y + index / WINDOW_SIDE - WINDOW_RADIUS};
}

void window_spread(Window *window, const Grid *grid, Moves moves, int32_t most) {
    for (size_t next = 0; next < window->count; next++) {
        const Pos cell = window_cell(window, next);
        const int32_t steps = window->steps[window->reached[next]];
        for (Direction direction = DIR_NW; steps < most && direction < DIR_COUNT; direction++) {
            const int32_t index = index_of(window, pos_step(cell, direction));
            if (is_new(window, index) && grid_step(grid, moves, cell, direction) == STEP_OPEN)
                reach(window, index, steps + 1);
        }
    }
}

int32_t window_steps(const Window *window, Pos cell) {
    const int32_t index = index_of(window, cell);
    return index == OUTSIDE ? WINDOW_FAR : window->steps[index];
}
