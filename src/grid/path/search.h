/* Cheapest routes to any of several cells, where some cells cost extra to enter. A search runs only
 * as far as it is asked, and starting it afresh does not cost the size of the map. */
#ifndef OWLBEAST_GRID_PATH_SEARCH_H
#define OWLBEAST_GRID_PATH_SEARCH_H

#include "grid/path/ground.h"

/* Spikes trodden on in the high half and steps in the low half, so that any way round a spike is
 * cheaper than the way over it. A cell's own spikes count; a seed's do not. */
typedef uint64_t RouteCost;

#define ROUTE_NONE UINT64_MAX
#define ROUTE_SPIKE (UINT64_C(1) << 32)

static inline uint32_t route_steps(RouteCost cost) {
    return (uint32_t)(cost % ROUTE_SPIKE);
}

static inline uint32_t route_spikes(RouteCost cost) {
    return (uint32_t)(cost / ROUTE_SPIKE);
}

enum { TOLL_CLOSED = UINT16_MAX, SEARCH_MOST_STEP = 15 };

typedef struct {
    Moves moves;
    uint32_t step; /* what each step costs, from 1 to SEARCH_MOST_STEP */
    bool minds_spikes;
    Pos centre;
    int32_t radius; /* it keeps within this square round the centre; 0 for no bound */
} SearchRules;

typedef struct Search Search;

/* Borrows the ground. NULL when memory runs out. */
Search *search_new(Ground *ground);
void search_free(Search *search);
/* True once memory has run out, after which answers are wrong. */
bool search_has_failed(const Search *search);

/* Forgets everything. Tolls and seeds come next, and then questions. */
void search_begin(Search *search, SearchRules rules);
/* Forgets all but the rules and the tolls. */
void search_restart(Search *search);
/* Raises a cell's toll to at least this. */
void search_add_toll(Search *search, Pos cell, uint16_t toll);
/* What entering a cell costs beyond the step: its toll and spikes. */
RouteCost search_price(const Search *search, Pos cell);
/* A walkable cell within the bound at which a route may end, for this cost, whatever its price. The
 * largest cost takes memory in proportion. */
void search_seed(Search *search, Pos cell, uint32_t cost);

/* A cell's cost, its own price included; ROUTE_NONE if that would be more than `most`. */
RouteCost search_cost(Search *search, Pos cell, RouteCost most);
/* The costs of a walkable cell and of those that are a step from it, by Direction.
 * `steps` has a bit for each that is wanted; the rest are ROUTE_NONE. All are, and it is false, if
 * the cell has no route. */
bool search_costs_round(Search *search, Pos cell, unsigned steps, RouteCost costs[DIR_COUNT]);
/* A cell's cost if it is known already, as are all that are less than the last answer. Otherwise
 * ROUTE_NONE. */
RouteCost search_known(const Search *search, Pos cell);

typedef bool CellTest(const void *context, Pos cell);

/* As the first question to a search with no bound: the cheapest cell that passes a test, and the
 * first in reading order among equals. False if there is none. */
bool search_find(Search *search, CellTest *test, const void *context, Pos *found);

#endif
