/* The list of live games, from which a guest chooses one to watch. */
#ifndef OWLBEAST_APP_GUEST_WATCH_LIST_H
#define OWLBEAST_APP_GUEST_WATCH_LIST_H

#include "app/guest/guest.h"

/* Runs until the list is closed. */
void watch_list_run(const Guest *guest, Terminal *terminal);
/* For `watch` with no name. If there is nothing to choose between, it skips the list, and shows the
 * only game, or else waits for the first. */
void watch_list_run_if_needed(const Guest *guest, Terminal *terminal);

#endif
