/* Repairs a distance field after tolls have changed, much as Ramalingam and Reps do. First each
 * cell that no neighbour can now serve at its cost forgets that cost. Then those cells, and the
 * ones whose tolls changed, take their best offers and pass any saving on.
 *
 * In this file, a `cell` is a grid_index. */
#include "grid/path/toll_field.h"

#include <stdlib.h>
#include <string.h>

enum {
    WORK_PER_REPAIR = 8, /* to repair a cell costs about as much as to search this many */
    LEAST_CAPACITY = 64,
};

typedef struct {
    uint32_t cell;
    RouteCost old_cost;
} Repair;

struct TollField {
    Fields *fields;
    const Grid *grid;
    Moves moves;
    Pos target;
    bool is_stale;
    RouteCost *costs;
    uint16_t *tolls;
    Repair *queue; /* no place in it is used twice in one repair, so filling it means giving up */
    size_t count, capacity;
};

TollField *toll_field_new(Fields *fields) {
    const Grid *grid = fields_grid(fields);
    const size_t size = grid_size(grid);
    TollField *field = malloc(sizeof *field);
    if (!field)
        return NULL;
    *field = (TollField){fields, grid, .is_stale = true,
                         .capacity = LEAST_CAPACITY + size / WORK_PER_REPAIR};
    field->costs = malloc(size * sizeof *field->costs);
    field->tolls = calloc(size, sizeof *field->tolls);
    field->queue = malloc(field->capacity * sizeof *field->queue);
    if (field->costs && field->tolls && field->queue)
        return field;
    toll_field_free(field);
    return NULL;
}

void toll_field_free(TollField *field) {
    if (!field)
        return;
    free(field->costs);
    free(field->tolls);
    free(field->queue);
    free(field);
}

void toll_field_aim(TollField *field, Moves moves, Pos target) {
    memset(field->tolls, 0, grid_size(field->grid) * sizeof *field->tolls);
    field->moves = moves;
    field->target = target;
    field->is_stale = true;
}

void toll_field_build(TollField *field) {
    Search *search = fields_scratch(field->fields, SCRATCH_OWN);
    if (!search)
        return;
    search_begin(search, (SearchRules){.moves = field->moves, .step = 1, .minds_spikes = true});
    for (uint32_t cell = 0, size = (uint32_t)grid_size(field->grid); cell < size; cell++)
        if (field->tolls[cell])
            search_add_toll(search, grid_pos(field->grid, cell), field->tolls[cell]);
    search_seed(search, field->target, 0);
    field->count = 0;
    field->is_stale = !search_all_costs(search, field->costs);
}

void toll_field_spoil(TollField *field) {
    field->is_stale = true;
}

bool toll_field_is_stale(const TollField *field) {
    return field->is_stale;
}

static uint32_t neighbour(const TollField *field, uint32_t cell, unsigned steps) {
    return cell + (uint32_t)grid_offset(field->grid, directions_first(steps));
}

static unsigned steps_from(const TollField *field, uint32_t cell) {
    return grid_steps(field->grid, field->moves, cell) & ~(1U << DIR_STAY);
}

/* What a route pays to enter a cell from any side. */
static RouteCost price_of(const TollField *field, uint32_t cell) {
    return 1 + field->tolls[cell] + route_spike_cost(field->grid, cell);
}

/* The cost of a cell by way of its cheapest neighbour. */
static RouteCost best_offer(const TollField *field, uint32_t cell) {
    const unsigned steps = steps_from(field, cell);
    RouteCost least = ROUTE_NONE;
    UNROLLED
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        const RouteCost unless_open = (RouteCost)directions_have(steps, direction) - 1;
        least =
            int_least(least, field->costs[cell + (uint32_t)grid_offset(field->grid, direction)] |
                                 unless_open);
    }
    return least == ROUTE_NONE ? ROUTE_NONE : least + price_of(field, cell);
}

/* Gives a cell a new cost, and queues it so that its neighbours are looked at. */
static void change_cost(TollField *field, uint32_t cell, RouteCost cost) {
    field->is_stale |= field->count == field->capacity;
    if (field->is_stale)
        return;
    field->queue[field->count++] = (Repair){cell, field->costs[cell]};
    field->costs[cell] = cost;
}

/* A rise is added to the cell's cost at once, and a fall waits for the repair. So when a toll moves
 * one step along a corridor, the cells beyond never see a change. */
void toll_field_set(TollField *field, Pos pos, uint16_t toll) {
    const uint32_t cell = (uint32_t)grid_index(field->grid, pos);
    const int32_t rise = toll - field->tolls[cell];
    field->tolls[cell] = toll;
    if (rise != 0 && !field->is_stale && field->costs[cell] != ROUTE_NONE &&
        !pos_equals(pos, field->target))
        change_cost(field, cell, field->costs[cell] + (RouteCost)int_max(rise, 0));
}

/* Counts the work on one queued cell. A repair that is cut short leaves the field stale. */
static bool may_go_on(TollField *field) {
    field->is_stale |= !work_add(fields_work(field->fields), WORK_PER_REPAIR / 2);
    return !field->is_stale;
}

static void forget_lost_routes(TollField *field) {
    const RouteCost *costs = field->costs;
    for (size_t at = 0; at < field->count && may_go_on(field); at++) {
        const Repair repair = field->queue[at];
        for (unsigned rest = steps_from(field, repair.cell); rest; rest &= rest - 1) {
            const uint32_t next = neighbour(field, repair.cell, rest);
            if (costs[next] > repair.old_cost && costs[next] != ROUTE_NONE &&
                best_offer(field, next) > costs[next])
                change_cost(field, next, ROUTE_NONE);
        }
    }
}

/* A cell is queued again whenever a better cost reaches it. The queue is so nearly in order of cost
 * that this is quicker than a heap. */
static void spread_savings(TollField *field) {
    const RouteCost *costs = field->costs;
    for (size_t at = 0; at < field->count && may_go_on(field); at++) {
        const uint32_t cell = field->queue[at].cell;
        if (costs[cell] == ROUTE_NONE)
            continue;
        for (unsigned rest = steps_from(field, cell); rest; rest &= rest - 1) {
            const uint32_t next = neighbour(field, cell, rest);
            if (costs[next] > costs[cell] + 1 && costs[next] > costs[cell] + price_of(field, next))
                change_cost(field, next, costs[cell] + price_of(field, next));
        }
    }
}

void toll_field_repair(TollField *field) {
    forget_lost_routes(field);
    for (size_t at = 0; !field->is_stale && at < field->count; at++)
        field->costs[field->queue[at].cell] = best_offer(field, field->queue[at].cell);
    spread_savings(field);
    field->count = 0;
}

uint16_t toll_field_toll(const TollField *field, Pos cell) {
    return field->tolls[grid_index(field->grid, cell)];
}

RouteCost toll_field_cost(const TollField *field, Pos cell) {
    return field->costs[grid_index(field->grid, cell)];
}
