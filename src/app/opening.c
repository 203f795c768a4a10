/* Gets a game ready to be shown. */
#include "app/opening.h"

#include "app/saves.h"
#include "base/hash.h"
#include "load/descent.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

enum { PICKED_SEEDS = 99999 };

uint64_t opening_pick_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t moment = hash_mix((uint64_t)now.tv_sec, (uint64_t)now.tv_nsec << 32);
    return 1 + hash_mix(moment, (uint64_t)getpid()) % PICKED_SEEDS;
}

bool opening_of_map(Opening *opening, MapFile *map, Report *report) {
    Buffer added = {0};
    Scenario *scenario = map_file_load(map, opening_pick_seed(), &added, report);
    if (scenario && map->is_scored && added.length > 0) {
        scenario_free(scenario);
        buffer_clear(&added);
        scenario = map_file_load(map, DEFAULT_SEED, &added, report);
    }
    *opening = (Opening){.map = map};
    if (scenario) {
        const char *format = scenario->origin.format;
        if (strcmp(format, OWN_FORMAT) == 0)
            text_copy(opening->intro, sizeof opening->intro, buffer_span(&added));
        else
            text_format(opening->intro, sizeof opening->intro, "Read in the %s format. %s", format,
                        buffer_text(&added));
        opening->timeline = timeline_new(scenario);
    }
    buffer_free(&added);
    return opening->timeline || (scenario && report_no_memory(report));
}

bool opening_of_descent(Opening *opening, uint64_t seed, uint32_t depth, Report *report) {
    Scenario *scenario = descent_floor(seed, (Floor){.depth = depth}, DESCENT_HP, report);
    *opening = (Opening){.timeline = scenario ? timeline_new(scenario) : NULL};
    return opening->timeline || (scenario && report_no_memory(report));
}

bool opening_of_file(Opening *opening, const char *path, Report *report) {
    *opening = (Opening){.timeline = saves_read(path, report)};
    if (!opening->timeline)
        return false;
    if (report->kept > 0)
        text_format(opening->notice, sizeof opening->notice, "Note: %s.",
                    report->problems[0].message);
    report_clear(report);
    return true;
}
