/* Runs the real program from a shell, as a user or a script would. */
#ifndef OWLBEAST_TESTS_SUPPORT_SHELL_H
#define OWLBEAST_TESTS_SUPPORT_SHELL_H

#include "support/test.h"

#include <sys/types.h>

typedef struct {
    int status;
    const char *out, *err;
} Result;

/* Runs a line of sh, with no input, in which `owlbeast` is the program under test. */
Result shell(const char *format, ...) PRINTF_LIKE(1, 2);
/* The same, but it returns only standard output, and fails the test unless the status is 0. */
const char *shell_ok(const char *format, ...) PRINTF_LIKE(1, 2);
/* Replaces this process with such a shell. Call it in a child that has set up its descriptors. */
_Noreturn void shell_become(const char *line);
/* Waits for a child, and returns its exit status or 128 plus the signal that ended it. */
int shell_wait(pid_t child);

#endif
