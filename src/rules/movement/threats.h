/* The ground round a fleeing actor. Its cost does not grow with the map. */
#ifndef OWLBEAST_RULES_MOVEMENT_THREATS_H
#define OWLBEAST_RULES_MOVEMENT_THREATS_H

#include "rules/movement/route.h"

enum {
    FLIGHT_STEPS = 16,
    THREAT_RADIUS = 32, /* threats, and their routes, count only within this square */
    FLIGHT_SIDE = 2 * FLIGHT_STEPS + 1,
    MOST_REFUGES = FLIGHT_SIDE * FLIGHT_SIDE,
};

typedef struct {
    Pos cell;
    int32_t steps; /* from the actor */
    int32_t lead;  /* steps from the nearest threat that it knows of, up to THREAT_RADIUS */
} Refuge;

/* The cells within FLIGHT_STEPS of it. */
typedef struct {
    Refuge places[MOST_REFUGES];
    size_t count;
} Threats;

void threats_find_ground(Threats *threats, const Situation *situation);
/* Begins a Search over that ground, in which the threats' cells are closed and those in their reach
 * bear a toll. NULL when memory runs out. */
Search *threats_begin_search(const Threats *threats, const Situation *situation, uint32_t step,
                             uint16_t toll);

#endif
