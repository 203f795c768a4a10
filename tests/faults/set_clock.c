/* The clock of the tests and of owlbeast-faulty. While the current folder has a file called
 * test-clock, the time is the number of seconds in it. */
#include "app/disk/files.h"
#include "app/store/wall_clock.h"

time_t wall_clock_now(void) {
    char line[32];
    uint64_t seconds;
    files_read_line("test-clock", line, sizeof line);
    return span_to_number(span_of(line), INT32_MAX, &seconds) ? (time_t)seconds : time(NULL);
}
