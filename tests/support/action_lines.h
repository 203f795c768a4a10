/* A rule line for any row of the table of actions, so that a test can try them all. */
#ifndef OWLBEAST_TESTS_SUPPORT_ACTION_LINES_H
#define OWLBEAST_TESTS_SUPPORT_ACTION_LINES_H

#include "rules/action.h"
#include "support/test.h"

/* The lines need this section, a monster `y` and, for some seeds, a team `blue`. */
#define KICK "[ability kick]\ncooldown = 1\notherwise: push first(aim, 3) by 2 * aim\n"

/* The seed picks among the forms that the action has. */
const char *line_for_action(const ActionSpec *action, uint64_t seed);

#endif
