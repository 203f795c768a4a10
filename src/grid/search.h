/* Cheapest routes to any of several cells, where some cells cost extra to enter. It is Dijkstra's
 * search, run only as far as it is asked, and starting it afresh costs what the last run cost. */
#ifndef OWLBEAST_GRID_SEARCH_H
#define OWLBEAST_GRID_SEARCH_H

#include "grid/field.h"

enum { TOLL_CLOSED = UINT16_MAX };

typedef struct {
    Moves moves;
    uint32_t step; /* what each step costs */
    bool minds_spikes;
    Pos centre;
    int32_t radius; /* it keeps within this square round the centre; 0 for no bound */
} SearchRules;

/* Borrows the grid. NULL when memory runs out. */
Search *search_new(const Grid *grid);
void search_free(Search *search);
/* True once memory has run out, after which answers are wrong. */
bool search_has_failed(const Search *search);

/* Forgets everything. */
void search_begin(Search *search, SearchRules rules);
/* Forgets all but the rules and the tolls. */
void search_restart(Search *search);
/* Raises a cell's toll to at least this. */
void search_add_toll(Search *search, Pos cell, uint16_t toll);
/* What entering a cell costs beyond the step: its toll and spikes. */
RouteCost search_price(const Search *search, Pos cell);
/* A walkable cell at which a route may end, for this cost, whatever its price. */
void search_seed(Search *search, Pos cell, RouteCost cost);

/* Settles the next cheapest cell, if it costs no more than `most`. */
bool search_next(Search *search, RouteCost most, Pos *cell);
/* A cell's cost, its own price included; ROUTE_NONE if that would be more than `most`. */
RouteCost search_cost(Search *search, Pos cell, RouteCost most);
/* The same if it is settled already, and otherwise ROUTE_NONE. */
RouteCost search_known(const Search *search, Pos cell);

#endif
