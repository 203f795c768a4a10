/* Puts the actors into a Scenario: those drawn, placed, spawned, and added to an empty map. */
#ifndef OWLBEAST_LOAD_POPULATE_H
#define OWLBEAST_LOAD_POPULATE_H

#include "load/format/builder.h"

typedef struct {
    Scenario *scenario;
    Report *report;
    size_t capacity; /* of the scenario's starts */
    bool *occupied;  /* by grid_index */
    uint32_t draws;  /* dice rolled so far */
} Populator;

/* The scenario must have its grid, items, seed and rules. Each of these is false after an error. */
bool populate_begin(Populator *populator, Scenario *scenario, Report *report);
void populate_end(Populator *populator);
/* Adds a monster, or moves or adds the player. */
bool populate_place(Populator *populator, Placement placement);
/* Reads `G=N`, and puts that many on bare floor that the player can reach. */
bool populate_spawn(Populator *populator, Place at);
/* Adds a player to a map that has neither a player nor rival teams. If it did, or with
 * `monsters_wanted`, it also adds monsters to a map that has none. Says in `note` what it added. */
bool populate_fill(Populator *populator, bool monsters_wanted, Buffer *note);

#endif
