/* Puts the actors into a Scenario: those drawn, placed, spawned, and added for want of any. */
#ifndef OWLBEAST_LOAD_POPULATE_H
#define OWLBEAST_LOAD_POPULATE_H

#include "load/format/builder.h"

typedef struct {
    Scenario *scenario;
    Report *report;
    size_t capacity; /* of the scenario's starts */
    bool *occupied;  /* by grid_index */
    uint32_t draws;  /* dice rolled so far */
} Populace;

/* The scenario has its grid, items, seed and rules. Each of these is false after an error. */
bool populate_begin(Populace *populace, Scenario *scenario, Report *report);
void populate_end(Populace *populace);
/* Adds a monster, or moves or adds the player. */
bool populate_place(Populace *populace, Placement placement);
/* Reads `G=N`, and puts that many on bare floor that the player can reach. */
bool populate_spawn(Populace *populace, Place at);
/* Adds a player to a map with nothing to watch, and, if it did or `monsters_wanted`, monsters to
 * one that has none. Says in `note` what it added. */
bool populate_fill(Populace *populace, bool monsters_wanted, Buffer *note);

#endif
