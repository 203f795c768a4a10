/* The xlogfile, which gains a line whenever a game ends. */
#ifndef OWLBEAST_APP_STORE_SCORES_H
#define OWLBEAST_APP_STORE_SCORES_H

#include "app/common/map_name.h"
#include "app/host/host_account.h"
#include "timeline/timeline.h"

/* A host's, with the guest who is writing in it; or, with neither, that of the data folder. */
typedef struct {
    const Options *options;
    const Host *host;
    const Account *account;
} ScoreBook;

/* A game that is fit for a table. */
typedef struct {
    MapName map;
    uint64_t edition, turns, hp, seed, ended;
    uint64_t depth, points; /* of a descent, which is listed whether it was won or not */
    bool won;
    PlayerId player;
    size_t order;  /* in the file */
    size_t newest; /* the order of the latest win on this edition */
} Win;

typedef struct {
    Win *items;
    size_t count, capacity;
} Wins;

/* The cursor is at the end of the game. The line is added whole or not at all. */
bool scores_add(const ScoreBook *book, const Timeline *timeline, Report *report);
/* Adds the descents and wins that had no aid, on one map or, given NULL, on all. The caller frees
 * the items. */
bool scores_read(const ScoreBook *book, const MapName *map, Wins *wins, Report *report);

#endif
