/* A hosted data folder and its locks. Each lock is one byte of a file that stays empty. */
#include "app/host/host.h"

#include "app/disk/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

enum {
    /* Offsets in the lock file. */
    SHARED_LOCK = 0,
    FIRST_SEAT = 1,
    FIRST_PLAYER = 1 << 20,
    LOG_LOCK = FIRST_PLAYER - 1,

    LONGEST_FOLDER = PATH_SIZE / 2,
    LOCKS_MODE = 0600,
    TAKE_OVER_PAUSE = 10, /* milliseconds */
    ASKING_TRIES = 100,
    MOST_TRIES = 300,
};

/* The locks that mark presence come after every player's lock. This is too large for the enum. */
static const off_t FIRST_PRESENT = (off_t)2 << PLAYER_ID_BITS;

static bool report_unusable(Report *report) {
    return report_error(report, place_of_file(NULL), "the data folder cannot be used: %s",
                        strerror(errno));
}

bool host_open(Host *host, const DataFolder *data, Report *report) {
    *host = (Host){.locks = -1};
    if (data_folder_path(data, "", &host->folder) && files_make_folder(&host->folder)) {
        errno = ENAMETOOLONG;
        if (strlen(host->folder.text) < LONGEST_FOLDER)
            host->locks = disk_open(host_path(host, "locks").text, O_RDWR | O_CREAT, LOCKS_MODE);
    }
    if (host->locks < 0)
        return report_unusable(report);
    Report mistakes = {0};
    const CapsReading reading = caps_read(&host->caps, host_path(host, CAPS_FILE).text, &mistakes);
    if (mistakes.errors > 0)
        problem_brief(report_first_error(&mistakes), host->caps_mistake, sizeof host->caps_mistake);
    if (reading == CAPS_NO_MEMORY)
        return report_no_memory(report);
    return reading == CAPS_READ ||
           report_error(report, place_of_file(CAPS_FILE), "this file needs a newer owlbeast");
}

void host_close(Host *host) {
    if (host->locks >= 0)
        disk_close(host->locks);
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

bool host_lock(const Host *host, Report *report) {
    return disk_lock(host->locks, DISK_LOCK_WAIT, SHARED_LOCK) || report_unusable(report);
}

void host_unlock(const Host *host) {
    disk_unlock(host->locks, SHARED_LOCK);
}

bool host_lock_log(const Host *host) {
    return disk_lock(host->locks, DISK_LOCK_WAIT, LOG_LOCK);
}

void host_unlock_log(const Host *host) {
    disk_unlock(host->locks, LOG_LOCK);
}

void host_release(const Host *host) {
    disk_unlock_before(host->locks, FIRST_PRESENT);
}

bool host_take_seat(Host *host, Report *report) {
    const uint32_t seats = host->caps.of[CAP_PLAYERS];
    for (uint32_t seat = 0; !host->is_seated && seat < seats; seat++) {
        host->is_seated = disk_lock(host->locks, DISK_LOCK_TRY, FIRST_SEAT + (off_t)seat);
        if (!host->is_seated && errno != EAGAIN)
            return report_unusable(report);
    }
    return host->is_seated || report_error(report, place_of_file(NULL),
                                           "this server is full, at its cap of %" PRIu32
                                           " connection%s; try again soon",
                                           seats, text_plural(seats));
}

uint32_t host_count_seated(const Host *host) {
    uint32_t count = 0;
    for (uint32_t seat = 0; seat < host->caps.of[CAP_PLAYERS]; seat++)
        count += disk_lock_holder(host->locks, FIRST_SEAT + (off_t)seat) != 0;
    return count;
}

static off_t player_lock(PlayerId id) {
    return (off_t)(FIRST_PLAYER + id);
}

bool host_is_connected(const Host *host, PlayerId id) {
    return disk_lock_holder(host->locks, player_lock(id)) != 0;
}

/* Asks the other connection to leave with SIGUSR1, and kills it if it has not gone after a second.
 * That loses nothing, because a game is saved before it is drawn. */
bool host_take_over(const Host *host, PlayerId id, Report *report) {
    pid_t asked = 0;
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        if (disk_lock(host->locks, DISK_LOCK_TRY, player_lock(id)))
            return true;
        if (errno != EAGAIN)
            return report_unusable(report);
        const pid_t holder = disk_lock_holder(host->locks, player_lock(id));
        if (holder > 0 && (holder != asked || tries >= ASKING_TRIES))
            kill(holder, holder == asked ? SIGKILL : SIGUSR1);
        asked = holder;
        poll(NULL, 0, TAKE_OVER_PAUSE);
    }
    return report_error(report, place_of_file(NULL),
                        "your earlier connection will not let go; try again in a moment");
}

bool host_mark_present(const Host *host, PlayerId id, Report *report) {
    return disk_lock(host->locks, DISK_LOCK_SHARE, FIRST_PRESENT + (off_t)id) ||
           report_unusable(report);
}

/* A game that release 1 began, before an upgrade, holds only the player's lock. */
static pid_t find_connection(const Host *host, PlayerId id) {
    const pid_t playing = disk_lock_holder(host->locks, player_lock(id));
    return playing ? playing : disk_lock_holder(host->locks, FIRST_PRESENT + (off_t)id);
}

bool host_is_present(const Host *host, PlayerId id) {
    return find_connection(host, id) != 0;
}

/* Each connection in turn is asked to leave with SIGTERM, and is killed if it stays. */
bool host_disconnect(const Host *host, PlayerId id, Report *report) {
    pid_t asked = 0;
    int tries = 0;
    for (pid_t holder; (holder = find_connection(host, id)) != 0; asked = holder) {
        tries = holder == asked ? tries + 1 : 0;
        if (tries == MOST_TRIES)
            return report_error(report, place_of_file(NULL),
                                "one of the player's connections cannot be ended from here");
        if (holder > 0 && (tries == 0 || tries >= ASKING_TRIES))
            kill(holder, tries == 0 ? SIGTERM : SIGKILL);
        poll(NULL, 0, TAKE_OVER_PAUSE);
    }
    return true;
}
