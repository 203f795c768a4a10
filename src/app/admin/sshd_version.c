/* Asks the installed sshd its version. */
#include "app/admin/sshd_version.h"

#include "app/disk/files.h"

#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define VERSION_MARK "OpenSSH_"
enum { LONGEST_ANSWER = 1 << 16 };

extern char **environ;

/* An sshd that is too old for -V prints its usage, and that has the version in it too. */
static void ask_sshd(Buffer *answer) {
    Path sshd = files_find_program("sshd");
    char *const arguments[] = {strchr(sshd.text, '/') ? sshd.text : USUAL_SSHD, "-V", NULL};
    posix_spawn_file_actions_t actions;
    int ends[2];
    pid_t child = 0;
    if (pipe(ends) != 0)
        return;
    if (posix_spawn_file_actions_init(&actions) == 0) {
        if (posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO) != 0 ||
            posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO) != 0 ||
            posix_spawn(&child, arguments[0], &actions, NULL, arguments, environ) != 0)
            child = 0;
        posix_spawn_file_actions_destroy(&actions);
    }
    close(ends[1]);
    files_read_all(ends[0], LONGEST_ANSWER, answer);
    close(ends[0]);
    if (child > 0)
        waitpid(child, NULL, 0);
}

bool sshd_is_at_least(unsigned major, unsigned minor) {
    Buffer answer = {0};
    ask_sshd(&answer);
    const char *mark = strstr(buffer_text(&answer), VERSION_MARK);
    bool is_recent = false;
    if (mark) {
        char *end;
        const unsigned long its_major = strtoul(mark + strlen(VERSION_MARK), &end, 10);
        const unsigned long its_minor = *end == '.' ? strtoul(end + 1, NULL, 10) : 0;
        is_recent = its_major > major || (its_major == major && its_minor >= minor);
    }
    buffer_free(&answer);
    return is_recent;
}
