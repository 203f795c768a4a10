/* Gets a game ready to be shown. */
#include "app/session/game_source.h"

#include "app/store/saves.h"
#include "base/hash.h"
#include "descent/descent.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

enum { PICKED_SEEDS = 99999 };

uint64_t game_source_pick_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t moment = hash_mix((uint64_t)now.tv_sec, (uint64_t)now.tv_nsec << 32);
    return 1 + hash_mix(moment, (uint64_t)getpid()) % PICKED_SEEDS;
}

/* Turns "read in the maze format: #=wall" into sentences, and adds what was added to the map. */
static void describe_reading(const Scenario *scenario, const char *added, char intro[NOTICE_SIZE]) {
    Span legend = span_of(scenario->origin.reading);
    const Span format = span_skip(span_cut(&legend, ':'), strlen("read"));
    if (format.length == 0)
        text_copy(intro, NOTICE_SIZE, span_of(added));
    else
        text_format(intro, NOTICE_SIZE, "Read%.*s.%.*s%s%s", (int)format.length, format.start,
                    (int)legend.length, legend.start, legend.length ? ". " : " ", added);
}

bool game_source_of_map(GameSource *source, MapFile *map, Report *report) {
    Buffer added = {0};
    Scenario *scenario = map_file_load(map, game_source_pick_seed(), &added, report);
    if (scenario && map->is_scored && added.length > 0) {
        scenario_free(scenario);
        buffer_clear(&added);
        report_clear(report);
        scenario = map_file_load(map, DEFAULT_SEED, &added, report);
    }
    *source = (GameSource){.map = map};
    if (scenario) {
        describe_reading(scenario, buffer_text(&added), source->intro);
        source->is_doubtful = report->warnings > 0 && map->is_imported;
        source->timeline = timeline_new_with_work(scenario, map->work);
    }
    buffer_free(&added);
    if (!source->timeline && work_is_stopped(map->work))
        return report_error(report, place_of_file(NULL), "loading was abandoned");
    return source->timeline || (scenario && report_no_memory(report));
}

bool game_source_of_descent(GameSource *source, uint64_t seed, uint32_t depth, Report *report) {
    Scenario *scenario = descent_floor(seed, (Floor){.depth = depth}, DESCENT_HP, report);
    *source = (GameSource){.timeline = scenario ? timeline_new(scenario) : NULL};
    return source->timeline || (scenario && report_no_memory(report));
}

bool game_source_of_file(GameSource *source, const char *path, Report *report) {
    *source = (GameSource){.timeline = saves_read(path, report)};
    if (!source->timeline)
        return false;
    if (report->kept > 0)
        text_format(source->notice, sizeof source->notice, "Note: %s.",
                    report->problems[0].message);
    report_clear(report);
    return true;
}
