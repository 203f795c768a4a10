/* Dijkstra's search outward from any number of goals, called seeds. A cell may have a toll, which
 * is an extra cost to enter it. A search spreads only as far as each question needs, and starting
 * it again takes no time in proportion to the map. */
#ifndef OWLBEAST_GRID_PATH_SEARCH_H
#define OWLBEAST_GRID_PATH_SEARCH_H

#include "grid/path/ground.h"

/* The high 32 bits count the spikes trodden on and the low 32 the steps, so any way round a spike
 * is cheaper than the way over it. A cell's own spikes count; a seed's do not. */
typedef uint64_t RouteCost;

#define ROUTE_NONE UINT64_MAX
#define ROUTE_SPIKE (UINT64_C(1) << 32)

static inline uint32_t route_steps(RouteCost cost) {
    return (uint32_t)(cost % ROUTE_SPIKE);
}

static inline uint32_t route_spikes(RouteCost cost) {
    return (uint32_t)(cost / ROUTE_SPIKE);
}

/* What the spikes on a cell, if any, add to a route that enters it. */
static inline RouteCost route_spike_cost(const Grid *grid, size_t index) {
    return terrain_hurts((Terrain)grid->cells[index], TRAVEL_WALK) ? ROUTE_SPIKE : 0;
}

enum { TOLL_CLOSED = UINT16_MAX, SEARCH_MOST_STEP = 15 };

typedef struct {
    Moves moves;
    uint32_t step; /* what each step costs, from 1 to SEARCH_MOST_STEP */
    bool minds_spikes;
    Pos centre;
    int32_t radius; /* the bound: the search stays in this square round the centre; 0 for none */
} SearchRules;

typedef struct Search Search;

/* Borrows the ground. NULL when memory runs out. */
Search *search_new(Ground *ground);
void search_free(Search *search);
/* True once memory has run out, after which answers are wrong. */
bool search_has_failed(const Search *search);

/* Starts a new search. Add all its tolls and seeds before asking for any cost. */
void search_begin(Search *search, SearchRules rules);
/* Starts again with the same rules and tolls, and no seeds. */
void search_restart(Search *search);
/* Raises a cell's toll to at least this. */
void search_add_toll(Search *search, Pos cell, uint16_t toll);
/* What entering a cell costs beyond the step: its toll and spikes. */
RouteCost search_price(const Search *search, Pos cell);
/* Adds a cell within the bound at which a route may end, for this cost instead of its price. It may
 * be a cell that cannot be entered, such as the water under a flier: routes then end there, but
 * none passes through. Sorting the seeds takes memory in proportion to the highest cost. */
void search_seed(Search *search, Pos cell, uint32_t cost);

/* A cell's cost, its own price included; ROUTE_NONE if that would be more than `most`. */
RouteCost search_cost(Search *search, Pos cell, RouteCost most);
/* Gives the costs of a walkable cell and its neighbours, by Direction. `steps` has a bit for each
 * neighbour that is wanted; the others get ROUTE_NONE. If the cell has no route, they all do, and
 * the result is false. */
bool search_costs_round(Search *search, Pos cell, unsigned steps, RouteCost costs[DIR_COUNT]);
/* A cell's cost if the search has settled it already, and otherwise ROUTE_NONE. Every cost below
 * the last answer is settled. */
RouteCost search_known(const Search *search, Pos cell);

/* Settles every cost up to `most`. */
void search_spread(Search *search, RouteCost most);
/* Spreads the search as far as it goes, and writes every cell's cost into an array that is indexed
 * by grid_index. False if the costs are not to be trusted, because memory ran out or the Work was
 * stopped. */
bool search_all_costs(Search *search, RouteCost *costs);
/* The units of work (see base/work.h) that it has done since it was last started. */
uint64_t search_effort(const Search *search);

typedef bool CellTest(const void *context, Pos cell);

/* Finds the cheapest cell that passes a test; among equals, the first in reading order. False if
 * there is none. The search must have no bound, and must not have been asked anything yet. */
bool search_find(Search *search, CellTest *test, const void *context, Pos *found);

#endif
