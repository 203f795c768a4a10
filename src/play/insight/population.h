/* How many of each kind were alive at each recent moment, for the plot. It is read back out of the
 * History, so it rewinds with the game and is whole again when a saved game is opened. */
#ifndef OWLBEAST_PLAY_INSIGHT_POPULATION_H
#define OWLBEAST_PLAY_INSIGHT_POPULATION_H

#include "timeline/timeline.h"

enum { POPULATION_MAX_KINDS = 4, POPULATION_MOMENTS = 512 };

typedef struct {
    bool is_set;
    uint64_t serial; /* history_serial_at its moment, which tells if that has been replaced */
    uint32_t living[POPULATION_MAX_KINDS];
} PopulationSample;

/* Starts as {0}, and serves one Timeline. */
typedef struct {
    KindSet kinds;             /* those that are counted; `living` has them in order of KindId */
    PopulationSample *samples; /* a ring of POPULATION_MOMENTS, indexed by moment */
    World *scratch;            /* on which missing moments are replayed */
} Population;

/* The kinds worth plotting: those that some rule in this game can spawn, or morph someone into.
 * Kinds with no rule lines, such as wreckage, are left out, and so are any past the first
 * POPULATION_MAX_KINDS, and what only a player with abilities makes, such as a decoy. */
KindSet population_kinds(const World *world);
/* Counts whichever moments from `first` to the Timeline's cursor it does not have yet. There must
 * be no more than POPULATION_MOMENTS in all. False when memory runs out. */
bool population_update(Population *population, const Timeline *timeline, size_t first);
/* For a moment that the last update covered, and one of `kinds`. */
uint32_t population_at(const Population *population, size_t moment, KindId kind);
void population_free(Population *population);

#endif
