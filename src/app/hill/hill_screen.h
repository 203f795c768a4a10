/* A contest on a guest's terminal: its standings, each entry's games to watch, and the rule editor
 * in which to write an answer, try it and submit it. */
#ifndef OWLBEAST_APP_HILL_HILL_SCREEN_H
#define OWLBEAST_APP_HILL_HILL_SCREEN_H

#include "app/guest/host_verbs.h"

/* Runs until the guest leaves it. False, after an error, if that map is no contest. */
bool hill_screen_run(Guest *guest, Terminal *terminal, const char *map, Report *report);
/* The same, on a terminal that it opens and closes. */
VerbAction verb_contest;

#endif
