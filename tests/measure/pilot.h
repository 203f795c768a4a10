/* Autopilots for a floor of the descent. */
#ifndef OWLBEAST_TESTS_MEASURE_PILOT_H
#define OWLBEAST_TESTS_MEASURE_PILOT_H

#include "timeline/timeline.h"

typedef struct {
    /* How many turns it looks ahead. With 0 it hits whatever is beside it, and otherwise walks. */
    int32_t depth;
    const char *forgoes; /* an ability that it never uses, EVERY_ABILITY, or NULL */
} Pilot;

#define EVERY_ABILITY "every"

bool pilot_may_use(Pilot pilot, const char *ability);
/* Plays a floor to its end, or until it has plainly stalled. */
void pilot_play(Pilot pilot, Timeline *timeline);

#endif
