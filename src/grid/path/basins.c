/* Searches from all the goals at once, and then follows the best routes outward from each in turn.
 */
#include "grid/path/basins.h"

#include <stdlib.h>

enum { WORK_PER_CELL = 4 };

typedef struct {
    Basins *basins;
    Moves moves;
    Work *work;
    uint32_t *stack; /* it has room for every cell */
} Flood;

/* Gives a goal every cell that has a best route to it, and that no earlier goal has taken. A cell
 * that is taken need not be passed through, because all that lie beyond it are taken too. */
static void flood_basin(const Flood *flood, uint32_t goal) {
    const Grid *grid = flood->basins->grid;
    const RouteCost *costs = flood->basins->costs;
    uint32_t *goals = flood->basins->goals;
    size_t waiting = 0;
    flood->stack[waiting++] = goals[goal] = goal;
    while (waiting > 0 && work_add(flood->work, WORK_PER_CELL)) {
        const uint32_t cell = flood->stack[--waiting];
        for (unsigned rest = grid_steps(grid, flood->moves, cell); rest; rest &= rest - 1) {
            const uint32_t next = cell + (uint32_t)grid_offset(grid, directions_first(rest));
            if (!goals[next] && costs[next] == costs[cell] + 1 + route_spike_cost(grid, next)) {
                goals[next] = goal;
                flood->stack[waiting++] = next;
            }
        }
    }
}

static void seed_goals(Search *search, Fields *fields, CellTest *is_goal, const void *context) {
    const Grid *grid = fields_grid(fields);
    const uint64_t row_work = (uint64_t)grid->width;
    for (Pos cell = {0, 0}; cell.y < grid->height && work_add(fields_work(fields), row_work);
         cell.y++)
        for (cell.x = 0; cell.x < grid->width; cell.x++)
            if (terrain_is_walkable(grid_at(grid, cell)) && is_goal(context, cell))
                search_seed(search, cell, 0);
}

bool basins_find(Basins *basins, Fields *fields, Moves moves, CellTest *is_goal,
                 const void *context) {
    const Grid *grid = fields_grid(fields);
    const size_t size = grid_size(grid);
    basins_free(basins);
    basins->grid = grid;
    basins->costs = malloc(size * sizeof *basins->costs);
    basins->goals = calloc(size, sizeof *basins->goals);
    const Flood flood = {basins, moves, fields_work(fields), malloc(size * sizeof(uint32_t))};
    Search *search = fields_scratch(fields, SCRATCH_ROUTE);
    bool ok = basins->costs && basins->goals && flood.stack && search;
    if (ok) {
        search_begin(search, (SearchRules){.moves = moves, .step = 1, .minds_spikes = true});
        seed_goals(search, fields, is_goal, context);
        ok = search_all_costs(search, basins->costs);
    }
    for (uint32_t cell = 0; ok && cell < size; cell++)
        if (basins->costs[cell] == 0)
            flood_basin(&flood, cell);
    free(flood.stack);
    return ok && !work_is_stopped(flood.work);
}

void basins_free(Basins *basins) {
    free(basins->costs);
    free(basins->goals);
    *basins = (Basins){0};
}

bool basins_nearest(const Basins *basins, Pos cell, Pos *goal) {
    const uint32_t index = basins->goals[grid_index(basins->grid, cell)];
    *goal = grid_pos(basins->grid, index);
    return index != 0;
}

bool basins_costs_round(const Basins *basins, Pos cell, unsigned steps,
                        RouteCost costs[DIR_COUNT]) {
    const size_t here = grid_index(basins->grid, cell);
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        const size_t next = here + (size_t)grid_offset(basins->grid, direction);
        const bool is_wanted = direction == DIR_STAY || directions_have(steps, direction);
        if (is_wanted && basins->goals[next] != basins->goals[here])
            return false;
        costs[direction] = is_wanted ? basins->costs[next] : ROUTE_NONE;
    }
    return true;
}
