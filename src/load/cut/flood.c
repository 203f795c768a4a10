/* Finds the connected areas of one symbol, by breadth-first search. */
#include "load/cut/flood.h"

#include <stdlib.h>
#include <string.h>

enum { VISITED = LEGEND_CAPACITY - 1 };

static size_t fill(AsciiGrid *grid, Pos start, uint32_t *queue) {
    static const Pos steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const uint8_t symbol = *ascii_grid_cell(grid, start);
    size_t size = 0;
    *ascii_grid_cell(grid, start) = VISITED;
    queue[size++] = pos_pack(start);
    for (size_t done = 0; done < size; done++) {
        const Pos pos = pos_unpack(queue[done]);
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            const Pos next = {pos.x + steps[i].x, pos.y + steps[i].y};
            if (ascii_grid_contains(grid, next) && *ascii_grid_cell(grid, next) == symbol) {
                *ascii_grid_cell(grid, next) = VISITED;
                queue[size++] = pos_pack(next);
            }
        }
    }
    return size;
}

bool flood_each_patch(AsciiGrid *grid, uint8_t symbol,
                      void (*visit)(AsciiGrid *grid, Patch patch, void *context), void *context) {
    uint32_t *queue = malloc(ascii_grid_size(grid) * sizeof *queue);
    if (!queue)
        return false;
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++)
        for (pos.x = 0; pos.x < grid->width; pos.x++)
            if (*ascii_grid_cell(grid, pos) == symbol)
                visit(grid, (Patch){queue, fill(grid, pos, queue)}, context);
    free(queue);
    ascii_grid_replace(grid, VISITED, symbol);
    return true;
}

static void keep_largest(AsciiGrid *grid, Patch patch, void *context) {
    (void)grid;
    size_t *largest = context;
    if (patch.size > *largest)
        *largest = patch.size;
}

size_t flood_largest_patch(AsciiGrid *grid, const MapSymbol *symbol) {
    const uint8_t index = (uint8_t)(symbol - grid->symbols);
    for (const MapSymbol *mark = grid->symbols + 1; mark < symbols_end(grid); mark++)
        if (mark->count == 1 && mark->key != 0)
            *ascii_grid_cell(grid, mark->first) = index;
    size_t largest = 0;
    flood_each_patch(grid, index, keep_largest, &largest);
    for (const MapSymbol *mark = grid->symbols + 1; mark < symbols_end(grid); mark++)
        if (mark->count == 1 && mark->key != 0)
            *ascii_grid_cell(grid, mark->first) = (uint8_t)(mark - grid->symbols);
    return largest;
}

bool flood_is_scattered(AsciiGrid *grid, const MapSymbol *symbol) {
    return 2 * flood_largest_patch(grid, symbol) < symbol->count;
}
