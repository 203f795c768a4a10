/* Finds a MAP operand on disk or among the shipped maps, and loads it with the options. */
#ifndef OWLBEAST_APP_COMMON_MAP_FILE_H
#define OWLBEAST_APP_COMMON_MAP_FILE_H

#include "app/common/files.h"
#include "timeline/timeline.h"

enum { DEFAULT_SEED = 1 };

typedef struct {
    const Options *options;
    Path path;    /* or a shipped map's name */
    bool on_disk; /* an ordinary file, read afresh at each load; anything else is read once */
    Buffer bytes;
    Buffer rule_bytes;
    bool has_read_rules;
    bool is_scored; /* so any actors that are added for play must be the same for everyone */
} MapFile;

bool map_file_exists(const char *name, const Options *options);
/* Tries a path, then a shipped map, then the user's own folder. Close it whatever this returns. */
bool map_file_open(MapFile *file, const char *name, const Options *options, Report *report);
/* `name` must be a shipped map's. */
bool map_file_open_shipped(MapFile *file, const char *name, const Options *options, Report *report);
void map_file_close(MapFile *file);
/* `seed` is for when neither the map nor the options state one. `additions` is as in LoadRequest.
 */
Scenario *map_file_load(MapFile *file, uint64_t seed, Buffer *additions, Report *report);

/* All three steps, as the subcommands without a screen want them: seed 1, and nothing added. */
Scenario *map_file_read(const char *name, const Options *options, Report *report);
/* Says on standard error which format was chosen, if it was not ours. */
void map_file_name_format(const Scenario *scenario);
/* The line that `check` prints for a valid map, in which it has `found` only warnings. */
void map_file_describe(const Scenario *scenario, size_t expectations_met, const Report *found,
                       Buffer *out);

#endif
