/* Which kinds of actor can take part in a scenario's games. */
#ifndef OWLBEAST_RULES_CAST_H
#define OWLBEAST_RULES_CAST_H

#include "world/scenario.h"

/* The kinds that start on the map, and all that they can bring in by spawning or morphing. */
KindSet cast_of(const Scenario *scenario);
/* Those of them that some line spawns, or morphs an actor into. */
KindSet cast_made_in_play(const Scenario *scenario);

#endif
