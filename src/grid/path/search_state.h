/* What the two halves of a Search share: search.c sets one up and asks, and search_wave.c spreads.
 *
 * Entering a cell costs the same from every side, so the first route to reach it is the best, seeds
 * apart. Cells at the plain price therefore arrive in order, in waves, and need no priority queue.
 * Seeds are sorted once. Only cells that cost extra wait in a heap. */
#ifndef OWLBEAST_GRID_PATH_SEARCH_STATE_H
#define OWLBEAST_GRID_PATH_SEARCH_STATE_H

#include "grid/path/search.h"

/* Steps that all end at one cost. Some are onto cells that have been reached since. */
typedef struct {
    RouteCost cost;
    Arrival *arrivals;
    size_t count, capacity;
} Wave;

/* Here a cell is a grid_index. */
typedef struct {
    uint32_t cost, cell;
} Seed;

typedef struct {
    RouteCost cost;
    uint32_t cell;
} Waiting;

typedef struct {
    Seed *items;
    size_t count, capacity;
} Seeds;

struct Search {
    Ground *ground;
    const Grid *grid;
    SearchRules rules;
    const Onward *onward;
    bool failed;

    /* A reached cell's cost is costs[stamp - first_stamp]. Lower stamps are of earlier searches, so
     * nothing need be cleared. */
    uint32_t *stamps;
    uint32_t first_stamp;
    RouteCost *costs;
    size_t cost_count, cost_capacity;

    Wave waves[SEARCH_MOST_STEP + 1]; /* a ring of step + 1 */
    uint32_t first_wave, spare_wave;
    Waiting *heap;
    size_t heap_count, heap_capacity;

    Seeds seeds, spare_seeds;
    size_t next_seed;
    uint32_t dearest_seed;
    bool seeds_are_sorted;
    uint32_t *tallies;
    size_t tally_capacity;

    /* Both are NULL until the first toll. The shapes are then the ground's, made uneven by tolls.
     */
    uint16_t *tolls;
    uint8_t *shapes;
    uint32_t *tolled;
    size_t tolled_count, tolled_capacity;
};

/* Is shown cells as they are reached, and keeps the lowest that passes its test. */
typedef struct {
    CellTest *test;
    const void *context;
    uint32_t best; /* UINT32_MAX for none */
} Finder;

/* Reaches all the cells of the next cost. False if there is none up to `most`. The finder may be
 * NULL. */
bool search_advance(Search *search, RouteCost most, Finder *finder);

static inline RouteCost search_cost_so_far(const Search *search, size_t cell) {
    const uint32_t stamp = search->stamps[cell];
    return stamp < search->first_stamp ? ROUTE_NONE : search->costs[stamp - search->first_stamp];
}

static inline uint16_t search_toll_at(const Search *search, size_t cell) {
    return search->tolls ? search->tolls[cell] : 0;
}

static inline RouteCost search_price_at(const Search *search, size_t cell) {
    const bool spiked = search->rules.minds_spikes && search->grid->cells[cell] == TERRAIN_SPIKES;
    return search_toll_at(search, cell) + (spiked ? ROUTE_SPIKE : 0);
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
