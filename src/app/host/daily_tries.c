/* Reads and writes a guest's `tries` file, which holds only their latest try at each game. */
#include "app/host/daily_tries.h"

#include "app/host/host.h"
#include "app/store/conf_file.h"

#include <inttypes.h>
#include <string.h>

#define TRIES_FILE "tries"

typedef struct {
    uint64_t days[DAILY_KIND_COUNT]; /* 0 for a game that has never been tried */
    bool is_over[DAILY_KIND_COUNT];
} Tries;

static bool read_line(void *context, const Word *name, Place *value, Report *report) {
    Tries *tries = context;
    for (DailyKind kind = DAILY_PUZZLE; kind < DAILY_KIND_COUNT; kind++) {
        if (strcmp(name->text, DAILY_KIND_NAMES[kind]) != 0)
            continue;
        tries->is_over[kind] = scan_keyword(value, "over");
        return (tries->is_over[kind] || scan_keyword(value, "begun") ||
                scan_expected(value, "'begun' or 'over'", report)) &&
               scan_whole(value, 1, UINT32_MAX, &tries->days[kind], report);
    }
    return report_error(report, name->place, "unknown key '%s'", name->text);
}

static bool read_tries(const DataFolder *data, Path *path, Tries *tries) {
    *tries = (Tries){0};
    return data_folder_path(data, TRIES_FILE, path) &&
           conf_file_read(path->text, read_line, tries, &(Report){0});
}

/* A day before the latest try counts as over, so a clock that is set back gives no second try. */
TryState tries_state(const DataFolder *data, Daily daily) {
    Path path;
    Tries tries;
    if (!read_tries(data, &path, &tries))
        return TRY_UNKNOWN;
    if (tries.days[daily.kind] < daily.day)
        return TRY_UNUSED;
    return tries.days[daily.kind] > daily.day || tries.is_over[daily.kind] ? TRY_OVER : TRY_BEGUN;
}

bool tries_refuse_reading(Report *report) {
    return report_error(report, place_of_file(NULL),
                        "the record of your tries is damaged, or the server is out of memory");
}

bool tries_set(const DataFolder *data, Daily daily, TryState state, Report *report) {
    Path path;
    Tries tries;
    Buffer text = {0};
    if (!read_tries(data, &path, &tries))
        return tries_refuse_reading(report);
    tries.days[daily.kind] = state == TRY_UNUSED ? 0 : daily.day;
    tries.is_over[daily.kind] = state == TRY_OVER;
    buffer_printf(&text, "version = %d\n", CONF_FILE_VERSION);
    for (DailyKind kind = DAILY_PUZZLE; kind < DAILY_KIND_COUNT; kind++)
        if (tries.days[kind])
            buffer_printf(&text, "%s = %s %" PRIu64 "\n", DAILY_KIND_NAMES[kind],
                          tries.is_over[kind] ? "over" : "begun", tries.days[kind]);
    const bool ok = text.failed ? report_no_memory(report)
                                : host_store(&path, buffer_span(&text), "your try", report);
    buffer_free(&text);
    return ok;
}

bool tries_allow_viewing(const DataFolder *data, const char *name, char refusal[MESSAGE_SIZE]) {
    const Daily daily = daily_of_name(name);
    if (daily.day < daily_today() || tries_state(data, daily) == TRY_OVER)
        return true;
    if (refusal)
        text_format(refusal, MESSAGE_SIZE,
                    "Today's %s is closed until you have finished your own try.",
                    DAILY_KIND_NAMES[daily.kind]);
    return false;
}
