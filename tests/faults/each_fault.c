/* Fails each disk operation of a task in turn. */
#include "faults/each_fault.h"

#include "ui/term/terminal.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FEW_BYTES = 9, ROUND_FOLDER_MODE = 0700 };
enum { DISK_STRIDE = 6, ALLOCATION_STRIDE = 61 };
enum { WIDE = 200, HIGH = 24, PATIENCE_MS = 60000, GLANCE_MS = 2 };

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

const Fault MEMORY_FAULTS[] = {
    {.kind = FAULT_ONCE, .error = ENOMEM, .operations = ALLOCATIONS},
    {.kind = FAULT_FROM_THEN_ON, .error = ENOMEM, .operations = ALLOCATIONS},
};

static const char *struck_file(void) {
    return test_format("%s/.struck", getenv("HOME"));
}

bool fault_has_struck(void) {
    return access(struck_file(), F_OK) == 0;
}

static bool begin_round(Fault *fault, unsigned step) {
    static const char *top;
    static unsigned rounds;
    fault_disarm();
    if (fault->nth > 0 && !fault_has_struck()) {
        ck_assert_msg(fault->nth > 1, "the task did nothing that could fail");
        return false;
    }
    if (!top)
        top = test_format("%s", getenv("HOME"));
    const char *folder = test_format("%s/round-%u", top, ++rounds);
    ck_assert(mkdir(folder, ROUND_FOLDER_MODE) == 0 && chdir(folder) == 0 &&
              setenv("HOME", folder, 1) == 0);
    fault->nth += step;
    return true;
}

bool fault_next(Fault *fault) {
    return begin_round(fault, 1);
}

/* The first operation is always tried, which shows that the fault reaches the program. */
bool fault_next_sampled(Fault *fault) {
    const unsigned stride = fault->operations == ALLOCATIONS ? ALLOCATION_STRIDE : DISK_STRIDE;
    const unsigned row = (unsigned)fault->kind * 2 + (fault->short_write > 0);
    if (fault->nth == 0 || getenv("EVERY_FAULT"))
        return begin_round(fault, 1);
    return begin_round(fault, stride - (fault->nth + row) % stride);
}

void fault_apply(Fault fault) {
    fault_arm(fault, struck_file());
}

const char *fault_program(Fault fault) {
    return test_format(FAULT_VARIABLE "='%u %d %d %u %u %s' exec '%s-faulty'", fault.nth,
                       (int)fault.kind, fault.error, fault.short_write, fault.operations,
                       struck_file(), test_program());
}

Screen *fault_open_screen(Fault fault, const char *arguments) {
    /* The program catches SIGINT while it has the terminal. If the fault makes it give up, a test's
     * Ctrl-C may come just after that, and must not kill it before it has said why. */
    Screen *screen = screen_open_sized(
        WIDE, HIGH, test_format("trap '' INT; %s %s", fault_program(fault), arguments));
    const int64_t deadline = terminal_now() + PATIENCE_MS;
    /* With no memory, the first frame may lack its key bar, or never come. */
    while (screen_is_open(screen) && !strstr(screen_text(screen), "q quit") &&
           !(fault.operations == ALLOCATIONS && screen->alternate && fault_has_struck())) {
        screen_receive(screen, SIZE_MAX, GLANCE_MS);
        if (terminal_now() > deadline)
            ck_abort_msg("there was no first frame:\n%s", screen_text(screen));
    }
    return screen;
}
