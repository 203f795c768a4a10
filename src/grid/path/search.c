/* Sets up a Search, and spreads it as far as each question needs. */
#include "grid/path/search_state.h"

#include "base/array.h"
#include "base/int.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* The stamps are cleared once this many for each cell have been used, long before they overflow. */
enum { STAMPS_PER_CELL = 16 };

Search *search_new(Ground *ground) {
    Search *search = calloc(1, sizeof *search);
    if (!search)
        return NULL;
    search->ground = ground;
    search->grid = ground->grid;
    search->first_stamp = 1;
    /* One spare, because read_costs_round reads one stamp past the last cell. */
    search->stamps = calloc(grid_size(ground->grid) + 1, sizeof *search->stamps);
    if (search->stamps && SEARCH_RESERVE(search, search->costs, search->cost_capacity, 1))
        return search;
    search_free(search);
    return NULL;
}

void search_free(Search *search) {
    if (!search)
        return;
    for (size_t i = 0; i < COUNT_OF(search->waves); i++)
        free(search->waves[i].steps);
    free(search->stamps);
    free(search->costs);
    free(search->heap);
    free(search->seeds.items);
    free(search->spare_seeds.items);
    free(search->counts);
    free(search->tolls);
    free(search->shapes);
    free(search->tolled);
    free(search);
}

bool search_has_failed(const Search *search) {
    return search->failed;
}

/* Stamps the cells just outside the bound as reached, at ROUTE_NONE, so that waves stop there. */
static void build_fence(Search *search) {
    const Grid *grid = search->grid;
    const Pos centre = search->rules.centre;
    const int32_t out = search->rules.radius + 1;
    const Pos low = {int_max(centre.x - out, -1), int_max(centre.y - out, -1)};
    const Pos high = {int_min(centre.x + out, grid->width), int_min(centre.y + out, grid->height)};
    for (int32_t x = low.x; x <= high.x; x++)
        search->stamps[grid_index(grid, (Pos){x, low.y})] =
            search->stamps[grid_index(grid, (Pos){x, high.y})] = search->first_stamp;
    for (int32_t y = low.y; y <= high.y; y++)
        search->stamps[grid_index(grid, (Pos){low.x, y})] =
            search->stamps[grid_index(grid, (Pos){high.x, y})] = search->first_stamp;
}

void search_restart(Search *search) {
    const size_t size = grid_size(search->grid);
    search->first_stamp += (uint32_t)search->cost_count;
    if (search->first_stamp > STAMPS_PER_CELL * size) {
        memset(search->stamps, 0, size * sizeof *search->stamps);
        search->first_stamp = 1;
    }
    search->costs[0] = ROUTE_NONE;
    search->cost_count = 1;
    search->first_wave = search->spare_wave = search->highest_seed_cost = 0;
    search->heap_count = search->seeds.count = search->next_seed = 0;
    search->seeds_are_sorted = false;
    search->effort = 0;
    if (search->rules.radius)
        build_fence(search);
}

void search_begin(Search *search, SearchRules rules) {
    assert(rules.step >= 1 && rules.step <= SEARCH_MOST_STEP);
    const size_t stride = grid_stride(search->grid);
    for (size_t i = 0; i < search->tolled_count; i++) {
        const size_t cell = search->tolled[i];
        search->tolls[cell] = 0;
        for (size_t west = cell - stride - 1; west < cell + stride; west += stride)
            memcpy(&search->shapes[west], &search->ground->shapes[west], 3);
    }
    search->tolled_count = 0;
    search->rules = rules;
    search->next_steps = ground_next_steps(search->ground, rules.moves);
    search->failed |= !search->next_steps;
    search_restart(search);
}

static bool prepare_for_tolls(Search *search) {
    const size_t size = grid_size(search->grid);
    uint16_t *tolls = calloc(size, sizeof *tolls);
    uint8_t *shapes = malloc(size);
    if (!tolls || !shapes) {
        free(tolls);
        free(shapes);
        search->failed = true;
        return false;
    }
    search->tolls = tolls;
    search->shapes = memcpy(shapes, search->ground->shapes, size);
    return true;
}

void search_add_toll(Search *search, Pos cell, uint16_t toll) {
    const size_t index = grid_index(search->grid, cell);
    const size_t stride = grid_stride(search->grid);
    if ((!search->tolls && !prepare_for_tolls(search)) || toll <= search->tolls[index])
        return;
    if (search->tolls[index] == 0) {
        if (!SEARCH_RESERVE(search, search->tolled, search->tolled_capacity,
                            search->tolled_count + 1))
            return;
        search->tolled[search->tolled_count++] = (uint32_t)index;
        for (size_t west = index - stride - 1; west < index + stride; west += stride)
            memset(&search->shapes[west], SHAPE_UNEVEN, 3);
    }
    search->tolls[index] = toll;
}

RouteCost search_price(const Search *search, Pos cell) {
    return search_price_at(search, grid_index(search->grid, cell));
}

void search_seed(Search *search, Pos cell, uint32_t cost) {
    Seeds *seeds = &search->seeds;
    if (!SEARCH_RESERVE(search, seeds->items, seeds->capacity, seeds->count + 1))
        return;
    seeds->items[seeds->count++] = (Seed){cost, (uint32_t)grid_index(search->grid, cell)};
    search->highest_seed_cost = cost > search->highest_seed_cost ? cost : search->highest_seed_cost;
}

