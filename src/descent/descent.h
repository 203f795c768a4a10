/* The descent: a run of generated floors, each a game of its own. A floor's Scenario holds all that
 * the run has carried down to it, so its save is the whole run's save. */
#ifndef OWLBEAST_DESCENT_DESCENT_H
#define OWLBEAST_DESCENT_DESCENT_H

#include "world/world.h"

#define DESCENT_NAME "descent"
#define DESCENT_MAP_NAME "descent-map" /* files the games of a user's map named "descent" */

enum { DESCENT_HP = 200 }; /* at the start of a run */
enum { POINTS_FOR_KILL = 10, POINTS_FOR_GEM = 50, POINTS_FOR_FLOOR = 100, POINTS_FOR_LAST_HP = 5 };

/* Makes a floor. Its grid depends on the seed and the depth alone, and its rules on the run's
 * upgrades. `(Floor){.depth = 1}` and DESCENT_HP begin a run. NULL when memory runs out. */
Scenario *descent_floor(uint64_t seed, Floor floor, int32_t hp, Report *report);
/* A server's descent of the day has a secret seed, and goes by its date instead. The date is in the
 * map's name, as in "descent-2026-01-31", so saves keep it. descent_day is 0 for any other game. */
void descent_set_day(Scenario *scenario, uint32_t day);
uint32_t descent_day(const Scenario *scenario);
/* Whether this is a floor that has been won, and has another below it. */
bool descent_goes_on(const World *world);
/* Whether a descent was begun by release 1, on this floor or on one above. Such a run is not ranked
 * with the others. */
bool descent_began_in_release_1(const Scenario *scenario);

/* These three are for the whole run so far. */
uint32_t descent_score(const World *world);
uint32_t descent_kills(const World *world);
uint32_t descent_gems(const World *world); /* in hand, which leaves out those that were spent */

/* How many more turns the player has before the wraith first moves: 0 once it is awake, and
 * DESCENT_NO_CLOCK on a floor that has no wraith. */
enum { DESCENT_NO_CLOCK = -1 };
int32_t descent_turns_left(const World *world);

#endif
