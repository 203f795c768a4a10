/* Judges a hill's answers and plays its matches. There is no daemon: whoever submits an answer or
 * asks for the standings plays what is waiting, up to the host's `check-cost`, and leaves the rest
 * for the next visitor. The work pauses often, so that it does not hold up those who are playing.
 *
 * Each function takes an open hill, and leaves its entries read. `watcher` may be NULL; otherwise
 * it is polled, and can stop the work. */
#ifndef OWLBEAST_APP_HILL_HILL_PLAY_H
#define OWLBEAST_APP_HILL_HILL_PLAY_H

#include "app/hill/hill.h"
#include "contest/mark.h"

/* An answer on its way to a hill. Free `marks` afterwards. */
typedef struct {
    const Account *player;
    Span text;
    Marks marks; /* filled in, with one seat */
    /* Filled in with the answer's own errors and warnings. They may quote it, so they are for its
     * author alone, and must never reach the log. */
    Report problems;
} Submission;

/* Enters an answer in place of the player's last. It waits for any other process that is playing
 * this hill. If the answer is refused, the hill stays as it was. */
bool hill_submit(Hill *hill, Submission *submission, Work *watcher, Report *report);
/* The same in memory alone: nothing is stored, and nobody else can see it. */
bool hill_try(Hill *hill, Submission *submission, Work *watcher, Report *report);
/* Plays what is waiting, unless another process is doing so. */
bool hill_catch_up(Hill *hill, Work *watcher, Report *report);
/* Marks an entry of a one-seat hill again, for the details that the table does not keep. */
bool hill_mark(const Hill *hill, const HillEntry *entry, Work *watcher, Marks *marks,
               Report *problems);

#endif
