/* Measures how far a running game is from being won. */
#ifndef OWLBEAST_ANALYSIS_SOLVE_SOLVE_HEURISTIC_H
#define OWLBEAST_ANALYSIS_SOLVE_SOLVE_HEURISTIC_H

#include "world/world.h"

typedef struct Heuristic Heuristic;

/* For `root`, which has a player and a goal, and the Worlds that follow from it. NULL when memory
 * runs out. */
Heuristic *heuristic_new(const World *root);
void heuristic_free(Heuristic *heuristic);
/* True if no play at all could meet the goal. The two below then have no answer. */
bool heuristic_is_hopeless(const Heuristic *heuristic);
/* No win takes fewer turns than this, which is at least 1. */
uint32_t heuristic_at_least(const Heuristic *heuristic, const World *world);
/* Falls as the player makes headway, but promises nothing. */
uint64_t heuristic_guess(Heuristic *heuristic, const World *world);

#endif
