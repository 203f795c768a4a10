/* Keeps a game's file up to date as it is played. The file is first written whole, through a
 * scratch file. After that only its tail is rewritten: the new entries and the end line. */
#include "app/store/saver.h"

#include "app/disk/disk.h"
#include "app/disk/scratch_file.h"
#include "app/store/saves.h"
#include "base/array.h"
#include "descent/descent.h"
#include "timeline/replay.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* False only if another process has the file. Saving must still work where locks do not. */
static bool claim(int descriptor) {
    return disk_lock(descriptor, DISK_LOCK_TRY, WHOLE_FILE) || errno != EAGAIN;
}

static void close_file(Saver *saver) {
    if (saver->descriptor >= 0)
        disk_close(saver->descriptor);
    saver->descriptor = -1;
}

static uint64_t last_serial(const History *history) {
    return history_serial_at(history, history_length(history));
}

void saver_start(Saver *saver, const DataFolder *data, const Timeline *timeline,
                 const char *resumed) {
    *saver = (Saver){.data = data,
                     .descriptor = resumed ? disk_open(resumed, O_RDWR, 0) : -1,
                     .first_serial = last_serial(timeline->history),
                     .moment = timeline->moment,
                     .aids = timeline->aids};
    saver->resumed = saver->descriptor >= 0 && claim(saver->descriptor) &&
                     path_format(&saver->path, "%s", resumed);
    if (!saver->resumed)
        close_file(saver);
}

