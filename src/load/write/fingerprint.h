/* Tells apart the maps that have gone by one name. */
#ifndef OWLBEAST_LOAD_WRITE_FINGERPRINT_H
#define OWLBEAST_LOAD_WRITE_FINGERPRINT_H

#include "world/scenario.h"

/* A hash of the grid and the rules, monsters' names and colours too, but not the seed or the map's
 * own words. Score files keep it, so a key at its default adds nothing, and a new key leaves old
 * editions as they were. False when memory runs out. */
bool fingerprint_of(const Scenario *scenario, uint64_t *edition);

#endif
