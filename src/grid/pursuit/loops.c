/* A cell is a trap if a chaser on some neighbour covers every way out of it. Removing a trap can
 * make new ones, so they are removed until none is left. Dead ends and plain rooms vanish, and
 * loops remain. */
#include "grid/pursuit/loops.h"

#include "base/array.h"

#include <stdlib.h>

enum { REMOVED, KEPT, QUEUED };
enum { WORK_PER_TEST = 8 }; /* to ask whether one cell is a trap */

typedef struct {
    const Grid *grid;
    Moves moves;
    uint8_t *cells;
    uint32_t *queue; /* a ring buffer, which holds no cell twice */
    size_t first, count;
} Peeling;

static bool is_way_out(const Peeling *peeling, Pos cell, Direction direction) {
    return direction != DIR_STAY &&
           peeling->cells[grid_index(peeling->grid, pos_step(cell, direction))] != REMOVED &&
           grid_can_step(peeling->grid, peeling->moves, cell, direction);
}

static bool is_trap(const Peeling *peeling, Pos cell) {
    Pos ways[DIR_COUNT];
    size_t count = 0;
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++)
        if (is_way_out(peeling, cell, direction))
            ways[count++] = pos_step(cell, direction);
    for (size_t chaser = 0; chaser < count; chaser++) {
        size_t covered = 0;
        while (covered < count &&
               grid_is_within_a_step(peeling->grid, peeling->moves, ways[chaser], ways[covered]))
            covered++;
        if (covered == count)
            return true;
    }
    return count == 0;
}

static void enqueue(Peeling *peeling, Pos cell) {
    uint8_t *state = &peeling->cells[grid_index(peeling->grid, cell)];
    if (*state != KEPT)
        return;
    *state = QUEUED;
    peeling->queue[(peeling->first + peeling->count++) % grid_size(peeling->grid)] = pos_pack(cell);
}

/* False if the Work was stopped. */
static bool peel(Peeling *peeling, Work *work) {
    const Grid *grid = peeling->grid;
    for (Pos cell = {0, 0}; cell.y < grid->height; cell.y++)
        for (cell.x = 0; cell.x < grid->width; cell.x++)
            if (terrain_is_walkable(grid_at(grid, cell)))
                peeling->cells[grid_index(grid, cell)] = KEPT;
    /* Work inward from the walls, so that what remains runs down the middle of the ground. */
    const uint64_t row_work = (uint64_t)grid->width * WORK_PER_TEST;
    for (Pos cell = {0, 0}; cell.y < grid->height && work_add(work, row_work); cell.y++)
        for (cell.x = 0; cell.x < grid->width; cell.x++)
            if (peeling->cells[grid_index(grid, cell)] && is_trap(peeling, cell))
                enqueue(peeling, cell);
    while (peeling->count > 0 && work_add(work, WORK_PER_TEST)) {
        const Pos cell = pos_unpack(peeling->queue[peeling->first]);
        peeling->first = (peeling->first + 1) % grid_size(grid);
        peeling->count--;
        const bool trap = is_trap(peeling, cell);
        peeling->cells[grid_index(grid, cell)] = trap ? REMOVED : KEPT;
        for (Direction direction = DIR_NW; trap && direction < DIR_COUNT; direction++)
            enqueue(peeling, pos_step(cell, direction));
    }
    return !work_is_stopped(work);
}

uint8_t *loops_find(const Grid *grid, Moves moves, Work *work) {
    Peeling peeling = {.grid = grid,
                       .moves = moves,
                       .cells = calloc(grid_size(grid), 1),
                       .queue = calloc(grid_size(grid), sizeof(uint32_t))};
    if (!peeling.cells || !peeling.queue || !peel(&peeling, work)) {
        free(peeling.cells);
        peeling.cells = NULL;
    }
    free(peeling.queue);
    return peeling.cells;
}
