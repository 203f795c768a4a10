/* The time that dates scores and decides which day it is. The program is linked with wall_clock.c,
 * which only asks the system. The tests link tests/faults/set_clock.c in its place, so nothing that
 * a user or an SSH guest does can set this clock. */
#ifndef OWLBEAST_APP_STORE_WALL_CLOCK_H
#define OWLBEAST_APP_STORE_WALL_CLOCK_H

#include <time.h>

time_t wall_clock_now(void);

#endif
