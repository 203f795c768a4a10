/* Keeps a game's file up to date as it is played. */
#include "app/store/saver.h"

#include "app/store/saves.h"
#include "base/array.h"
#include "timeline/replay.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A file system without locks counts as unlocked. */
static bool lock(int descriptor) {
    struct flock whole_file = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return fcntl(descriptor, F_SETLK, &whole_file) == 0 || (errno != EACCES && errno != EAGAIN);
}

static void close_file(Saver *saver) {
    if (saver->descriptor >= 0)
        close(saver->descriptor);
    saver->descriptor = -1;
}

void saver_start(Saver *saver, const DataFolder *data, const Timeline *timeline,
                 const char *resumed) {
    *saver = (Saver){.data = data,
                     .descriptor = resumed ? open(resumed, O_RDWR | O_CLOEXEC) : -1,
                     .game_source_serial =
                         history_serial_at(timeline->history, history_length(timeline->history)),
                     .moment = timeline->moment,
                     .aids = timeline->aids};
    saver->resumed = saver->descriptor >= 0 && lock(saver->descriptor) &&
                     path_format(&saver->path, "%s", resumed);
    if (!saver->resumed)
        close_file(saver);
}

static size_t size_up_to(const Saver *saver, size_t count) {
    return count ? saver->entries[count - 1].end : saver->start_size;
}

/* Adds the entries from `saver->count` on, and the end line, to text that will stand at `offset`.
 */
static bool compose(Saver *saver, const Timeline *timeline, size_t offset, Buffer *text) {
    const size_t length = history_length(timeline->history);
    SavedEntry *entries = array_reserve(saver->entries, &saver->capacity, length, sizeof *entries);
    if (entries)
        saver->entries = entries;
    for (size_t index = saver->count; entries && index < length; index++) {
        replay_write_entry(timeline->history, index, text);
        entries[index] =
            (SavedEntry){history_entry(timeline->history, index)->serial, offset + text->length};
    }
    replay_write_end(timeline->moment, timeline->aids, text);
    errno = ENOMEM;
    return entries && !text->failed;
}

/* The old text is cut off first, so a crash in between leaves a file that is merely short. */
static bool write_from(const Saver *saver, size_t offset, const Buffer *text) {
    return ftruncate(saver->descriptor, (off_t)offset) == 0 &&
           lseek(saver->descriptor, (off_t)offset, SEEK_SET) >= 0 &&
           files_write_all(saver->descriptor, buffer_span(text));
}

static bool write_whole(Saver *saver, const Timeline *timeline, Buffer *text) {
    const History *history = timeline->history;
    replay_write_start(history_scenario(history), history_start_hash(history), text);
    saver->start_size = text->length;
    saver->count = 0;
    if (!compose(saver, timeline, 0, text))
        return false;
    Path path = saver->path;
    const int descriptor =
        saver->resumed ? files_replace(path.text, buffer_span(text))
                       : saves_create(saver->data, "saves", history_scenario(history), &path);
    if (descriptor < 0)
        return false;
    if (!saver->resumed && !files_write_all(descriptor, buffer_span(text))) {
        const int fault = errno;
        close(descriptor);
        unlink(path.text);
        errno = fault;
        return false;
    }
    lock(descriptor);
    close_file(saver);
    saver->descriptor = descriptor;
    saver->path = path;
    saver->resumed = false;
    return true;
}

static bool write_changes(Saver *saver, const Timeline *timeline, Buffer *text) {
    const size_t offset = size_up_to(saver, saver->count);
    if (compose(saver, timeline, offset, text) && write_from(saver, offset, text))
        return true;
    const int fault = errno;
    buffer_clear(text);
    replay_write_end(saver->moment < saver->count ? saver->moment : saver->count, saver->aids,
                     text);
    write_from(saver, offset, text);
    errno = fault;
    return false;
}

bool saver_sync(Saver *saver, const Timeline *timeline, Report *report) {
    const History *history = timeline->history;
    const size_t length = history_length(history);
    const bool has_file = saver->descriptor >= 0 && !saver->resumed;
    const bool moved = saver->moment != timeline->moment || saver->aids != timeline->aids;
    const bool wanted = saver->resumed ? moved : saver->eager || saver->holds_a_run;
    if (!has_file && history_serial_at(history, length) == saver->game_source_serial && !wanted)
        return true;
    const size_t before = saver->count;
    while (saver->count > length ||
           (saver->count > 0 &&
            saver->entries[saver->count - 1].serial != history_serial_at(history, saver->count)))
        saver->count--;
    if (saver->whole && saver->count == before && saver->count == length && !moved)
        return true;

    Buffer text = {0};
    saver->whole =
        has_file ? write_changes(saver, timeline, &text) : write_whole(saver, timeline, &text);
    const int fault = errno;
    buffer_free(&text);
    if (!saver->whole)
        return report_error(report, place_of_file(NULL), "the game cannot be saved: %s",
                            strerror(fault));
    saver->count = length;
    saver->moment = timeline->moment;
    saver->aids = timeline->aids;
    return true;
}

size_t saver_size(const Saver *saver) {
    struct stat status;
    return fstat(saver->descriptor, &status) == 0 ? (size_t)status.st_size : 0;
}

void saver_close(Saver *saver) {
    close_file(saver);
    free(saver->entries);
    saver->entries = NULL;
}

bool saver_finish(Saver *saver, const Timeline *timeline, Report *report) {
    const bool saved = saver_sync(saver, timeline, report);
    if (saver->eager && saver->descriptor >= 0 && history_length(timeline->history) == 0 &&
        !saver->holds_a_run) {
        unlink(saver->path.text);
        saver->path.text[0] = '\0';
    } else if (saved && saver->descriptor >= 0 &&
               (saver->given_up || timeline->world->status != STATUS_RUNNING)) {
        Path moved;
        const int placeholder =
            saves_create(saver->data, "replays", timeline->world->scenario, &moved);
        if (placeholder >= 0 && rename(saver->path.text, moved.text) == 0)
            saver->path = moved;
        else if (placeholder >= 0)
            unlink(moved.text);
        if (placeholder >= 0)
            close(placeholder);
    }
    saver_close(saver);
    return saved;
}