/* Whether a seed that has not been used yet might cost less than this. Nothing else can lower the
 * cost of a cell that has been reached, or give one to a cell that cannot be entered. */
static bool has_seed_below(const Search *search, RouteCost cost) {
    return search->next_seed < search->seeds.count &&
           (!search->seeds_are_sorted || search->seeds.items[search->next_seed].cost < cost);
}

static inline bool is_final(const Search *search, size_t cell) {
    return (search->stamps[cell] >= search->first_stamp ||
            search_toll_at(search, cell) == TOLL_CLOSED ||
            !terrain_is_walkable((Terrain)search->grid->cells[cell])) &&
           !has_seed_below(search, search_cost_so_far(search, cell));
}

RouteCost search_known(const Search *search, Pos cell) {
    const size_t index = grid_index(search->grid, cell);
    return is_final(search, index) ? search_cost_so_far(search, index) : ROUTE_NONE;
}

/* Not inlined, so that search_cost stays cheap when the cost is known already. */
__attribute__((noinline)) static RouteCost spread_to(Search *search, Pos cell, RouteCost most) {
    const SearchRules *rules = &search->rules;
    const size_t index = grid_index(search->grid, cell);
    if (rules->radius && moves_distance((Moves){0}, rules->centre, cell) > rules->radius)
        return ROUTE_NONE;
    while (!is_final(search, index) && search_advance(search, most, NULL))
        continue;
    return search_cost_so_far(search, index);
}

RouteCost search_cost(Search *search, Pos cell, RouteCost most) {
    RouteCost cost = search_cost_so_far(search, grid_index(search->grid, cell));
    if (cost == ROUTE_NONE || search->next_seed < search->seeds.count)
        cost = spread_to(search, cell, most);
    return cost <= most ? cost : ROUTE_NONE;
}

void search_spread(Search *search, RouteCost most) {
    while (search_advance(search, most, NULL))
        continue;
}

bool search_all_costs(Search *search, RouteCost *costs) {
    const size_t stride = grid_stride(search->grid);
    const size_t size = grid_size(search->grid);
    Work *work = search->ground->work;
    search_spread(search, ROUTE_NONE);
    for (size_t row = 0; row < size && work_add(work, stride); row += stride)
        for (size_t cell = row; cell < row + stride; cell++)
            costs[cell] = search_cost_so_far(search, cell);
    return !search->failed && !work_is_stopped(work);
}

uint64_t search_effort(const Search *search) {
    return search->effort;
}

/* The stamps of three cells in a row, and of a fourth that is ignored. A stamp fits in 31 bits. */
typedef int32_t Row __attribute__((vector_size(4 * sizeof(int32_t))));

/* The fast path of search_costs_round: reads the costs a row at a time, without searching. False
 * unless all the wanted ones are final. An unwanted cell gets costs[0], which is ROUTE_NONE. */
static bool read_costs_round(const Search *search, size_t cell, unsigned steps,
                             RouteCost costs[restrict DIR_COUNT]) {
    const Row bits = {1, 2, 4, 0};
    const Row wanted = (Row){0} + (int32_t)steps;
    Row numbers[3];
    UNROLLED
    for (Direction west = DIR_NW; west < DIR_COUNT; west += 3) {
        Row stamps;
        memcpy(&stamps, &search->stamps[cell + (size_t)grid_offset(search->grid, west)],
               sizeof stamps);
        numbers[west / 3] =
            (stamps - (int32_t)search->first_stamp) & ((wanted & bits << (int)west) != 0);
    }
    const Row any = numbers[0] | numbers[1] | numbers[2];
    if ((any[0] | any[1] | any[2]) < 0 || search->next_seed < search->seeds.count)
        return false;
    UNROLLED
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++)
        costs[direction] = search->costs[(uint32_t)numbers[direction / 3][direction % 3]];
    return costs[DIR_STAY] != ROUTE_NONE;
}

/* The slow path of search_costs_round. It is not inlined, so that the fast path stays cheap. */
__attribute__((noinline)) static bool ask_costs_round(Search *search, Pos cell, unsigned steps,
                                                      RouteCost costs[DIR_COUNT]) {
    const bool has_route = search_cost(search, cell, ROUTE_NONE) != ROUTE_NONE;
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++)
        costs[direction] = has_route && directions_have(steps, direction)
                               ? search_cost(search, pos_step(cell, direction), ROUTE_NONE)
                               : ROUTE_NONE;
    return has_route;
}

bool search_costs_round(Search *search, Pos cell, unsigned steps, RouteCost costs[DIR_COUNT]) {
    steps |= 1U << DIR_STAY;
    return read_costs_round(search, grid_index(search->grid, cell), steps, costs) ||
           ask_costs_round(search, cell, steps, costs);
}

bool search_find(Search *search, CellTest *test, const void *context, Pos *found) {
    Finder finder = {test, context, UINT32_MAX};
    while (finder.best == UINT32_MAX)
        if (!search_advance(search, ROUTE_NONE, &finder))
            return false;
    *found = grid_pos(search->grid, finder.best);
    return true;
}
