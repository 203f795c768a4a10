/* Measures how far a running game is from being won. */
#ifndef OWLBEAST_ANALYSIS_SOLVE_GAUGE_H
#define OWLBEAST_ANALYSIS_SOLVE_GAUGE_H

#include "world/world.h"

typedef struct Gauge Gauge;

/* For `root`, which has a player and a goal, and the Worlds that follow from it. NULL when memory
 * runs out. */
Gauge *gauge_new(const World *root);
void gauge_free(Gauge *gauge);
/* True if no play at all could meet the goal. The two below then have no answer. */
bool gauge_is_hopeless(const Gauge *gauge);
/* No win takes fewer turns than this, which is at least 1. */
uint32_t gauge_at_least(const Gauge *gauge, const World *world);
/* Falls as the player makes headway, but promises nothing. */
uint64_t gauge_guess(Gauge *gauge, const World *world);

#endif
