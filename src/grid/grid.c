/* The terrain, and which steps it allows. */
#include "grid/grid.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

bool grid_init(Grid *grid, int32_t width, int32_t height) {
    assert(width > 0 && width <= GRID_MAX_SIDE && height > 0 && height <= GRID_MAX_SIDE);
    *grid = (Grid){.width = width, .height = height};
    grid->cells = calloc(grid_size(grid), 1);
    return grid->cells != NULL;
}

void grid_free(Grid *grid) {
    free(grid->cells);
    *grid = (Grid){0};
}

bool grid_equals(const Grid *a, const Grid *b) {
    return a->width == b->width && a->height == b->height &&
           memcmp(a->cells, b->cells, grid_size(a)) == 0;
}

size_t grid_count(const Grid *grid, Terrain terrain) {
    size_t count = 0;
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++)
        for (pos.x = 0; pos.x < grid->width; pos.x++)
            count += grid_at(grid, pos) == terrain;
    return count;
}

size_t grid_count_walkable(const Grid *grid) {
    size_t count = 0;
    for (size_t i = 0; i < grid_size(grid); i++)
        count += terrain_is_walkable((Terrain)grid->cells[i]);
    return count;
}
