/* Finds a MAP operand on disk or among the shipped maps, and loads it with the options. */
#ifndef OWLBEAST_APP_STORE_MAP_FILE_H
#define OWLBEAST_APP_STORE_MAP_FILE_H

#include "app/store/data_folder.h"
#include "load/load.h"
#include "timeline/timeline.h"

enum { DEFAULT_SEED = 1 };

/* How the user has asked for a map to be read and changed. {0} loads it as it is. The strings are
 * borrowed, and the fields after `expectation` are as in LoadRequest. */
typedef struct {
    bool adds_no_actors; /* even for play, which otherwise adds those that a map lacks */
    Strings rules;       /* the paths of rule files to lay over the map, in order */
    Strings answers;     /* the names of the answers for its seats */
    size_t expectation;  /* the [expect] section whose game is wanted, from 1; or 0 */
    bool warns_of_absent_kinds;
    const char *from;
    ImportOptions import;
    Strings sets, places, spawns;
    uint64_t seed;
    bool seed_is_given;
} MapOptions;

typedef struct {
    MapOptions options; /* {0} after opening; the caller may set them before any load */
    Work *work;         /* NULL after opening; likewise, to count the work of making turn 0 */
    Path path;          /* or a shipped map's name */
    bool on_disk;       /* an ordinary file, read afresh at each load; anything else is read once */
    Buffer bytes;
    Buffer *rule_bytes; /* for each rule file that has been read */
    size_t rule_count, rule_capacity;
    Buffer answer_bytes[MOST_SEATS];
    Buffer commands;  /* the player's, if the options name an [expect] section */
    Legend legend;    /* what the latest load took each symbol for; empty for our own glyphs */
    Legend changes;   /* made on the legend screen; they override any --legend */
    bool is_imported; /* the latest load that succeeded was from someone else's format */
    bool has_read_rules;
    bool
        holds_files; /* the caller has filled in the rules and the answers, so none is to be read */
    bool is_scored;  /* its wins are ranked, so actors added for play must be placed the same for
                        everyone */
} MapFile;

bool map_file_exists(const char *name, const DataFolder *data);
/* Tries a path, then release 1's maps, then the user's own folder, then the maps shipped since.
 * Close it whatever this returns. */
bool map_file_open(MapFile *file, const char *name, const DataFolder *data, Report *report);
/* `name` must be a shipped map's. */
bool map_file_open_shipped(MapFile *file, const char *name, Report *report);
void map_file_close(MapFile *file);
/* Builds a Scenario, and may be called again to reload. `seed` is used if neither the map nor the
 * options state one. `additions` is as in LoadRequest. NULL after an error. */
Scenario *map_file_load(MapFile *file, uint64_t seed, Buffer *additions, Report *report);

/* Writes a loaded map in our format. Without `all_kinds`, it leaves out the monsters that the map's
 * own file does not define. */
void map_file_write_ours(const Scenario *scenario, bool all_kinds, Buffer *out);
/* Chooses an unused path for a copy in our format: NAME.map beside a file on disk, or my-NAME.map
 * in the user's own folder, which it makes. */
bool map_file_choose_copy(const MapFile *file, const DataFolder *data, Path *path, Report *report);

/* Says on standard error how the map was read, unless it is in our format and glyphs. */
void map_file_name_format(const Scenario *scenario);
/* Adds the line that `check` prints for a valid map. `found` holds its warnings. */
void map_file_describe(const Scenario *scenario, size_t expectations_met, const Report *found,
                       Buffer *out);

#endif
