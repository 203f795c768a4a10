/* Runs the real program from a shell, as a user or a script would. */
#include "support/shell.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LINE_SIZE = 8192, SIGNAL_BASE = 128, NOT_STARTED = 127, PRIVATE_MODE = 0600 };

void shell_become(const char *line) {
    const char *program = test_program();
    const int folder_length = (int)(text_file_name(program) - program);
    setenv("PATH", test_format("%.*s:%s", folder_length, program, getenv("PATH")), 1);
    /* A sanitizer exits with status 1 by default, which would pass in a test that expects an error.
     */
    setenv("ASAN_OPTIONS", "exitcode=99", 1);
    setenv("UBSAN_OPTIONS", "exitcode=99", 1);
    /* A shell ignores these in a job that it starts with `&`, and the tests may be such a job. */
    signal(SIGINT, SIG_DFL);
    signal(SIGQUIT, SIG_DFL);
    execl("/bin/sh", "sh", "-c", line, (char *)NULL);
    _exit(NOT_STARTED);
}

int shell_wait(pid_t child) {
    int status;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_BASE + WTERMSIG(status);
}

PRINTF_LIKE(1, 0)
static Result run_line(const char *format, va_list arguments) {
    char line[LINE_SIZE];
    ck_assert_int_lt(vsnprintf(line, sizeof line, format, arguments), LINE_SIZE);
    const pid_t child = fork();
    if (child == 0) {
        const int flags = O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC;
        dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
        dup2(open(".out", flags, PRIVATE_MODE), STDOUT_FILENO);
        dup2(open(".err", flags, PRIVATE_MODE), STDERR_FILENO);
        shell_become(line);
    }
    ck_assert_int_gt(child, 0);
    const int status = shell_wait(child);
    return (Result){status, test_read(".out"), test_read(".err")};
}

Result shell(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Result result = run_line(format, arguments);
    va_end(arguments);
    return result;
}

const char *shell_ok(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Result result = run_line(format, arguments);
    va_end(arguments);
    ck_assert_msg(result.status == 0, "status %d from %s:\n%.3000s", result.status, format,
                  result.err);
    return result.out;
}
