/* Finds the commands that come to the same as `wait`, which a search need not play. */
#ifndef OWLBEAST_ANALYSIS_SOLVE_SOLVE_PRUNE_H
#define OWLBEAST_ANALYSIS_SOLVE_SOLVE_PRUNE_H

#include "grid/path/field.h"
#include "turn/command.h"
#include "world/world.h"

/* True for a step that the terrain forbids, and for an ability that is not ready. */
bool prune_is_plainly_a_wait(const World *world, Command command);
/* True for the use of an ability that has no charge left, or none of whose lines applies. It may
 * cost one Decision. */
bool prune_is_futile_use(const World *world, Fields *fields, Command command);

#endif
