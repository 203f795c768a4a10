/* Distance fields: the cost of the best route from each cell to one target. The same cache holds
 * everything else that is worked out from the terrain alone. */
#ifndef OWLBEAST_GRID_PATH_FIELD_H
#define OWLBEAST_GRID_PATH_FIELD_H

#include "grid/path/search.h"
#include "grid/pursuit/pursuit.h"

/* A cache of the most recently used fields, for one thread. It assumes that the terrain never
 * changes, and its answers are the same whether it is cold or warm. Each part is allocated when
 * first used; if that fails, the answer is NULL, false or ROUTE_NONE. */
typedef struct Fields Fields;

enum { FIELDS_FEWEST = 3 }; /* it has room for this many fields, however large the map */

/* Spare searches, which any caller may set up and use until the next caller does. */
typedef enum { SCRATCH_ROUTE, SCRATCH_OWN, SCRATCH_THEIRS, SCRATCH_SOUND, SCRATCH_COUNT } Scratch;

/* For walkers. Borrows the grid. NULL when memory runs out. */
Fields *fields_new(const Grid *grid);
void fields_free(Fields *fields);
/* The Fields for another way of travel, made when first asked for. `walking` came from fields_new.
 * It owns the result, shares its Work with it, and fails if it does. NULL when memory runs out. */
Fields *fields_for_travel(Fields *walking, Travel travel);
/* The grid that these Fields search: for a flier or a swimmer, the one from travel_grid_init. */
const Grid *fields_grid(const Fields *fields);

/* From now on, searches count their work in `work`, which is borrowed and may be NULL. Returns the
 * Work that was set before, for the caller to put back. While the Work is stopped, searches give up
 * at once. That spoils nothing in the cache: with another Work, the answers are right again. */
Work *fields_set_work(Fields *fields, Work *work);
Work *fields_work(const Fields *fields);
/* True if an answer may have been wrong, because memory ran out or the Work was stopped. */
bool fields_have_failed(const Fields *fields);

/* While this is set, each action and sense makes its own plain search, and takes no short cut
 * through what others have worked out. Its answer is the same, and an action's search is left in
 * SCRATCH_ROUTE. That is for the overlay, which shows the cost of every cell, and for the tests,
 * which compare the two. Returns what was set before. */
bool fields_set_plain(Fields *walking, bool are_plain);
bool fields_are_plain(const Fields *walking);

/* The search that spreads from `target`, which may be any cell in the grid (see search_seed). Ask
 * it for costs, but do not set it up again: every caller with this target shares it. It is valid
 * until another target is asked for. */
Search *fields_toward(Fields *fields, Moves moves, Pos target);
/* The cost of one cell in that search. */
RouteCost fields_cost(Fields *fields, Moves moves, Pos target, Pos from);
/* The same two in steps alone, by routes that do not go round spikes. */
Search *fields_steps_toward(Fields *fields, Moves moves, Pos target);
RouteCost fields_steps(Fields *fields, Moves moves, Pos target, Pos from);
/* As fields_toward, for the routes to the cells within a radius of the target. If the search is
 * new, the caller gives it its seeds and tolls, which must depend on nothing but the arguments and
 * the terrain. */
Search *fields_round(Fields *fields, Moves moves, Pos target, uint32_t radius, bool *is_new);

/* A stash is a struct in which an action keeps a result for other actors to share. The same Fields
 * may serve many Worlds, so the action must check that what it finds there still holds. */
typedef struct {
    size_t size;
    void (*release)(void *stash); /* frees what the struct points to */
} StashType;

/* The one stash of this type, which is all zeros at first. NULL when memory runs out, which is no
 * failure: the action can make its plain search. */
void *fields_stash(Fields *fields, const StashType *type);

Search *fields_scratch(Fields *fields, Scratch which);
/* The cached result of loops_find. */
const uint8_t *fields_loops(Fields *fields, Moves moves);
/* The cached result of pursuit_fits_in_play. */
bool fields_pursuit_fits(Fields *fields, int32_t chasers);
/* The cached pursuit table. Ask only for one that fits. */
const Pursuit *fields_pursuit(Fields *fields, Moves moves, int32_t chasers);

#endif
