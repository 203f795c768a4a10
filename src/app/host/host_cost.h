/* Holds the games that a host plays by itself to its caps on work. */
#ifndef OWLBEAST_APP_HOST_HOST_COST_H
#define OWLBEAST_APP_HOST_HOST_COST_H

#include "app/host/host.h"
#include "base/work.h"
#include "world/scenario.h"

/* A Work with the host's `turn-cost` and `check-cost` as its caps. */
Work host_cost_work(const Host *host);
/* Plays a map's first turns, and refuses it with the figure if one of them costs too much. It plays
 * them in a Work of its own, which has the `poll` of `watcher` unless that is NULL. */
bool host_cost_check_turns(const Host *host, const Scenario *scenario, const Work *watcher,
                           Report *report);
/* Does that, and then expect_check under the caps. Returns how many expectations were met. */
size_t host_cost_check(const Host *host, const Scenario *scenario, Report *report);
/* Reports which cap stopped a Work during `what`, such as "checking its expectations". Always
 * false. */
bool host_cost_refuse(const Work *work, Place place, const char *what, Report *report);

#endif
