/* Splits a grid into the regions within which an actor can walk. */
#include "grid/regions.h"

#include <stdlib.h>

/* Gives a new label to every cell that can be reached from `start`, and returns their number. */
static size_t flood(Regions *regions, Moves moves, Pos start, uint32_t *stack) {
    const Grid *grid = regions->grid;
    const uint32_t label = ++regions->count;
    size_t waiting = 0;
    size_t size = 0;
    regions->labels[grid_index(grid, start)] = label;
    for (stack[waiting++] = pos_pack(start); waiting > 0; size++) {
        const Pos cell = pos_unpack(stack[--waiting]);
        for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
            const Pos next = pos_step(cell, direction);
            if (!regions_at(regions, next) && grid_can_step(grid, moves, cell, direction)) {
                regions->labels[grid_index(grid, next)] = label;
                stack[waiting++] = pos_pack(next);
            }
        }
    }
    return size;
}

bool regions_find(Regions *regions, const Grid *grid, Moves moves) {
    *regions = (Regions){.grid = grid, .labels = calloc(grid_size(grid), sizeof(uint32_t))};
    uint32_t *stack = malloc(grid_size(grid) * sizeof *stack);
    if (!regions->labels || !stack) {
        free(stack);
        regions_free(regions);
        return false;
    }
    /* A diagonal that cuts no corner joins nothing that two straight steps do not. */
    moves.four_way = moves.four_way || !moves.cut_corners;
    size_t most = 0;
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++) {
        for (pos.x = 0; pos.x < grid->width; pos.x++) {
            if (regions_at(regions, pos) || !terrain_is_walkable(grid_at(grid, pos)))
                continue;
            const size_t size = flood(regions, moves, pos, stack);
            if (size > most) {
                most = size;
                regions->largest = regions->count;
            }
        }
    }
    free(stack);
    return true;
}

void regions_free(Regions *regions) {
    free(regions->labels);
    *regions = (Regions){0};
}
