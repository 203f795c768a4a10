/* The table of a host's caps, and host.conf, where they are set. */
#include "app/host/host_caps.h"

#include "app/store/conf_file.h"
#include "base/suggest.h"
#include "load/answer/answer.h"
#include "load/text/source.h"
#include "world/scenario.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_PLAYERS = 100000, LEAST_MEMORY_MIB = 32 };

static const struct {
    const char *name, *help;
    uint32_t usual, least, most;
} CAPS[CAP_COUNT] = {
    [CAP_PLAYERS] = {"players", "connections at once", 128, 1, MOST_PLAYERS},
    [CAP_ACCOUNTS] = {"accounts", "different players, ever", 1000, 1, NUMBER_MAX},
    [CAP_IDLE_SECONDS] = {"idle-seconds", "seconds without a key", 1800, 1, NUMBER_MAX},
    [CAP_UPLOADS] = {"uploads", "maps for each player", 20, 0, NUMBER_MAX},
    [CAP_DRAFTS] = {"drafts", "draft maps for each player", 20, 0, NUMBER_MAX},
    [CAP_DRAFTS_KIB] = {"drafts-kib", "KiB of drafts for each player", 1024, 4, NUMBER_MAX},
    [CAP_MAP_KIB] = {"map-kib", "KiB in a map's file", 128, 1, SOURCE_MAX_MIB << 10},
    [CAP_MAP_SIDE] = {"map-side", "cells along a map's side", 256, 1, GRID_MAX_SIDE},
    [CAP_MONSTERS] = {"monsters", "monsters in a game", 200, 1, MAX_ACTORS},
    [CAP_HISTORY] = {"history", "turns and what-ifs in a game", 20000, 1, NUMBER_MAX},
    [CAP_DISK_KIB] = {"disk-kib", "KiB of games for each player", 8192, 1, NUMBER_MAX},
    [CAP_REPLAYS_KIB] = {"replays-kib", "KiB of replays behind each player's scores", 4096, 0,
                         NUMBER_MAX},
    [CAP_SCORES_KIB] = {"scores-kib", "KiB in the score file", 32768, 1, NUMBER_MAX},
    [CAP_LOG_KIB] = {"log-kib", "KiB in the operator's log", 8192, 2, NUMBER_MAX},
    [CAP_KEYS] = {"keys", "keys for each player", 5, 1, NUMBER_MAX},
    [CAP_JOIN_SECONDS] = {"join-seconds", "seconds in which to use a join code", 600, 1,
                          NUMBER_MAX},
    [CAP_CPU_SECONDS] = {"cpu-seconds", "seconds of CPU for each connection", 120, 1, NUMBER_MAX},
    [CAP_MEMORY_MIB] = {"memory-mib", "MiB of memory for each connection", 256, LEAST_MEMORY_MIB,
                        NUMBER_MAX},
    [CAP_TURN_COST] = {"turn-cost", "million steps of work in a turn", 5, 1, NUMBER_MAX},
    [CAP_CHECK_COST] = {"check-cost", "million steps to check a map, or judge an answer", 500, 1,
                        NUMBER_MAX},
    [CAP_ENTRIES] = {"entries", "answers in each contest", 100, 0, MOST_ENTRIES},
    [CAP_ANSWER_KIB] = {"answer-kib", "KiB in an answer", 16, 1, ANSWER_MAX_MIB << 10},
    [CAP_HILLS_KIB] = {"hills-kib", "KiB for all contests together", 65536, 1, NUMBER_MAX},
};

static bool read_cap(void *context, const Word *name, Place *value, Report *report) {
    Caps *caps = context;
    Suggestion suggestion = suggest_start(name->text);
    for (Cap cap = CAP_PLAYERS; cap < CAP_COUNT; cap++) {
        uint64_t number;
        suggest_offer(&suggestion, CAPS[cap].name);
        if (strcmp(name->text, CAPS[cap].name) != 0)
            continue;
        if (!scan_whole(value, CAPS[cap].least, CAPS[cap].most, &number, report))
            return false;
        caps->of[cap] = (uint32_t)number;
        return true;
    }
    report_error(report, name->place, "unknown cap '%s'", name->text);
    return suggest_fix(&suggestion, report);
}

CapsReading caps_read(Caps *caps, const char *path, Report *report) {
    for (Cap cap = CAP_PLAYERS; cap < CAP_COUNT; cap++)
        caps->of[cap] = CAPS[cap].usual;
    ConfVersion version = {.newest = CONF_FILE_VERSION};
    conf_file_read_versioned(path, &version, read_cap, caps, report);
    return version.is_unread                ? CAPS_NO_MEMORY
           : version.found > version.newest ? CAPS_TOO_NEW
                                            : CAPS_READ;
}

void caps_write_defaults(Buffer *out) {
    buffer_printf(out,
                  "; The most that guests may use. Each connection reads this afresh.\n"
                  "version = %d\n",
                  CONF_FILE_VERSION);
    for (Cap cap = CAP_PLAYERS; cap < CAP_COUNT; cap++)
        buffer_printf(out, "%-12s = %-6" PRIu32 " ; %s\n", CAPS[cap].name, CAPS[cap].usual,
                      CAPS[cap].help);
}

void caps_describe(const Caps *caps, Buffer *out) {
    for (Cap cap = CAP_PLAYERS; cap < CAP_COUNT; cap++)
        buffer_printf(out, "  %7" PRIu32 " %s\n", caps->of[cap], CAPS[cap].help);
}
