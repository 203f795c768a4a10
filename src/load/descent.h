/* The descent: a run of generated floors, each a game of its own, and its score. */
#ifndef OWLBEAST_LOAD_DESCENT_H
#define OWLBEAST_LOAD_DESCENT_H

#include "world/world.h"

#define DESCENT_NAME "descent"
#define DESCENT_MAP_NAME "descent-map" /* files the games of a user's map named "descent" */

enum { DESCENT_FLOORS = 10, DESCENT_HP = 200 };
enum { POINTS_FOR_KILL = 10, POINTS_FOR_GEM = 50, POINTS_FOR_FLOOR = 100, POINTS_FOR_LAST_HP = 5 };

/* A floor depends on the seed and its depth alone. NULL when memory runs out. */
Scenario *descent_floor(uint64_t seed, Floor floor, int32_t hp, Report *report);
/* Whether this is a floor that has been won, and has another below it. */
bool descent_goes_on(const World *world);
/* Makes the next floor, with the HP and the score carried down. */
Scenario *descent_next(const World *world, Report *report);
/* The score of the whole run so far. */
uint32_t descent_score(const World *world);

#endif
