/* Checks a map's seats. */
#ifndef OWLBEAST_LOAD_ANSWER_CHECK_SEATS_H
#define OWLBEAST_LOAD_ANSWER_CHECK_SEATS_H

#include "world/scenario.h"

/* Reports at `entry` a seat that is not in the game, and two seats that are on one team. */
void seats_check(const Scenario *scenario, Place entry, Report *report);
/* Whether some seat still has to be filled: it has no rule lines but a built-in monster's, or none
 * that does more than wait. */
bool seats_await_answer(const Scenario *scenario);

#endif
