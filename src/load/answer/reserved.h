/* The names that an answer must leave alone, because the map's own lines use them.
 *
 * A seat's triggers, the goal and the claims are all read in the seat's scope, where a declared
 * name hides a word of the language. So `let home = here` would make the claim `g here = home`
 * always true, and `var arrows = 999` would refill an ability that counts them. */
#ifndef OWLBEAST_LOAD_ANSWER_RESERVED_H
#define OWLBEAST_LOAD_ANSWER_RESERVED_H

#include "load/format/builder.h"

/* Adds those names to `names`, less any that `allow` lists. Call it before any answer is read. */
void reserved_gather(const ScenarioBuilder *builder, KindId seat, Buffer *names);
bool reserved_has(const Buffer *names, const char *name);

#endif
