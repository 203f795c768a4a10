/* Random maps whose rules use the whole language: expressions, vars, lets, effects, triggers,
 * abilities and goals. Every one of them loads, and the seed alone decides it. */
#ifndef OWLBEAST_TESTS_SUPPORT_RANDOM_RULES_H
#define OWLBEAST_TESTS_SUPPORT_RANDOM_RULES_H

#include "support/sim.h"

/* Each map has a player with the abilities `zap` and `trick`, and defines the monsters x, y and z.
 * Every kind has the vars `v`, a number, and `p`, a point. The text is freed when the test ends. */
const char *random_rules_map(uint64_t seed);
/* The same on a grid of at most twelve cells, which is small enough for brute force. */
const char *random_rules_puzzle(uint64_t seed);
/* Any command that the player could give, abilities and the autopilot included. */
Command random_rules_command(const World *world, uint64_t *state);

#endif
