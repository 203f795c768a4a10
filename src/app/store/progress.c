/* Reads and writes the progress file. */
#include "app/store/progress.h"

#include "app/disk/disk.h"
#include "app/disk/files.h"
#include "app/store/conf_file.h"
#include "base/array.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define PROGRESS_FILE "progress"
#define LOCK_FILE ".progress-lock"
enum { LOCK_FILE_MODE = 0666 };

void progress_free(Progress *progress) {
    free(progress->results);
    *progress = (Progress){0};
}

/* Returns `progress->count` if there is no result of that name. */
static size_t index_of(const Progress *progress, Span name) {
    size_t index = 0;
    while (index < progress->count && !span_equals(name, progress->results[index].name))
        index++;
    return index;
}

const BestResult *progress_find(const Progress *progress, Span name) {
    const size_t index = index_of(progress, name);
    return index < progress->count ? &progress->results[index] : NULL;
}

bool best_result_beats(const BestResult *a, const BestResult *b) {
    return a->hinted != b->hinted ? b->hinted : a->turns < b->turns;
}

static bool keep(Progress *progress, const BestResult *result, Report *report) {
    const size_t index = index_of(progress, span_of(result->name));
    if (index < progress->count) {
        if (best_result_beats(result, &progress->results[index]))
            progress->results[index] = *result;
        return true;
    }
    BestResult *results =
        array_reserve(progress->results, &progress->capacity, progress->count + 1, sizeof *results);
    if (!results)
        return report_no_memory(report);
    progress->results = results;
    results[progress->count++] = *result;
    return true;
}

/* `won = 14 hinted NAME`, `won = 12 NAME` or `opened = NAME`. */
static bool read_result(void *context, const Word *name, Place *value, Report *report) {
    const bool won = strcmp(name->text, "won") == 0;
    uint64_t turns = 0;
    BestResult result = {0};
    if (!won && strcmp(name->text, "opened") != 0)
        return report_error(report, name->place, "unknown key '%s'", name->text);
    if (won && !scan_whole(value, 1, UINT32_MAX, &turns, report))
        return false;
    result.turns = (uint32_t)turns;
    result.hinted = won && scan_keyword(value, "hinted");
    return scan_text(value, result.name, sizeof result.name, report) &&
           keep(context, &result, report);
}

bool progress_read(Progress *progress, const DataFolder *data, Report *report) {
    Path path;
    return !data_folder_path(data, PROGRESS_FILE, &path) ||
           conf_file_read(path.text, read_result, progress, report);
}

static bool write_file(const Progress *progress, const DataFolder *data, Report *report) {
    Buffer text = {0};
    Path path;
    buffer_printf(&text, "version = %d\n", CONF_FILE_VERSION);
    for (size_t i = 0; i < progress->count; i++) {
        const BestResult *result = &progress->results[i];
        if (result->turns)
            buffer_printf(&text, "won = %" PRIu32 " %s%s\n", result->turns,
                          result->hinted ? "hinted " : "", result->name);
        else
            buffer_printf(&text, "opened = %s\n", result->name);
    }
    errno = ENOMEM;
    const bool ok =
        (!text.failed && data_folder_path(data, PROGRESS_FILE, &path) &&
         files_make_folder_for(path.text) && files_write(path.text, buffer_span(&text))) ||
        report_error(report, place_of_file(NULL), "your progress cannot be saved: %s",
                     strerror(errno));
    buffer_free(&text);
    return ok;
}

/* Makes games that end together take turns, or each would write over the others' results. The
 * progress file cannot hold the lock itself, since each write replaces it. Returns a descriptor to
 * close, or -1; a result is still worth storing without the lock. */
static int lock_progress(const DataFolder *data) {
    Path path;
    if (!data_folder_path(data, LOCK_FILE, &path) || !files_make_folder_for(path.text))
        return -1;
    const int file = disk_open(path.text, O_RDWR | O_CREAT, LOCK_FILE_MODE);
    if (file >= 0)
        disk_lock(file, DISK_LOCK_WAIT, WHOLE_FILE);
    return file;
}

bool progress_note(const DataFolder *data, const BestResult *result, BestResult *before,
                   Report *report) {
    const int lock = lock_progress(data);
    Progress progress = {0};
    bool ok = progress_read(&progress, data, report);
    const size_t index = index_of(&progress, span_of(result->name));
    *before = index < progress.count ? progress.results[index] : (BestResult){0};
    if (ok && (index == progress.count || best_result_beats(result, before)))
        ok = keep(&progress, result, report) && write_file(&progress, data, report);
    progress_free(&progress);
    if (lock >= 0)
        disk_close(lock);
    return ok;
}
