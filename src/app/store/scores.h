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
    const char *player_name; /* NULL unless the file is shared */
    uint64_t most_bytes;     /* the cap on the file's size, or 0 for none */
    /* Gives the name that a player has now, which may not be the one in the file. */
    void (*name_player)(const void *context, PlayerId id, char *name, size_t size);
    const void *context;
} ScoreBook;

static inline bool score_book_is_shared(const ScoreBook *book) {
    return book->player_name != NULL;
}

/* A descent's `edition` in the score file. Each is ranked apart. */
enum { DESCENT_EDITION_RELEASE_1 = 0, DESCENT_EDITION = 1 };

/* A line of the file that belongs on a score table: a win or a descent, played without aid. */
typedef struct {
    MapName map;
    uint64_t fingerprint, turns, hp, seed, ended;
    uint64_t depth, points; /* of a descent, which is listed whether it was won or not */
    bool won;
    PlayerId player;
    size_t order;  /* its position among those read */
    size_t newest; /* the `order` of the latest score on the same version of this map */
} Score;

typedef struct {
    Score *items;
    size_t count, capacity;
} Scores;

/* Adds a line for a game whose timeline is at its end. If writing fails, the line is taken back. */
bool scores_add(const ScoreBook *book, const Timeline *timeline, Report *report);
/* Reads the scores of one map or, given NULL, of all maps. The caller frees the items. */
bool scores_read(const ScoreBook *book, const MapName *map, Scores *scores, Report *report);
/* Whether the file lists this player's descent that ended so. Aided runs are never found. */
bool scores_have_descent(const ScoreBook *book, const Timeline *timeline);
/* Takes out every line in which a field, such as "player" or "map", has that value. */
bool scores_remove(const DataFolder *data, const char *key, const char *value, Report *report);

#endif
