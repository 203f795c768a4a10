/* The score file, which gains a line whenever a game ends. It is called xlogfile, as NetHack's is.
 */
#ifndef OWLBEAST_APP_STORE_SCORES_H
#define OWLBEAST_APP_STORE_SCORES_H

#include "app/store/data_folder.h"
#include "app/store/map_name.h"
#include "app/store/player_id.h"
#include "timeline/timeline.h"

/* Which score file to use, and who is playing. For someone at their own machine, only `data` is
 * set. A host's file is shared by many players, and needs the rest too. */
typedef struct {
    const DataFolder *data; /* the folder that holds the file */
    PlayerId player;
    const char *player_name;    /* NULL unless the file is shared */
    uint64_t most_bytes;        /* the cap on the file's size, or 0 for none */
    uint64_t most_replay_bytes; /* the cap on each player's replays: see score_replays.h */
    /* Gives the name that a player has now, which may not be the one in the file. */
    void (*name_player)(const void *context, PlayerId id, char *name, size_t size);
    const void *context;
} ScoreBook;

static inline bool score_book_is_shared(const ScoreBook *book) {
    return book->player_name != NULL;
}

/* A descent's `edition` in the score file. Each is ranked apart. */
enum { DESCENT_EDITION_RELEASE_1 = 0, DESCENT_EDITION = 1 };

/* Names the replay that is kept behind a score. */
typedef uint64_t ReplayKey;
enum { NO_REPLAY = 0 };

/* A line of the file, for a game that was won or lost without aid. */
typedef struct {
    MapName map;
    char label[MAP_LABEL_SIZE]; /* as from map_name_label; earlier releases wrote none */
    uint64_t fingerprint, turns, hp, seed, ended;
    uint64_t depth, points; /* of a descent, which is listed whether it was won or not */
    ReplayKey replay;
    uint32_t day; /* if the game is one of a day's, as in daily_name.h; otherwise 0 */
    bool won;
    bool predates_replays; /* the line was written before any score had one */
    PlayerId player;
    size_t order;  /* its position among those read */
    size_t newest; /* the `order` of the latest score on the same version of this map */
} Score;

typedef struct {
    Score *items;
    size_t count, capacity;
} Scores;

/* Whether a game that has ended belongs on a table: it is a win or a descent, and had no aid. */
bool scores_would_rank(const Timeline *timeline);
/* Adds a line for a game whose timeline is at its end. If writing fails, the line is taken back
 * and errno is set. It is EFBIG at the cap on the file's size. */
bool scores_add(const ScoreBook *book, const Timeline *timeline, ReplayKey replay, Report *report);
/* Reads the scores that belong on the tables of one map or, given NULL, of all maps. The caller
 * frees the items. */
bool scores_read(const ScoreBook *book, const MapName *map, Scores *scores, Report *report);
/* Reads up to `most` of the last wins and losses, newest first, and returns how many. It reads only
 * the end of the file. */
size_t scores_read_latest(const ScoreBook *book, Score *latest, size_t most);
/* Is given each line of the file in turn. Unless the game belongs on a table, only the score's
 * `map` can be relied on. Returns false when memory runs out. */
typedef bool ScoreVisitor(void *context, const Score *score, bool is_ranked);
bool scores_visit(const ScoreBook *book, ScoreVisitor *visit, void *context, Report *report);
/* Whether the file lists this player's descent that ended so. Aided runs are never found. */
bool scores_have_descent(const ScoreBook *book, const Timeline *timeline);
/* Takes out every line in which a field, such as "player" or "map", has that value. */
bool scores_remove(const DataFolder *data, const char *key, const char *value, Report *report);

#endif
