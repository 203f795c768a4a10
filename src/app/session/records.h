/* What is kept of a game besides its replay: its score, and progress in a course. */
#ifndef OWLBEAST_APP_SESSION_RECORDS_H
#define OWLBEAST_APP_SESSION_RECORDS_H

#include "app/store/scores.h"
#include "load/load.h"
#include "ui/game/game.h"

typedef struct {
    ScoreBook book;
    const DataFolder *data; /* the player's own, for the progress file */
    const Source *stage;    /* the level or lesson that the game is, unaltered; or NULL */
    uint64_t serial;        /* of the last ending that has been dealt with */
} Records;

/* Also tells the game what follows it. */
void records_begin(Records *records, const ScoreBook *book, const DataFolder *data, Game *game);
/* Call it after each event, and before the save: a crash may then repeat a score, but not lose one.
 */
void records_review(Records *records, Game *game);

#endif
