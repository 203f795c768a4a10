/* Adds the built-in abilities that a map names. Those that it does not name are never loaded, so
 * they change neither its fingerprint nor its saves. */
#ifndef OWLBEAST_LOAD_FORMAT_BUILT_IN_ABILITIES_H
#define OWLBEAST_LOAD_FORMAT_BUILT_IN_ABILITIES_H

#include "load/format/builder.h"

/* Adds each built-in ability that some kind lists and no section defines, and the monster that
 * `decoy` spawns. Call it after the last file, and again after each setting. */
void built_in_abilities_add(ScenarioBuilder *builder);

#endif
