/* Writes a replay as its game is played. Unlike a Saver, it needs no History. */
#include "app/store/recording.h"

#include "app/console/output.h"
#include "app/disk/disk.h"
#include "app/store/saves.h"
#include "timeline/replay.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>

enum { RECORD_MODE = 0666 };

/* Only a replay that we can read may be recorded over: not a map, and not a damaged save. */
static bool may_overwrite(const char *path, Report *report) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return true;
    Timeline *old = saves_read(path, report);
    const bool readable = old != NULL;
    timeline_free(old);
    report_clear(report);
    if (readable)
        return true;
    report_error(report, place_of_file(path),
                 "this file exists and is not a replay that can be read, so it was left alone");
    return report_fix(report, "record to another name, or remove it first");
}

static bool stop_after_failure(Recording *recording, Report *report) {
    if (recording->text.failed)
        errno = ENOMEM;
    files_refuse(recording->path, "write it", report);
    recording->path = NULL;
    return false;
}

static bool flush(Recording *recording, Report *report) {
    if (recording->text.failed || !disk_write(recording->descriptor, buffer_span(&recording->text)))
        return stop_after_failure(recording, report);
    buffer_clear(&recording->text);
    return true;
}

bool recording_start(Recording *recording, const World *world, Report *report) {
    if (!may_overwrite(recording->path, report))
        return false;
    recording->descriptor = disk_open(recording->path, O_WRONLY | O_CREAT | O_TRUNC, RECORD_MODE);
    if (recording->descriptor < 0)
        return stop_after_failure(recording, report);
    replay_write_start(world->scenario, world->hash, &recording->text);
    if (flush(recording, report))
        return true;
    /* Half a start is not a replay, and may_overwrite would protect it from the next try. */
    disk_truncate(recording->descriptor, 0);
    return false;
}

bool recording_add(Recording *recording, const World *world, Command command,
                   const Effects *effects, bool at_once, Report *report) {
    replay_write_turn(world, command, effects, &recording->text);
    return (!at_once && recording->text.length < OUTPUT_BATCH) || flush(recording, report);
}

void recording_finish(Recording *recording, const World *world, Report *report) {
    if (recording->descriptor >= 0 && recording->path) {
        replay_write_end(world->turn, 0, &recording->text);
        flush(recording, report);
    }
    if (recording->descriptor >= 0 && !disk_close(recording->descriptor) && recording->path)
        stop_after_failure(recording, report);
    buffer_free(&recording->text);
}
