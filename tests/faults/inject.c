/* The tests' disk_fault. It uses nothing from Check, since the program's copy links it too. */
#include "faults/inject.h"

#include "app/disk/path.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum { STRUCK_FILE_MODE = 0600 };

static Fault armed;
static Path struck_path;
static atomic_uint counted;

void fault_arm(Fault fault, const char *struck_file) {
    armed = fault;
    counted = 0;
    path_format(&struck_path, "%s", struck_file);
}

void fault_disarm(void) {
    armed.nth = 0;
}

static unsigned take_number(Span *rest) {
    uint64_t number;
    if (!span_to_number(span_cut(rest, ' '), UINT32_MAX, &number))
        abort();
    return (unsigned)number;
}

__attribute__((constructor)) static void arm_from_environment(void) {
    const char *text = getenv(FAULT_VARIABLE);
    if (!text)
        return;
    Span rest = span_of(text);
    Fault fault;
    fault.nth = take_number(&rest);
    fault.kind = (FaultKind)take_number(&rest);
    fault.error = (int)take_number(&rest);
    fault.short_write = take_number(&rest);
    fault.operations = take_number(&rest);
    fault_arm(fault, rest.start);
}

/* The file tells the test that the program got this far, even if the program is then killed. */
static int strike(void) {
    if (access(struck_path.text, F_OK) != 0) /* only once, or it would keep waking live reload */
        close(open(struck_path.text, O_WRONLY | O_CREAT | O_CLOEXEC, STRUCK_FILE_MODE));
    if (armed.kind == FAULT_CRASH)
        raise(SIGKILL);
    return armed.error;
}

static bool is_due(unsigned number) {
    return number == armed.nth || (number > armed.nth && armed.kind == FAULT_FROM_THEN_ON);
}

int disk_fault(DiskOperation operation, size_t *length) {
    if (armed.nth == 0 || (armed.operations && !(armed.operations & 1U << operation)))
        return 0;
    counted++;
    if (counted == armed.nth && length && armed.short_write && armed.short_write < *length) {
        *length = armed.short_write;
        armed.short_write = 0;
        armed.nth++; /* the attempt to write the rest is what fails */
        return 0;
    }
    return is_due(counted) ? strike() : 0;
}

bool fault_fails_allocation(void) {
    if (armed.nth == 0 || armed.operations != ALLOCATIONS || !is_due(++counted))
        return false;
    errno = strike();
    return true;
}
