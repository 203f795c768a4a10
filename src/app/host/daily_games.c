/* Opens the day's games for a guest, and tells their first try from any other game. */
#include "app/host/daily_games.h"

#include "app/disk/disk.h"
#include "app/host/daily_seeds.h"
#include "app/store/saves.h"
#include "descent/descent.h"
#include "timeline/replay.h"

#include <errno.h>
#include <string.h>

static const char *const FIRST_TRY_NOTICES[DAILY_KIND_COUNT] = {
    [DAILY_PUZZLE] = "This is your one try today. An undo, a hint or r takes it off the table.",
    [DAILY_DESCENT] = "This is your one try today. To count, it must end by midnight UTC.",
};

/* False if there is none, or else after an error. */
static bool find_save(const DataFolder *data, Daily daily, Path *save, Report *report) {
    Listing saves = {0};
    bool found = false;
    saves_list(data, &saves);
    const bool is_whole = listing_is_whole(&saves, report);
    for (size_t i = 0; is_whole && !found && i < saves.count; i++) {
        const Daily saved = daily_of_name(text_file_name(saves.paths[i]));
        found = saved.day == daily.day && saved.kind == daily.kind &&
                path_format(save, "%s", saves.paths[i]);
    }
    listing_free(&saves);
    return found;
}

static bool start_game(const Host *host, Daily daily, GameSource *source, Report *report) {
    Scenario *scenario = daily_seeds_load(host, daily, report);
    *source = (GameSource){.timeline = scenario ? timeline_new(scenario) : NULL};
    return source->timeline || (scenario && report_no_memory(report));
}

static bool write_first_save(const DataFolder *data, const Timeline *timeline, Path *save,
                             Report *report) {
    Buffer text = {0};
    ScratchFile file;
    replay_write(timeline, &text);
    errno = ENOMEM;
    const bool ok = !text.failed && saves_create(data, SAVES_FOLDER, timeline->world->scenario,
                                                 buffer_span(&text), &file);
    if (ok) {
        *save = file.path;
        disk_close(file.descriptor);
    } else {
        report_error(report, place_of_file(NULL), "the game cannot be saved: %s", strerror(errno));
    }
    buffer_free(&text);
    return ok;
}

/* The try is recorded before there is a save to look at, and both before anything is drawn. If the
 * save cannot be written, the guest has seen nothing, and gets their try back. */
static bool begin_try(const Host *host, const DataFolder *data, Daily daily, Path *save,
                      GameSource *source, Report *report) {
    if (!start_game(host, daily, source, report))
        return false;
    if (tries_set(data, daily, TRY_BEGUN, report) &&
        write_first_save(data, source->timeline, save, report)) {
        source->resume = save->text;
        text_copy(source->notice, NOTICE_SIZE, span_of(FIRST_TRY_NOTICES[daily.kind]));
        return true;
    }
    tries_set(data, daily, TRY_UNUSED, &(Report){0});
    timeline_free(source->timeline);
    source->timeline = NULL;
    return false;
}

static bool resume(const Path *save, GameSource *source, Report *report) {
    if (!game_source_of_file(source, save->text, &(Report){0}))
        return report_error(report, place_of_file(NULL), "your save of this game cannot be read");
    source->resume = save->text;
    text_format(source->notice, NOTICE_SIZE, "Welcome back. This is where you left off.");
    return true;
}

bool daily_open(const Host *host, const DataFolder *data, DailyKind kind, Path *save,
                GameSource *source, Report *report) {
    const Daily daily = {kind, daily_today()};
    const TryState state = tries_state(data, daily);
    if (state == TRY_UNUSED)
        return begin_try(host, data, daily, save, source, report);
    if (state == TRY_UNKNOWN)
        return tries_refuse_reading(report);
    if (find_save(data, daily, save, report))
        return resume(save, source, report);
    if (report->errors > 0)
        return false;
    /* A try whose save has been removed is over. */
    if (state != TRY_OVER && !tries_set(data, daily, TRY_OVER, report))
        return false;
    if (kind == DAILY_DESCENT)
        return report_error(report, place_of_file(NULL),
                            "you have had your try today; a new descent comes at midnight UTC");
    if (!start_game(host, daily, source, report))
        return false;
    text_format(source->notice, NOTICE_SIZE, "You have had your try today, so this is practice.");
    return true;
}

/* A try always comes from its save. So a game that starts afresh is a retry, and ends the try. */
Daily daily_admit(const DataFolder *data, Timeline *timeline, Saver *saver) {
    const Daily daily = daily_of_name(map_name_of(timeline->world->scenario).text);
    if (!daily.day)
        return daily;
    const bool is_begun = tries_state(data, daily) == TRY_BEGUN;
    if (is_begun && saver->resumed) {
        saver->holds_a_run = true;
        return daily;
    }
    if (is_begun)
        tries_set(data, daily, TRY_OVER, &(Report){0});
    if (!timeline_has_ended(timeline) || descent_goes_on(timeline->world))
        timeline->aids |= AID_BIT(AID_REWIND);
    return (Daily){0};
}
