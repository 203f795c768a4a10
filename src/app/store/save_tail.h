/* Keeps up with a save that another process is writing, as `tail -f` does. Spectators use it. */
#ifndef OWLBEAST_APP_STORE_SAVE_TAIL_H
#define OWLBEAST_APP_STORE_SAVE_TAIL_H

#include "base/buffer.h"
#include "timeline/timeline.h"

#include <sys/stat.h>

typedef struct {
    int descriptor;   /* kept open, so that the last turn is seen even if the file moves */
    struct stat seen; /* the file's status when it was last read */
    bool unsure;      /* it may have changed again without changing its size or time stamp */
    Buffer known;     /* the text that the timeline holds, without its end line */
} SaveTail;

SaveTail save_tail_start(void);
void save_tail_end(SaveTail *tail);
/* Reads this file from now on, unless it is the one that is already open. */
void save_tail_open(SaveTail *tail, const char *path);
/* Adds the file's new turns to `current`, which may be NULL, and returns it. If earlier turns have
 * been rewritten, returns a new Timeline to replace it. NULL if there is nothing new. */
Timeline *save_tail_poll(SaveTail *tail, Timeline *current);

#endif
