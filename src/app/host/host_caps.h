/* The table of a host's caps, and host.conf, where they are set. */
#ifndef OWLBEAST_APP_HOST_HOST_CAPS_H
#define OWLBEAST_APP_HOST_HOST_CAPS_H

#include "base/buffer.h"
#include "base/report.h"

#define CAPS_FILE "host.conf"

enum { MOST_ENTRIES = 1000 }; /* the most that `entries` can be set to */

typedef enum {
    CAP_PLAYERS,
    CAP_ACCOUNTS,
    CAP_IDLE_SECONDS,
    CAP_UPLOADS,
    CAP_DRAFTS,
    CAP_DRAFTS_KIB,
    CAP_MAP_KIB,
    CAP_MAP_SIDE,
    CAP_MONSTERS,
    CAP_HISTORY,
    CAP_DISK_KIB,
    CAP_REPLAYS_KIB,
    CAP_SCORES_KIB,
    CAP_LOG_KIB,
    CAP_KEYS,
    CAP_JOIN_SECONDS,
    CAP_CPU_SECONDS,
    CAP_MEMORY_MIB,
    CAP_TURN_COST,
    CAP_CHECK_COST,
    CAP_ENTRIES,
    CAP_ANSWER_KIB,
    CAP_HILLS_KIB,
    CAP_COUNT,
} Cap;

typedef struct {
    uint32_t of[CAP_COUNT];
} Caps;

typedef enum { CAPS_READ, CAPS_TOO_NEW, CAPS_NO_MEMORY } CapsReading;

/* Starts from the defaults, and applies whatever the file sets. A line that cannot be read is
 * reported and passed over. */
CapsReading caps_read(Caps *caps, const char *path, Report *report);
/* Adds the text of a host.conf that states the defaults. */
void caps_write_defaults(Buffer *out);
/* Adds a line for each cap, for guests to read. */
void caps_describe(const Caps *caps, Buffer *out);

#endif
