/* Adds up a run: its gems, kills and turns, and where its HP went. */
#ifndef OWLBEAST_DESCENT_TALLY_H
#define OWLBEAST_DESCENT_TALLY_H

#include "timeline/timeline.h"

/* The run as it stands at the cursor: the floors above, and this one so far. Its losses are in
 * order, the largest first. A run from release 1 is counted from the floor that it was saved on. */
DescentRun descent_tally(const Timeline *timeline);

#endif
