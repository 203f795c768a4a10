/* Guests of `owlbeast host`, named by --player, with d/ as the data folder and no SSH. */
#ifndef OWLBEAST_TESTS_SUPPORT_GUEST_H
#define OWLBEAST_TESTS_SUPPORT_GUEST_H

#include "support/screen.h"

#define HOST_AS "owlbeast host --data-dir d --player "
#define POND "title = Pond\nseed = 3\n[map]\n#@....>~h#\n"

/* Writes host.conf with those lines, and has ann upload POND, which is also left in pond.map. */
void guest_set_up(const char *caps);
/* For AddressSanitizer, which maps terabytes. Otherwise it does nothing. */
void guest_lift_memory_cap(void);
Result guest_ask(const char *player, const char *command);
/* Waits for the first frame. */
Screen *guest_connect(const char *player, const char *command);

#endif
