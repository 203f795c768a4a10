/* The ground round a fleeing actor, and how soon its enemies could be on each part of it. */
#ifndef OWLBEAST_RULES_THREATS_H
#define OWLBEAST_RULES_THREATS_H

#include "grid/window.h"
#include "rules/route.h"

enum { FLIGHT_STEPS = WINDOW_RADIUS / 2 };

typedef struct {
    Window own;    /* its own steps, up to FLIGHT_STEPS */
    Window theirs; /* the steps of the nearest threat that it knows of */
} Threats;

/* Fills in `own`. */
void threats_find_ground(Threats *threats, const Situation *situation);
/* Then fills in `theirs`, and begins the shared Search over that ground, with a toll on each cell
 * where it could be hit, and its enemies' cells closed. NULL when memory runs out. */
Search *threats_survey(Threats *threats, const Situation *situation, uint32_t step, uint16_t toll);

#endif
