/* Makes a host's games of the day, from secret seeds. The first guest to ask for one draws its
 * seed, which is kept in days/ for everyone else. */
#ifndef OWLBEAST_APP_HOST_DAILY_SEEDS_H
#define OWLBEAST_APP_HOST_DAILY_SEEDS_H

#include "app/host/host.h"
#include "app/store/daily_name.h"

/* The puzzle, or the descent's first floor. NULL after an error, which names no seed. */
Scenario *daily_seeds_load(const Host *host, Daily daily, Report *report);

#endif
