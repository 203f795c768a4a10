/* How many workers a trial or a contest starts. */
#include "app/trial/cores.h"
#include "support/shell.h"

#include <stdlib.h>
#include <unistd.h>

TEST(only_the_cores_that_the_process_may_use_are_counted) {
#ifdef __linux__
    const long first =
        strtol(shell_ok("sed -n 's/^Cpus_allowed_list://p' /proc/self/status"), NULL, 10);
    shell_ok("taskset -p -c %ld %ld", first, (long)getpid());
    ck_assert_uint_eq(cores_count(), 1);
#else
    ck_assert_uint_eq(cores_count(), strtoul(shell_ok("getconf _NPROCESSORS_ONLN"), NULL, 10));
#endif
}
