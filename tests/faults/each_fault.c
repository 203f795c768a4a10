/* Fails each disk operation of a task in turn. */
#include "faults/each_fault.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FEW_BYTES = 9, ROUND_FOLDER_MODE = 0700 };

const Fault FAULTS[] = {
    {.kind = FAULT_ONCE, .error = EIO},
    {.kind = FAULT_ONCE, .error = ENOSPC, .short_write = FEW_BYTES},
    {.kind = FAULT_FROM_THEN_ON, .error = EROFS},
    {.kind = FAULT_FROM_THEN_ON, .error = ENOSPC, .short_write = FEW_BYTES},
};

const Fault FAULTS_AND_CRASHES[] = {
    {.kind = FAULT_ONCE, .error = EIO},
    {.kind = FAULT_ONCE, .error = ENOSPC, .short_write = FEW_BYTES},
    {.kind = FAULT_FROM_THEN_ON, .error = EROFS},
    {.kind = FAULT_FROM_THEN_ON, .error = ENOSPC, .short_write = FEW_BYTES},
    {.kind = FAULT_CRASH},
    {.kind = FAULT_CRASH, .short_write = FEW_BYTES},
};

static const char *struck_file(void) {
    return test_format("%s/.struck", getenv("HOME"));
}

bool fault_has_struck(void) {
    return access(struck_file(), F_OK) == 0;
}

bool fault_next(Fault *fault) {
    static const char *top;
    static unsigned rounds;
    fault_disarm();
    if (fault->nth > 0 && !fault_has_struck()) {
        ck_assert_msg(fault->nth > 1, "the task never reached the disk layer");
        return false;
    }
    if (!top)
        top = test_format("%s", getenv("HOME"));
    const char *folder = test_format("%s/round-%u", top, ++rounds);
    ck_assert(mkdir(folder, ROUND_FOLDER_MODE) == 0 && chdir(folder) == 0 &&
              setenv("HOME", folder, 1) == 0);
    fault->nth++;
    return true;
}

void fault_apply(Fault fault) {
    fault_arm(fault, struck_file());
}

const char *fault_program(Fault fault) {
    return test_format(FAULT_VARIABLE "='%u %d %d %u %u %s' exec '%s-faulty'", fault.nth,
                       (int)fault.kind, fault.error, fault.short_write, fault.operations,
                       struck_file(), test_program());
}
