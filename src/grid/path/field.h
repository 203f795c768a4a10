/* Distance fields: the cost of the best route from each cell to one target. With them are kept all
 * the other things that are worked out from the terrain alone. */
#ifndef OWLBEAST_GRID_PATH_FIELD_H
#define OWLBEAST_GRID_PATH_FIELD_H

#include "grid/path/search.h"
#include "grid/pursuit/pursuit.h"

/* A cache of the fields last asked for. Answers are the same whether it is cold or warm. Each part
 * is allocated when first used; if that fails, the answer is NULL, false or ROUTE_NONE. */
typedef struct Fields Fields;

/* Searches for all to use in turn. */
typedef enum { SCRATCH_ROUTE, SCRATCH_OWN, SCRATCH_THEIRS, SCRATCH_COUNT } Scratch;

/* Borrows the grid. NULL when memory runs out. */
Fields *fields_new(const Grid *grid);
void fields_free(Fields *fields);
/* From now on, searches count their work in `work`, which is borrowed and may be NULL. Returns the
 * Work that was set before, for the caller to put back. While the Work is stopped, searches give up
 * at once. That spoils nothing in the cache: with another Work, the answers are right again. */
Work *fields_set_work(Fields *fields, Work *work);
Work *fields_work(const Fields *fields);
/* True if an answer may have been wrong, because memory ran out or the Work was stopped. */
bool fields_have_failed(const Fields *fields);

/* The search from `target`, a walkable cell, to be asked and not changed. All who share a target
 * share it. It lasts until another target is asked for. */
Search *fields_toward(Fields *fields, Moves moves, Pos target);
/* One cost in that. */
RouteCost fields_cost(Fields *fields, Moves moves, Pos target, Pos from);

Search *fields_scratch(Fields *fields, Scratch which);
const uint8_t *fields_loops(Fields *fields, Moves moves); /* as loops_find gives them */
/* As pursuit_fits_in_play. */
bool fields_pursuit_fits(Fields *fields, int32_t chasers);
const Pursuit *fields_pursuit(Fields *fields, Moves moves, int32_t chasers); /* one that fits */

#endif
