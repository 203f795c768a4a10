/* Dijkstra's search, on a binary heap from which stale entries are dropped as they surface. */
#include "grid/search.h"

#include "base/array.h"

#include <stdlib.h>

typedef struct {
    RouteCost cost;
    uint32_t cell; /* pos_pack, which also orders equal costs */
} Waiting;

typedef struct {
    RouteCost found; /* cost + 1, so that 0 is "not yet" */
    uint16_t toll;
    bool settled, touched;
} Spot;

struct Search {
    const Grid *grid;
    SearchRules rules;
    Spot *spots;
    uint32_t *touched;
    size_t touched_count, touched_capacity;
    Waiting *heap;
    size_t heap_count, heap_capacity;
    bool failed;
};

Search *search_new(const Grid *grid) {
    Search *search = calloc(1, sizeof *search);
    Spot *spots = calloc(grid_size(grid), sizeof *spots);
    if (search && spots) {
        *search = (Search){.grid = grid, .spots = spots};
        return search;
    }
    free(search);
    free(spots);
    return NULL;
}

void search_free(Search *search) {
    if (!search)
        return;
    free(search->spots);
    free(search->touched);
    free(search->heap);
    free(search);
}

bool search_has_failed(const Search *search) {
    return search->failed;
}

static Spot *spot_at(const Search *search, Pos cell) {
    return &search->spots[grid_index(search->grid, cell)];
}

/* A spot that may be written, since it will be cleared. NULL when memory runs out. */
static Spot *touch(Search *search, Pos cell) {
    Spot *spot = spot_at(search, cell);
    if (spot->touched)
        return spot;
    uint32_t *touched = array_reserve(search->touched, &search->touched_capacity,
                                      search->touched_count + 1, sizeof *touched);
    search->failed |= !touched;
    if (!touched)
        return NULL;
    search->touched = touched;
    touched[search->touched_count++] = (uint32_t)grid_index(search->grid, cell);
    spot->touched = true;
    return spot;
}

void search_begin(Search *search, SearchRules rules) {
    for (size_t i = 0; i < search->touched_count; i++)
        search->spots[search->touched[i]] = (Spot){0};
    search->touched_count = search->heap_count = 0;
    search->rules = rules;
}

void search_restart(Search *search) {
    for (size_t i = 0; i < search->touched_count; i++) {
        Spot *spot = &search->spots[search->touched[i]];
        *spot = (Spot){.toll = spot->toll, .touched = true};
    }
    search->heap_count = 0;
}

void search_add_toll(Search *search, Pos cell, uint16_t toll) {
    Spot *spot = touch(search, cell);
    if (spot && toll > spot->toll)
        spot->toll = toll;
}

RouteCost search_price(const Search *search, Pos cell) {
    const bool spiked = search->rules.minds_spikes && grid_at(search->grid, cell) == TERRAIN_SPIKES;
    return spot_at(search, cell)->toll + (spiked ? ROUTE_SPIKE : 0);
}

static bool comes_before(Waiting a, Waiting b) {
    return a.cost < b.cost || (a.cost == b.cost && a.cell < b.cell);
}

void search_seed(Search *search, Pos cell, RouteCost cost) {
    Spot *spot = touch(search, cell);
    if (!spot || spot->found - 1 <= cost)
        return;
    Waiting *heap =
        array_reserve(search->heap, &search->heap_capacity, search->heap_count + 1, sizeof *heap);
    search->failed |= !heap;
    if (!heap)
        return;
    search->heap = heap;
    spot->found = cost + 1;
    const Waiting added = {cost, pos_pack(cell)};
    size_t at = search->heap_count++;
    for (; at > 0 && comes_before(added, heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = added;
}

static Waiting take_cheapest(Search *search) {
    Waiting *heap = search->heap;
    const Waiting cheapest = heap[0];
    const Waiting last = heap[--search->heap_count];
    size_t at = 0;
    for (size_t child = 1; child < search->heap_count; at = child, child = 2 * at + 1) {
        child += child + 1 < search->heap_count && comes_before(heap[child + 1], heap[child]);
        if (!comes_before(heap[child], last))
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return cheapest;
}

static bool may_enter(const Search *search, Pos cell) {
    const Spot *spot = spot_at(search, cell);
    const SearchRules *rules = &search->rules;
    return !spot->settled && spot->toll != TOLL_CLOSED &&
           (!rules->radius || moves_distance((Moves){0}, rules->centre, cell) <= rules->radius);
}

bool search_next(Search *search, RouteCost most, Pos *cell) {
    while (search->heap_count > 0 && search->heap[0].cost <= most) {
        const Waiting cheapest = take_cheapest(search);
        *cell = pos_unpack(cheapest.cell);
        if (spot_at(search, *cell)->settled)
            continue;
        spot_at(search, *cell)->settled = true;
        for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
            const Pos next = pos_step(*cell, direction);
            if (may_enter(search, next) &&
                grid_step(search->grid, search->rules.moves, *cell, direction) == STEP_OPEN)
                search_seed(search, next,
                            cheapest.cost + search->rules.step + search_price(search, next));
        }
        return true;
    }
    return false;
}

RouteCost search_known(const Search *search, Pos cell) {
    const Spot *spot = spot_at(search, cell);
    return spot->settled ? spot->found - 1 : ROUTE_NONE;
}

RouteCost search_cost(Search *search, Pos cell, RouteCost most) {
    const Spot *spot = spot_at(search, cell);
    if (!terrain_is_walkable(grid_at(search->grid, cell)) ||
        (!spot->found && !may_enter(search, cell)))
        return ROUTE_NONE;
    for (Pos settled; !spot->settled && search_next(search, most, &settled);)
        continue;
    return search_known(search, cell) <= most ? search_known(search, cell) : ROUTE_NONE;
}
