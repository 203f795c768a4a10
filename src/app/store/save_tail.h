/* Reads a save again and again while another process is writing it. */
#ifndef OWLBEAST_APP_STORE_SAVE_TAIL_H
#define OWLBEAST_APP_STORE_SAVE_TAIL_H

#include "base/buffer.h"
#include "timeline/timeline.h"

#include <sys/stat.h>

typedef struct {
    int descriptor;   /* kept open, so that the last turn is seen even if the file moves */
    struct stat seen; /* when it was last read */
    bool unsure;      /* it may have changed again within one tick of the file's clock */
    Buffer known;     /* the text that the timeline holds, without its end line */
} SaveTail;

SaveTail save_tail_start(void);
void save_tail_end(SaveTail *tail);
/* Follows this file from now on, unless it is the one already open. */
void save_tail_open(SaveTail *tail, const char *path);
/* Brings `current`, which may be NULL, up to date at the cost of its new turns, and returns it. If
 * its past was rewritten, returns a new Timeline to replace it. NULL if there is no news. */
Timeline *save_tail_poll(SaveTail *tail, Timeline *current);

#endif
