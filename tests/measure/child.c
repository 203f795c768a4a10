/* Runs another program, and times it from outside. */
#define _DEFAULT_SOURCE /* wait4 */
#include "measure/child.h"

#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WIDTH = 80, HEIGHT = 24, OPEN_FOLDERS = 8 };
/* In milliseconds: for an answer to a key, for a first frame, and for the rest of any frame. */
enum { KEY_PATIENCE = 300, START_PATIENCE = 20000, KEY_SILENCE = 10, START_SILENCE = 100 };

#ifdef __APPLE__
enum { RSS_PER_MIB = 1 << 20 };
#else
enum { RSS_PER_MIB = 1 << 10 };
#endif

static _Noreturn void become(const char *const *arguments) {
    execvp(arguments[0], (char *const *)arguments);
    _exit(EXIT_FAILURE);
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

Usage child_run(const char *const *arguments) {
    const double start = wall_now();
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        become(arguments);
    }
    int status;
    struct rusage usage;
    require(child > 0 && wait4(child, &status, 0, &usage) == child && status == 0,
            "running the program");
    return (Usage){wall_now() - start, seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
                   (double)usage.ru_maxrss / RSS_PER_MIB};
}

static void receive(Pty *pty, double start, int patience, int silence) {
    static const char answer[] = "\033[0n";
    for (int wait = patience; poll(&(struct pollfd){pty->master, POLLIN, 0}, 1, wait) > 0;
         wait = silence) {
        char bytes[BUFSIZ];
        const ssize_t got = read(pty->master, bytes, sizeof bytes);
        if (got <= 0)
            return;
        pty->seconds = wall_now() - start;
        buffer_add_span(&pty->frame, (Span){bytes, (size_t)got});
        if (strstr(buffer_text(&pty->frame) + pty->frame.length - got, "\033[5n"))
            require(write(pty->master, answer, strlen(answer)) > 0, "answering");
    }
}

Pty pty_open(const char *const *arguments) {
    return pty_open_sized(WIDTH, HEIGHT, arguments);
}

Pty pty_open_sized(int width, int height, const char *const *arguments) {
    const struct winsize size = {.ws_row = (unsigned short)height, .ws_col = (unsigned short)width};
    Pty pty = {.master = posix_openpt(O_RDWR | O_NOCTTY)};
    require(pty.master >= 0 && grantpt(pty.master) == 0 && unlockpt(pty.master) == 0 &&
                fcntl(pty.master, F_SETFD, FD_CLOEXEC) == 0,
            "opening a pty");
    const int slave = open(ptsname(pty.master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    require(slave >= 0 && ioctl(slave, TIOCSWINSZ, &size) == 0, "opening a pty");
    require(setenv("TERM", "xterm-256color", 1) == 0 && setenv("LC_ALL", "C.UTF-8", 1) == 0 &&
                unsetenv("NO_COLOR") == 0 && unsetenv("OWLBEAST_PLAIN") == 0,
            "setting the environment");
    const double start = wall_now();
    pty.child = fork();
    if (pty.child == 0) {
        setsid();
        ioctl(slave, TIOCSCTTY, 0);
        for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
            dup2(slave, descriptor);
        become(arguments);
    }
    require(pty.child > 0 && close(slave) == 0, "starting the program");
    receive(&pty, start, START_PATIENCE, START_SILENCE);
    return pty;
}

void pty_type(Pty *pty, const char *keys) {
    const Span typed = span_of(keys);
    const double start = wall_now();
    require(write(pty->master, typed.start, typed.length) == (ssize_t)typed.length, "typing");
    buffer_clear(&pty->frame);
    pty->seconds = 0;
    receive(pty, start, KEY_PATIENCE, KEY_SILENCE);
}

void pty_listen(Pty *pty, int milliseconds) {
    receive(pty, wall_now() - pty->seconds, milliseconds, milliseconds);
}

void pty_close(Pty *pty) {
    require(close(pty->master) == 0 && waitpid(pty->child, NULL, 0) == pty->child, "hanging up");
    buffer_free(&pty->frame);
}

static char scratch[] = "/tmp/owlbeast-bench-XXXXXX";

static int remove_one(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    return remove(path);
}

static void remove_scratch(void) {
    nftw(scratch, remove_one, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

void enter_scratch_folder(void) {
    require(mkdtemp(scratch) && atexit(remove_scratch) == 0 && chdir(scratch) == 0 &&
                setenv("HOME", scratch, 1) == 0 && unsetenv("XDG_DATA_HOME") == 0,
            "making a folder");
}

void write_file(const char *path, Buffer *text) {
    FILE *file = fopen(path, "wb");
    require(file && !text->failed && fwrite(text->bytes, 1, text->length, file) == text->length &&
                fclose(file) == 0,
            "writing a file");
    buffer_free(text);
}
