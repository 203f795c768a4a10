/* Withholds from `get` the games whose files would tell a player more than the screen does. */
#include "app/guest/game_export.h"

#include "app/store/daily_name.h"
#include "app/store/saves.h"
#include "descent/descent.h"
#include "descent/summary.h"
#include "timeline/replay.h"

static bool names_a_descent(const char *path) {
    const Daily daily = daily_of_name(text_file_name(path));
    return span_starts_with(span_of(text_file_name(path)), DESCENT_NAME ".") ||
           (daily.day && daily.kind == DAILY_DESCENT);
}

/* False if the timeline is NULL, since a descent that cannot be read may be unfinished. */
static bool seek_end(Timeline *timeline) {
    return timeline && timeline_seek(timeline, history_length(timeline->history));
}

static bool has_unfinished_descent(const DataFolder *data, uint64_t seed) {
    Listing saves = {0};
    saves_list(data, &saves);
    bool found = saves.error != 0; /* one that cannot be listed may be unfinished */
    for (size_t i = 0; !found && i < saves.count; i++) {
        Timeline *saved =
            names_a_descent(saves.paths[i]) ? saves_read(saves.paths[i], &(Report){0}) : NULL;
        found = seek_end(saved) && saved->world->scenario->seed == seed &&
                !descent_is_over(saved->world);
        timeline_free(saved);
    }
    listing_free(&saves);
    return found;
}

/* It judges the very bytes that would be printed, because another connection may be playing on. A
 * cleared floor is finished once no save of that dungeon goes on from it. */
static bool is_finished(const DataFolder *data, Span text) {
    Timeline *timeline = replay_read(&(Source){.name = "", .text = text}, &(Report){0});
    const bool finished =
        seek_end(timeline) &&
        (timeline->world->scenario->floor.depth == 0 || descent_is_over(timeline->world) ||
         (descent_goes_on(timeline->world) &&
          !has_unfinished_descent(data, timeline->world->scenario->seed)));
    timeline_free(timeline);
    return finished;
}

bool game_export_read(const DataFolder *data, const char *path, Buffer *text, Report *report) {
    const Place nowhere = place_of_file(NULL);
    if (daily_of_name(text_file_name(path)).day >= daily_today())
        return report_error(report, nowhere,
                            "a day's games stay on the server until the day ends, at midnight UTC");
    return files_read(path, REPLAY_MAX_MIB, text, report) &&
           (!names_a_descent(path) || is_finished(data, buffer_span(text)) ||
            report_error(report, nowhere, "a descent stays on the server until it has ended"));
}
