/* Finds the shape of the ground round each cell, and which steps each shape makes worth trying. */
#include "grid/path/ground.h"

#include "base/array.h"

#include <stdlib.h>

/* The bits of a shape for the three cells to the west. Shifting them gives the other columns. */
enum { TOP = 1 << 0, MIDDLE = 1 << 3, BOTTOM = 1 << 5, SPIKED = 1 << 8 };

static unsigned read_column(const uint8_t *middle, size_t stride) {
    const Terrain cells[] = {*(middle - stride), *middle, middle[stride]};
    const bool spiked = (unsigned)terrain_hurts(cells[0], TRAVEL_WALK) |
                        (unsigned)terrain_hurts(cells[1], TRAVEL_WALK) |
                        (unsigned)terrain_hurts(cells[2], TRAVEL_WALK);
    return terrain_is_walkable(cells[0]) * TOP | terrain_is_walkable(cells[1]) * MIDDLE |
           terrain_is_walkable(cells[2]) * BOTTOM | spiked * SPIKED;
}

static void shape_row(Ground *ground, int32_t y) {
    const Grid *grid = ground->grid;
    const size_t stride = grid_stride(grid);
    const uint8_t *cells = &grid->cells[grid_index(grid, (Pos){0, y})];
    uint8_t *shapes = &ground->shapes[grid_index(grid, (Pos){0, y})];
    unsigned west = 0;
    unsigned here = read_column(cells, stride);
    for (int32_t x = 0, width = grid->width; x < width; x++) {
        const unsigned east = read_column(&cells[x + 1], stride);
        const unsigned shape = west | (here & (TOP | BOTTOM)) << 1 | (east & (TOP | BOTTOM)) << 2 |
                               (east & MIDDLE) << 1;
        shapes[x] = (west | here | east) & SPIKED ? SHAPE_UNEVEN : (uint8_t)shape;
        west = here;
        here = east;
    }
}

Ground *ground_new(const Grid *grid) {
    Ground *ground = calloc(1, sizeof *ground);
    uint8_t *shapes = calloc(grid_size(grid), 1);
    if (!ground || !shapes) {
        free(ground);
        free(shapes);
        return NULL;
    }
    ground->grid = grid;
    ground->shapes = shapes;
    for (int32_t y = 0; y < grid->height; y++)
        shape_row(ground, y);
    return ground;
}

void ground_free(Ground *ground) {
    if (!ground)
        return;
    for (size_t i = 0; i < 4; i++)
        free(ground->next_steps[i / 2][i % 2]);
    free(ground->shapes);
    free(ground);
}

NextSteps *ground_next_steps(Ground *ground, Moves moves) {
    NextSteps **next_steps = &ground->next_steps[moves.four_way][moves.cut_corners];
    if (!*next_steps)
        *next_steps = calloc(1, sizeof **next_steps);
    return *next_steps;
}

/* Which last step is preferred among equal routes: across, then down, then diagonal. */
static int rank_of(Pos step) {
    return step.y == 0 ? 0 : step.x == 0 ? 1 : 2;
}

/* Reads only the cells round `here`, so that the answer holds for every cell of the same shape. */
static bool is_worth_trying(const Grid *grid, Moves moves, Pos before, Pos here, Pos next) {
    if (!grid_is_within_a_step(grid, moves, here, next) ||
        grid_is_within_a_step(grid, moves, before, next))
        return false;
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        const Pos other = pos_step(here, direction);
        if (rank_of(pos_gap(other, next)) < rank_of(pos_gap(here, next)) &&
            grid_is_within_a_step(grid, moves, before, other) &&
            grid_is_within_a_step(grid, moves, other, next))
            return false;
    }
    return true;
}

void ground_fill_row(Ground *ground, Moves moves, WaveStep step) {
    const Grid *grid = ground->grid;
    const unsigned way_in = step % WAY_COUNT;
    const size_t row = (size_t)ground->shapes[step >> WAY_BITS] * WAY_COUNT + way_in;
    NextSteps *next_steps = ground->next_steps[moves.four_way][moves.cut_corners];
    if (next_steps->is_filled[row])
        return;
    next_steps->is_filled[row] = true;
    const Pos here = grid_pos(grid, step >> WAY_BITS);
    const Pos before = pos_gap(direction_offset(way_direction(way_in)), here);
    uint8_t count = 0;
    for (unsigned way = 0; way < WAY_COUNT; way++) {
        if (!is_worth_trying(grid, moves, before, here, pos_step(here, way_direction(way))))
            continue;
        if (count == MOST_NEXT_STEPS)
            return;
        next_steps->strides[row][count++] =
            ((WaveStep)grid_offset(grid, way_direction(way)) << WAY_BITS) + way - way_in;
    }
    next_steps->sizes[row] = count + 1;
}
