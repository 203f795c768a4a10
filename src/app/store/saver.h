/* Keeps a game's file up to date as it is played. Unfinished games live in saves/ in the data
 * folder, and move to replays/ when they are left at their end. */
#ifndef OWLBEAST_APP_STORE_SAVER_H
#define OWLBEAST_APP_STORE_SAVER_H

#include "app/store/data_folder.h"
#include "timeline/timeline.h"

/* A History entry that the file holds whole. */
typedef struct {
    uint64_t serial; /* tells whether the History still has this entry */
    size_t end;      /* the offset in the file just after it */
} SavedEntry;

typedef struct {
    /* The caller may set these after saver_start. */
    bool eager;       /* make the file before the first turn, and remove it if none is played */
    bool holds_a_run; /* keep the file even with no turns in it: it is a descent's only save */
    bool given_up;    /* move the file to replays/ at the finish, though the game has not ended */

    const DataFolder *data;
    Path path;       /* empty while there is no file */
    int descriptor;  /* of the file, which is locked while it is open; or -1 */
    bool resumed;    /* the file is from an earlier sitting or floor, and is to be replaced whole */
    bool lacks_game; /* the file has been deleted, or still holds the floor above */
    uint64_t first_serial; /* of the History's last entry when the Saver started */

    /* What the file holds: the start, `count` entries and, if `is_complete`, an end line that
     * states `moment` and `aids`. */
    size_t start_size;
    SavedEntry *entries;
    size_t count, capacity;
    bool is_complete;
    size_t moment;
    AidSet aids;
} Saver;

/* Unless the Saver is `eager` or `holds_a_run`, it writes nothing until the game has changed.
 * `resumed` is the save that the game was read from, or NULL. If another process is playing that
 * save, this game gets a file of its own. */
void saver_start(Saver *saver, const DataFolder *data, const Timeline *timeline,
                 const char *resumed);
/* Brings the file up to date, in time proportional to what has changed. After a failure the file
 * holds the turns that still match, and the next call tries again. */
bool saver_sync(Saver *saver, const Timeline *timeline, Report *report);
/* Goes on to the next floor of a descent. The next saver_sync that succeeds puts it in the place of
 * the floor above in one step, so whatever fails, a descent never has two saves. */
void saver_descend(Saver *saver, const Timeline *below);
/* For a descent that has ended: sees to it that no save is left from which it could be played on.
 * If the ending cannot be written, the file is removed until it can be. False if that fails too. */
bool saver_seal(Saver *saver, const Timeline *timeline);
/* The size of the file in bytes, or 0 if there is none. */
size_t saver_size(const Saver *saver);
/* Closes the file and leaves it as it is. */
void saver_close(Saver *saver);
/* Brings the file up to date, waits for the disk to have it, and closes it. `path` then says where
 * the game is, if anywhere. A game that has ended stays in saves/ if it cannot be moved, and so
 * does a descent that waits at a stair. */
bool saver_finish(Saver *saver, const Timeline *timeline, Report *report);

#endif
