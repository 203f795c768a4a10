/* Writes a Scenario in our own format. Loading the text gives the same game. */
#ifndef OWLBEAST_LOAD_WRITE_WRITE_MAP_H
#define OWLBEAST_LOAD_WRITE_WRITE_MAP_H

#include "world/scenario.h"

#define ALL_KINDS (~(KindSet)0)
/* An ability is written with a kind that has it. Add this to `kinds` to write the others too. */
#define ALL_ABILITIES ((KindSet)1 << KIND_NONE)

/* The settings, and each of `kinds` in full, built-in or not. */
void write_rules(const Rulebook *rules, KindSet kinds, Buffer *out);
/* The rows, with nothing on them. */
void write_terrain(const Grid *grid, Buffer *out);
/* The rules, the grid and, if `with_seed`, the seed. */
void write_map(const Scenario *scenario, KindSet kinds, bool with_seed, Buffer *out);

#endif
