/* Gets a game ready to be shown. */
#include "app/session/game_source.h"

#include "app/store/saves.h"
#include "base/hash.h"
#include "load/descent.h"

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

bool game_source_of_map(GameSource *source, MapFile *map, Report *report) {
    Buffer added = {0};
    Scenario *scenario = map_file_load(map, game_source_pick_seed(), &added, report);
    if (scenario && map->is_scored && added.length > 0) {
        scenario_free(scenario);
        buffer_clear(&added);
        scenario = map_file_load(map, DEFAULT_SEED, &added, report);
    }
    *source = (GameSource){.map = map};
    if (scenario) {
        const char *format = scenario->origin.format;
        if (strcmp(format, OWN_FORMAT) == 0)
            text_copy(source->intro, sizeof source->intro, buffer_span(&added));
        else
            text_format(source->intro, sizeof source->intro, "Read in the %s format. %s", format,
                        buffer_text(&added));
        source->timeline = timeline_new(scenario);
    }
    buffer_free(&added);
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
