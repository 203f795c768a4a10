/* Distance fields: the cost of the best route from each cell to one target. */
#ifndef OWLBEAST_GRID_FIELD_H
#define OWLBEAST_GRID_FIELD_H

#include "grid/pursuit.h"

/* Spikes trodden on in the high half and steps in the low half, so that any way round a spike is
 * cheaper than the way over it. A cell's own spikes count; the target's do not. */
typedef uint64_t RouteCost;

#define ROUTE_NONE UINT64_MAX
#define ROUTE_SPIKE (UINT64_C(1) << 32)

static inline uint32_t route_steps(RouteCost cost) {
    return (uint32_t)(cost % ROUTE_SPIKE);
}

static inline uint32_t route_spikes(RouteCost cost) {
    return (uint32_t)(cost / ROUTE_SPIKE);
}

/* A cache of the fields last asked for. Answers are the same whether it is cold or warm. */
typedef struct Fields Fields;
typedef struct Search Search;

/* Borrows the grid. NULL when memory runs out. */
Fields *fields_new(const Grid *grid);
void fields_free(Fields *fields);
/* The search spreads from `target`, a walkable cell, only as far as `from`, and carries on from
 * there when asked again. So all who share a target share one search. */
RouteCost fields_cost(Fields *fields, Moves moves, Pos target, Pos from);

/* As pursuit_fits_in_play. */
bool fields_pursuit_fits(Fields *fields, int32_t chasers);

/* These three allocate when first used. If that fails they give NULL or false. */
const Pursuit *fields_pursuit(Fields *fields, Moves moves, int32_t chasers); /* one that fits */
Search *fields_search(Fields *fields); /* one for all to use in turn */
bool fields_is_on_loop(Fields *fields, Moves moves, Pos cell);
/* True once any answer may have been wrong for want of memory. */
bool fields_have_failed(const Fields *fields);

#endif
