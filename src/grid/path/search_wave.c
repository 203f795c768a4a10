/* Spreads a Search by one cost at a time. */
#include "grid/path/search_state.h"

#include <string.h>

/* The caller has made room with reserve_stamp. */
static uint32_t new_stamp(Search *search, RouteCost cost) {
    search->costs[search->cost_count] = cost;
    return search->first_stamp + (uint32_t)search->cost_count++;
}

static bool reserve_stamp(Search *search) {
    return SEARCH_RESERVE(search, search->costs, search->cost_capacity, search->cost_count + 1);
}

static void put_in_heap(Search *search, HeapEntry added) {
    if (!SEARCH_RESERVE(search, search->heap, search->heap_capacity, search->heap_count + 1) ||
        !reserve_stamp(search))
        return;
    search->stamps[added.cell] = new_stamp(search, added.cost);
    HeapEntry *heap = search->heap;
    size_t at = search->heap_count++;
    for (; at > 0 && added.cost < heap[(at - 1) / 2].cost; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = added;
}

static uint32_t take_from_heap(Search *search) {
    HeapEntry *heap = search->heap;
    const uint32_t cheapest = heap[0].cell;
    const HeapEntry last = heap[--search->heap_count];
    size_t at = 0;
    for (size_t child = 1; child < search->heap_count; at = child, child = 2 * at + 1) {
        child += child + 1 < search->heap_count && heap[child + 1].cost < heap[child].cost;
        if (heap[child].cost >= last.cost)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return cheapest;
}

static const uint8_t *shapes_of(const Search *search) {
    return search->shapes ? search->shapes : search->ground->shapes;
}

/* Tries all eight steps from a cell. The caller has made room for them in the wave. */
static void spread_every_way(Search *search, uint32_t cell, Wave *next) {
    const Grid *grid = search->grid;
    const uint32_t *stamps = &search->stamps[cell];
    unsigned unreached = 0;
    UNROLLED
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++)
        unreached |= (unsigned)(stamps[grid_offset(grid, direction)] < search->first_stamp)
                     << direction;
    for (unsigned rest = unreached & grid_steps(grid, search->rules.moves, cell); rest;
         rest &= rest - 1) {
        const Direction direction = directions_first(rest);
        const uint32_t to = cell + (uint32_t)grid_offset(grid, direction);
        const RouteCost price = search_price_at(search, to);
        if (price == 0)
            next->steps[next->count++] = to << WAY_BITS | direction_way(direction);
        else if (search_toll_at(search, to) != TOLL_CLOSED)
            put_in_heap(search, (HeapEntry){next->cost + price, to});
    }
}

/* The inner loop of every search. To avoid branches that depend on the map, it always writes the
 * next steps, and moves past them only if the cell is newly reached. It stops at the first step
 * that has no row in the NextSteps table, and returns that step. If it were inlined, it would run
 * short of registers. */
__attribute__((noinline)) static const WaveStep *spread_while_even(Search *search,
                                                                   const WaveStep *in,
                                                                   const WaveStep *end,
                                                                   uint32_t stamp, Wave *next) {
    const NextSteps *next_steps = search->next_steps;
    const uint8_t *shapes = shapes_of(search);
    const uint32_t first_stamp = search->first_stamp;
    uint32_t *stamps = search->stamps;
    WaveStep *out = next->steps + next->count;
    for (; in < end; in++) {
        const size_t step = *in;
        const size_t cell = step >> WAY_BITS;
        const size_t row = (size_t)shapes[cell] * WAY_COUNT + step % WAY_COUNT;
        const size_t size = next_steps->sizes[row];
        if (!size)
            break;
        const uint32_t old = stamps[cell];
        const size_t if_new = -(size_t)(old < first_stamp);
        *(StepVector *)out = next_steps->strides[row] + (WaveStep)step;
        out += (size - 1) & if_new;
        stamps[cell] = if_new ? stamp : old;
    }
    next->count = (size_t)(out - next->steps);
    return in;
}

static void spread_wave(Search *search, const Wave *wave, uint32_t stamp, Wave *next) {
    const WaveStep *end = wave->steps + wave->count;
    if (!SEARCH_RESERVE(search, next->steps, next->capacity, wave->count * WAY_COUNT))
        return;
    for (const WaveStep *in = wave->steps;
         (in = spread_while_even(search, in, end, stamp, next)) < end; in++) {
        const uint32_t cell = *in >> WAY_BITS;
        if (shapes_of(search)[cell] != SHAPE_UNEVEN)
            ground_fill_row(search->ground, search->rules.moves, *in);
        if (search->stamps[cell] < search->first_stamp) {
            search->stamps[cell] = stamp;
            spread_every_way(search, cell, next);
        }
    }
}

static void offer_to_finder(const Search *search, Finder *finder, uint32_t cell) {
    if (finder && cell < finder->best &&
        finder->test(finder->context, grid_pos(search->grid, cell)))
        finder->best = cell;
}

/* Spreads from a seed, or from a cell that was taken from the heap. */
static void start_from(Search *search, uint32_t cell, Wave *next, Finder *finder) {
    work_add(search->ground->work, WAY_COUNT);
    search->effort += WAY_COUNT;
    offer_to_finder(search, finder, cell);
    if (SEARCH_RESERVE(search, next->steps, next->capacity, next->count + WAY_COUNT))
        spread_every_way(search, cell, next);
}

/* A counting sort. */
static void sort_seeds(Search *search) {
    const Seeds seeds = search->seeds;
    const size_t costs = (size_t)search->highest_seed_cost + 1;
    Seeds *sorted = &search->spare_seeds;
    search->seeds_are_sorted = true;
    if (costs == 1 || !SEARCH_RESERVE(search, search->counts, search->count_capacity, costs + 1) ||
        !SEARCH_RESERVE(search, sorted->items, sorted->capacity, seeds.count))
        return;
    uint32_t *counts = memset(search->counts, 0, (costs + 1) * sizeof *counts);
    for (size_t i = 0; i < seeds.count; i++)
        counts[seeds.items[i].cost + 1]++;
    for (size_t cost = 1; cost < costs; cost++)
        counts[cost] += counts[cost - 1];
    for (size_t i = 0; i < seeds.count; i++)
        sorted->items[counts[seeds.items[i].cost]++] = seeds.items[i];
    sorted->count = seeds.count;
    search->seeds = *sorted;
    *sorted = seeds;
}

/* Skips seeds that a route has already reached as cheaply. In a safety field, that is most. */
static RouteCost next_seed_cost(Search *search) {
    const Seed *seeds = search->seeds.items;
    size_t next = search->next_seed;
    while (next < search->seeds.count &&
           search_cost_so_far(search, seeds[next].cell) <= seeds[next].cost)
        next++;
    search->next_seed = next;
    return next < search->seeds.count ? seeds[next].cost : ROUTE_NONE;
}

static uint32_t wave_after(const Search *search, uint32_t wave) {
    return wave == search->rules.step ? 0 : wave + 1;
}

bool search_advance(Search *search, RouteCost most, Finder *finder) {
    if (!search->seeds_are_sorted)
        sort_seeds(search);
    const Wave *wave = &search->waves[search->first_wave];
    const RouteCost wave_cost = search->first_wave != search->spare_wave ? wave->cost : ROUTE_NONE;
    const RouteCost seed_cost = next_seed_cost(search);
    const RouteCost cost = int_least(int_least(wave_cost, seed_cost),
                                     search->heap_count ? search->heap[0].cost : ROUTE_NONE);
    if (cost == ROUTE_NONE || cost > most || search->failed || !reserve_stamp(search))
        return false;

    /* Stopping here, between two waves, leaves the search able to go on later. */
    const uint64_t units = 1 + (wave_cost == cost ? wave->count : 0);
    if (!work_add(search->ground->work, units))
        return false;
    search->effort += units;

    const uint32_t stamp = new_stamp(search, cost);
    Wave *next = &search->waves[search->spare_wave];
    next->cost = cost + search->rules.step;
    next->count = 0;
    if (wave_cost == cost) {
        spread_wave(search, wave, stamp, next);
        for (size_t i = 0; finder && i < wave->count; i++)
            offer_to_finder(search, finder, wave->steps[i] >> WAY_BITS);
        search->first_wave = wave_after(search, search->first_wave);
    }
    while (seed_cost == cost && next_seed_cost(search) == cost) {
        const uint32_t cell = search->seeds.items[search->next_seed++].cell;
        search->stamps[cell] = stamp;
        start_from(search, cell, next, finder);
    }
    while (search->heap_count && search->heap[0].cost == cost)
        start_from(search, take_from_heap(search), next, finder);
    if (next->count)
        search->spare_wave = wave_after(search, search->spare_wave);
    return true;
}
