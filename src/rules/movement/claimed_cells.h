/* The cells that the leading hunters of a pack claim under `chase surround`, noted down so that the
 * other hunters need not work them out again. */
#ifndef OWLBEAST_RULES_MOVEMENT_CLAIMED_CELLS_H
#define OWLBEAST_RULES_MOVEMENT_CLAIMED_CELLS_H

#include "rules/situation.h"

/* The reach of claims that hold for no other hunter. */
#define REACH_ANYWHERE INT32_MAX

/* Start with {0}, and free `cells` at the end. */
typedef struct {
    uint32_t *cells; /* each a pos_pack; a cell may be listed more than once */
    size_t count, capacity;
    /* The claims lie within this distance of the target, and depend on no actor beyond it. So they
     * hold for every hunter beyond it, until an ally within it moves. */
    int32_t reach;
} ClaimedCells;

/* These three do nothing if `claims` is NULL. */

/* Empties them. `last_leader` is the cost of the route of the last of the leading hunters, or
 * ROUTE_NONE if there is room for another to lead. */
void claimed_cells_begin(ClaimedCells *claims, RouteCost last_leader);
void claimed_cells_add(ClaimedCells *claims, Pos cell);
/* Extends the reach over all the cells that a search from the target has come to. */
void claimed_cells_cover_search(ClaimedCells *claims, const Situation *situation,
                                const Search *search);

bool claimed_cells_have(const ClaimedCells *claims, Pos cell);
bool claimed_cells_are_same(const ClaimedCells *a, const ClaimedCells *b);

#endif
