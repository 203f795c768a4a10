/* The inside of a Search. search.c sets one up and answers questions; search_wave.c spreads it.
 *
 * Entering a cell costs the same from every side, so the first route to reach it is the best,
 * unless the cell is itself a cheaper seed. Cells with no extra cost are therefore reached in order
 * of cost, in waves, as in a breadth-first search, and need no priority queue. Seeds are sorted
 * once. Only cells that cost extra wait in a heap. */
#ifndef OWLBEAST_GRID_PATH_SEARCH_STATE_H
#define OWLBEAST_GRID_PATH_SEARCH_STATE_H

#include "grid/path/search.h"

/* Steps that all end at one cost. Some lead to cells that have been reached in the meantime. */
typedef struct {
    RouteCost cost;
    WaveStep *steps;
    size_t count, capacity;
} Wave;

/* In this file, a `cell` is a grid_index. */
typedef struct {
    uint32_t cost, cell;
} Seed;

typedef struct {
    RouteCost cost;
    uint32_t cell;
} HeapEntry;

typedef struct {
    Seed *items;
    size_t count, capacity;
} Seeds;

struct Search {
    Ground *ground;
    const Grid *grid;
    SearchRules rules;
    const NextSteps *next_steps;
    bool failed;
    uint64_t effort;

    /* Each cell has a stamp. A reached cell's cost is costs[stamp - first_stamp]. A lower stamp is
     * left from an earlier search and means "not reached", so a restart clears nothing. */
    uint32_t *stamps;
    uint32_t first_stamp;
    RouteCost *costs;
    size_t cost_count, cost_capacity;

    Wave waves[SEARCH_MOST_STEP + 1]; /* a ring buffer; rules.step + 1 are in use */
    uint32_t first_wave, spare_wave;
    HeapEntry *heap;
    size_t heap_count, heap_capacity;

    Seeds seeds, spare_seeds;
    size_t next_seed;
    uint32_t highest_seed_cost;
    bool seeds_are_sorted;
    uint32_t *counts; /* for the counting sort */
    size_t count_capacity;

    /* Both are NULL until the first toll is added. `shapes` is then a copy of the Ground's, with
     * SHAPE_UNEVEN round each toll. */
    uint16_t *tolls;
    uint8_t *shapes;
    uint32_t *tolled; /* the cells that have a toll */
    size_t tolled_count, tolled_capacity;
};

/* For search_find: tests cells as they are reached, and keeps the lowest index that passes. */
typedef struct {
    CellTest *test;
    const void *context;
    uint32_t best; /* UINT32_MAX for none */
} Finder;

/* Reaches all the cells of the next cost. False if there is none up to `most`, or the Work is
 * stopped. The finder may be NULL. */
bool search_advance(Search *search, RouteCost most, Finder *finder);

static inline RouteCost search_cost_so_far(const Search *search, size_t cell) {
    const uint32_t stamp = search->stamps[cell];
    return stamp < search->first_stamp ? ROUTE_NONE : search->costs[stamp - search->first_stamp];
}

static inline uint16_t search_toll_at(const Search *search, size_t cell) {
    return search->tolls ? search->tolls[cell] : 0;
}

static inline RouteCost search_price_at(const Search *search, size_t cell) {
    return search_toll_at(search, cell) +
           (search->rules.minds_spikes ? route_spike_cost(search->grid, cell) : 0);
}

/* Makes room for `needed` items in one of a Search's arrays. False when memory runs out. */
#define SEARCH_RESERVE(search, items, capacity, needed)                                            \
    ((needed) <= (capacity) ||                                                                     \
     ((items) = search_grow(search, items, &(capacity), needed, sizeof *(items)),                  \
      (needed) <= (capacity)))

/* As array_reserve, but on failure it marks the Search as failed and returns `items` unchanged. */
static inline void *search_grow(Search *search, void *items, size_t *capacity, size_t needed,
                                size_t item_size) {
    void *grown = array_reserve(items, capacity, needed, item_size);
    search->failed |= !grown;
    return grown ? grown : items;
}

#endif
