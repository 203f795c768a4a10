/* Keeps a game's file up to date as it is played. Unfinished games live in saves/ in the data
 * folder, and move to replays/ when they are left at their end. */
#ifndef OWLBEAST_APP_STORE_SAVER_H
#define OWLBEAST_APP_STORE_SAVER_H

#include "app/store/data_folder.h"
#include "timeline/timeline.h"

/* An entry that is whole in the file. */
typedef struct {
    uint64_t serial;
    size_t end;
} SavedEntry;

typedef struct {
    const DataFolder *data;
    Path path;      /* empty until there is a file */
    int descriptor; /* locked while it is open, or -1 */
    bool resumed;   /* the file is an earlier one's, and is still to be written afresh */
    bool whole; /* the file holds the start, `entries` and an end line for `moment` and `aids` */
    bool eager; /* a new game has a file from the start, which goes if it is left unplayed */
    bool holds_a_run; /* even unplayed, it is all that there is of a descent */
    bool given_up;    /* it is to be filed with the replays, though it has not ended */
    uint64_t game_source_serial;
    size_t start_size, moment;
    AidSet aids;
    SavedEntry *entries;
    size_t count, capacity;
} Saver;

/* Unless it is `eager` or `holds_a_run`, nothing is written until the game differs from how it is
 * now. `resumed` is the save that it was read from, or NULL; if another process is playing that
 * one, this game gets a file of its own. */
void saver_start(Saver *saver, const DataFolder *data, const Timeline *timeline,
                 const char *resumed);
/* Costs what has changed. After a failure the file holds the turns that still match, and the next
 * call tries again. */
bool saver_sync(Saver *saver, const Timeline *timeline, Report *report);
/* The bytes in the file, if there is one. */
size_t saver_size(const Saver *saver);
/* Leaves the file as it is. */
void saver_close(Saver *saver);
/* Syncs and closes. `path` then says where the game is, if anywhere. */
bool saver_finish(Saver *saver, const Timeline *timeline, Report *report);

#endif
