/* A hosted data folder and its locks. Each lock is one byte of a file that stays empty. */
#include "app/host/host.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    SHARED_LOCK = 0,
    FIRST_SEAT = 1,
    FIRST_PLAYER = 1 << 20,
    LONGEST_FOLDER = PATH_SIZE / 2,
    LOCKS_MODE = 0600,
    TAKE_OVER_PAUSE = 10, /* milliseconds */
    ASKING_TRIES = 100,
    MOST_TRIES = 300,
};

bool host_open(Host *host, const DataFolder *data, Report *report) {
    *host = (Host){.locks = -1};
    if (data_folder_path(data, "", &host->folder) && files_make_folder(&host->folder)) {
        errno = ENAMETOOLONG;
        if (strlen(host->folder.text) < LONGEST_FOLDER)
            host->locks =
                open(host_path(host, "locks").text, O_RDWR | O_CREAT | O_CLOEXEC, LOCKS_MODE);
    }
    if (host->locks < 0)
        return report_error(report, place_of_file(NULL), "the data folder cannot be used: %s",
                            strerror(errno));
    return caps_read(&host->caps, host_path(host, CAPS_FILE).text, report);
}

void host_close(Host *host) {
    if (host->locks >= 0)
        close(host->locks);
    host->locks = -1;
}

Path host_path(const Host *host, const char *format, ...) {
    Path path = host->folder;
    const size_t length = strlen(path.text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text + length, sizeof path.text - length, format, arguments);
    va_end(arguments);
    return path;
}

bool host_store(const Path *path, Span text, const char *what, Report *report) {
    return (files_make_folder_for(path->text) && files_write(path->text, text)) ||
           report_error(report, place_of_file(NULL), "%s cannot be stored: %s", what,
                        strerror(errno));
}

static struct flock one_byte(short type, uint64_t at) {
    return (struct flock){.l_type = type, .l_whence = SEEK_SET, .l_start = (off_t)at, .l_len = 1};
}

static bool set_lock(const Host *host, int command, struct flock lock) {
    int result;
    while ((result = fcntl(host->locks, command, &lock)) != 0 && errno == EINTR)
        continue;
    return result == 0;
}

void host_lock(const Host *host) {
    set_lock(host, F_SETLKW, one_byte(F_WRLCK, SHARED_LOCK));
}

void host_unlock(const Host *host) {
    set_lock(host, F_SETLK, one_byte(F_UNLCK, SHARED_LOCK));
}

void host_release(const Host *host) {
    set_lock(host, F_SETLK, (struct flock){.l_type = F_UNLCK, .l_whence = SEEK_SET});
}

bool host_take_seat(Host *host, Report *report) {
    const uint32_t seats = host->caps.of[CAP_PLAYERS];
    for (uint32_t seat = 0; !host->is_seated && seat < seats; seat++)
        host->is_seated = set_lock(host, F_SETLK, one_byte(F_WRLCK, FIRST_SEAT + seat));
    return host->is_seated || report_error(report, place_of_file(NULL),
                                           "this server is full, at its cap of %" PRIu32
                                           " connection%s; try again soon",
                                           seats, text_plural(seats));
}

/* The process that holds a player's lock: 0 for none, and -1 for one that we cannot name. */
static pid_t holder_of(const Host *host, PlayerId id) {
    struct flock lock = one_byte(F_WRLCK, FIRST_PLAYER + id);
    if (fcntl(host->locks, F_GETLK, &lock) != 0 || lock.l_type == F_UNLCK)
        return 0;
    return lock.l_pid > 0 ? lock.l_pid : -1;
}

bool host_is_connected(const Host *host, PlayerId id) {
    return holder_of(host, id) != 0;
}

/* A game is saved before it is drawn, so even killing the old process loses nothing. */
bool host_take_over(const Host *host, PlayerId id, Report *report) {
    pid_t asked = 0;
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        if (set_lock(host, F_SETLK, one_byte(F_WRLCK, FIRST_PLAYER + id)))
            return true;
        const pid_t holder = holder_of(host, id);
        if (holder > 0 && (holder != asked || tries >= ASKING_TRIES))
            kill(holder, holder == asked ? SIGKILL : SIGUSR1);
        asked = holder;
        poll(NULL, 0, TAKE_OVER_PAUSE);
    }
    return report_error(report, place_of_file(NULL),
                        "your earlier connection will not let go; try again in a moment");
}
