/* A patch is a copy of a field's costs round one walker.
 *
 * When many walkers each have a far goal of their own, the Fields cannot hold a search for each,
 * and every step would search the map again. But a walker needs only the costs beside it. So after
 * a long search it keeps a patch, and does not search again until it has walked off the edge. */
#ifndef OWLBEAST_GRID_PATH_PATCH_H
#define OWLBEAST_GRID_PATH_PATCH_H

#include "grid/path/field.h"

/* Which field, as fields_toward or fields_steps_toward gives it, and whose patch of it. A walker
 * has one patch that minds spikes, and one that does not. */
typedef struct {
    uint32_t walker;
    Moves moves;
    Pos goal;
    bool minds_spikes;
} PatchKey;

typedef struct Patch Patch;

/* NULL if the walker has no patch of that field. */
const Patch *patch_find(Fields *fields, PatchKey key);
/* The cost that the field gives a cell, or ROUTE_NONE if the patch does not have it. */
RouteCost patch_cost(const Patch *patch, Pos cell);

/* `field` has just spent `effort` to reach the walker's cell. If that was enough to be worth
 * saving, this keeps a patch in place of the walker's last one. The more effort, the larger the
 * patch. */
void patch_keep(Fields *fields, PatchKey key, Search *field, Pos cell, uint64_t effort);

#endif
