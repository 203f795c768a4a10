/* The slow and obvious solver that the real one is tested against. */
#ifndef OWLBEAST_TESTS_SUPPORT_BRUTE_FORCE_H
#define OWLBEAST_TESTS_SUPPORT_BRUTE_FORCE_H

#include "analysis/solve/solve.h"
#include "support/sim.h"

typedef struct {
    uint32_t turns; /* of the shortest win, or 0 */
    uint32_t depth; /* every line of this many turns was tried */
    bool all_lose;
} Truth;

/* Tries every command on every World, turn by turn, merging only those with the same hash. It goes
 * as deep as it can without keeping more than `most_worlds`. */
Truth brute_force(const Timeline *sim, size_t most_worlds);
/* Whether the solver's answer fits what brute force found. */
bool brute_force_agrees(const Solution *solution, Truth truth);
/* Plays random games from here, and checks that any two Worlds with the same solver's key go to the
 * same key under the same command. That is false if a rule reads something that it has not
 * declared. */
bool brute_force_trusts_keys(const Timeline *sim);

#endif
