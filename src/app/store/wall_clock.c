/* The real program's clock. */
#include "app/store/wall_clock.h"

time_t wall_clock_now(void) {
    return time(NULL);
}