/* Adds the unsaved entries and the end line to `text`, which will be written at `offset`. */
static bool compose_tail(Saver *saver, const Timeline *timeline, size_t offset, Buffer *text) {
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

/* Locks the file before it gets its name, so that no other process can claim it first. */
static bool replace_file(const Saver *saver, Span text, ScratchFile *file) {
    if (!scratch_file_write(file, saver->path.text, text))
        return false;
    claim(file->descriptor);
    return scratch_file_replace_target(file);
}

static bool create_file(Saver *saver, const Scenario *scenario, Span text, ScratchFile *file) {
    if (!saves_create(saver->data, SAVES_FOLDER, scenario, text, file))
        return false;
    saver->path = file->path;
    return true;
}

static bool write_whole(Saver *saver, const Timeline *timeline, Buffer *text) {
    const Scenario *scenario = history_scenario(timeline->history);
    ScratchFile file;
    replay_write_start(scenario, history_start_hash(timeline->history), text);
    saver->start_size = text->length;
    saver->count = 0;
    if (!compose_tail(saver, timeline, 0, text) ||
        !(saver->resumed ? replace_file(saver, buffer_span(text), &file)
                         : create_file(saver, scenario, buffer_span(text), &file)))
        return false;
    close_file(saver);
    saver->descriptor = file.descriptor;
    saver->resumed = saver->lacks_game = false;
    return true;
}

/* The old tail is cut off first, so a crash in between leaves a file that is merely short. */
static bool write_at(const Saver *saver, size_t offset, const Buffer *text) {
    return disk_truncate(saver->descriptor, (off_t)offset) &&
           lseek(saver->descriptor, (off_t)offset, SEEK_SET) >= 0 &&
           disk_write(saver->descriptor, buffer_span(text));
}

static bool write_tail(Saver *saver, const Timeline *timeline, Buffer *text) {
    const size_t offset = saver->count ? saver->entries[saver->count - 1].end : saver->start_size;
    if (compose_tail(saver, timeline, offset, text) && write_at(saver, offset, text))
        return true;
    /* Try to put back an end line after the entries that are still good. */
    const int error = errno;
    buffer_clear(text);
    replay_write_end(saver->moment < saver->count ? saver->moment : saver->count, saver->aids,
                     text);
    write_at(saver, offset, text);
    errno = error;
    return false;
}

static void forget_file(Saver *saver) {
    close_file(saver);
    saver->path.text[0] = '\0';
    saver->resumed = saver->is_complete = false;
    saver->lacks_game = true;
}

/* Writing to a deleted file succeeds, so this has to be looked for. */
static void notice_deletion(Saver *saver) {
    struct stat status;
    if (saver->descriptor >= 0 && fstat(saver->descriptor, &status) == 0 && status.st_nlink == 0)
        forget_file(saver);
}

/* Forgets the saved entries that a rewind and a different move have replaced. */
static void drop_replaced_entries(Saver *saver, const History *history) {
    while (saver->count > history_length(history) ||
           (saver->count > 0 &&
            saver->entries[saver->count - 1].serial != history_serial_at(history, saver->count))) {
        saver->count--;
        saver->is_complete = false;
    }
}

static bool has_written_file(const Saver *saver) {
    return saver->descriptor >= 0 && !saver->resumed;
}

static bool needs_writing(const Saver *saver, const Timeline *timeline) {
    const bool end_differs = saver->moment != timeline->moment || saver->aids != timeline->aids;
    if (has_written_file(saver))
        return !saver->is_complete || saver->count != history_length(timeline->history) ||
               end_differs;
    if (saver->lacks_game || last_serial(timeline->history) != saver->first_serial)
        return true;
    return saver->resumed ? end_differs : saver->eager || saver->holds_a_run;
}

static bool report_failure(int error, Report *report) {
    return report_error(report, place_of_file(NULL), "the game cannot be saved: %s",
                        strerror(error));
}

bool saver_sync(Saver *saver, const Timeline *timeline, Report *report) {
    notice_deletion(saver);
    drop_replaced_entries(saver, timeline->history);
    if (!needs_writing(saver, timeline))
        return true;
    Buffer text = {0};
    saver->is_complete = has_written_file(saver) ? write_tail(saver, timeline, &text)
                                                 : write_whole(saver, timeline, &text);
    const int error = errno;
    buffer_free(&text);
    if (!saver->is_complete)
        return report_failure(error, report);
    saver->count = history_length(timeline->history);
    saver->moment = timeline->moment;
    saver->aids = timeline->aids;
    return true;
}

void saver_descend(Saver *saver, const Timeline *below) {
    saver->resumed = saver->descriptor >= 0;
    saver->lacks_game = saver->holds_a_run = true;
    saver->is_complete = false;
    saver->count = 0;
    saver->first_serial = last_serial(below->history);
}

bool saver_seal(Saver *saver, const Timeline *timeline) {
    if (saver_sync(saver, timeline, &(Report){0}) &&
        (!has_written_file(saver) || disk_sync(saver->descriptor)))
        return true;
    if (saver->descriptor >= 0 && !disk_remove(saver->path.text))
        return false;
    forget_file(saver);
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

static void move_to_replays(Saver *saver, const Scenario *scenario) {
    Path folder;
    if (data_folder_path(saver->data, REPLAYS_FOLDER, &folder) && files_make_folder(&folder))
        saves_move_into(&folder, scenario, &saver->path);
}

/* A network or a failing disk may report a lost write only when the file is synced. */
bool saver_finish(Saver *saver, const Timeline *timeline, Report *report) {
    const bool saved =
        saver_sync(saver, timeline, report) &&
        (!has_written_file(saver) || disk_sync(saver->descriptor) || report_failure(errno, report));
    const bool is_unplayed =
        saver->eager && !saver->holds_a_run && history_length(timeline->history) == 0;
    const bool is_over = saver->given_up || (timeline->world->status != STATUS_RUNNING &&
                                             !descent_goes_on(timeline->world));
    if (saver->descriptor >= 0 && is_unplayed) {
        if (disk_remove(saver->path.text))
            saver->path.text[0] = '\0';
    } else if (saver->descriptor >= 0 && saved && is_over) {
        move_to_replays(saver, timeline->world->scenario);
    }
    saver_close(saver);
    return saved;
}
