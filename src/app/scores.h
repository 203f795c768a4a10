/* The xlogfile, which gains a line whenever a game ends, and the tables made from it. */
#ifndef OWLBEAST_APP_SCORES_H
#define OWLBEAST_APP_SCORES_H

#include "app/host_account.h"
#include "app/host_maps.h"

/* A host's, with the guest who is writing in it; or, with neither, that of the data folder. */
typedef struct {
    const Options *options;
    const Host *host;
    const Account *account;
} ScoreBook;

/* The cursor is at the end of the game. The line is added whole or not at all. */
bool scores_add(const ScoreBook *book, const Timeline *timeline, Report *report);
/* The best descents and wins that had no aid, on one map or, given NULL, on all. */
bool scores_describe(const ScoreBook *book, const MapName *map, Buffer *out, Report *report);
/* Where a descent with this score stands among those, from 1. */
size_t scores_place(const ScoreBook *book, uint32_t points);

#endif
