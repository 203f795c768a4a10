/* Connects guests to `owlbeast host` without SSH. They are named by --player, and the data folder
 * is d/. */
#ifndef OWLBEAST_TESTS_SUPPORT_GUEST_H
#define OWLBEAST_TESTS_SUPPORT_GUEST_H

#include "support/screen.h"

#define HOST_AS "owlbeast host --data-dir d --player "
#define POND "title = Pond\nseed = 3\n[map]\n#@....>~h#\n"

/* Writes the lines in `caps` to host.conf, saves POND as pond.map, and uploads it as the guest ann.
 */
void guest_set_up(const char *caps);
/* Lifts the host's memory cap under AddressSanitizer, which maps terabytes. In other builds it does
 * nothing. */
void guest_lift_memory_cap(void);
/* Runs one of the host's commands with no terminal. */
Result guest_ask(const char *player, const char *command);
/* Runs one of the host's commands on a terminal, and waits for the first frame. */
Screen *guest_connect(const char *player, const char *command);

#endif
