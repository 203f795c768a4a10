/* The game screen's side of a long job that a key starts, such as a hint. It stops the job when the
 * program is told to end, and keeps the keys that are typed meanwhile. */
#ifndef OWLBEAST_APP_SESSION_KEY_JOB_H
#define OWLBEAST_APP_SESSION_KEY_JOB_H

#include "base/work.h"
#include "ui/term/terminal.h"

/* Set `terminal`, and leave the rest 0. One KeyJob serves each key in turn, and must not move. */
typedef struct {
    Terminal *terminal;
    Work work;
    int64_t next_look; /* when to look at the terminal again */
    Key *typed; /* keys that came during a job; those from `taken` on are still to be played */
    size_t taken, count, capacity;
} KeyJob;

void key_job_free(KeyJob *job);
/* As terminal_wait, but it gives the kept keys first. It also makes `work` ready for a new job. */
Event key_job_wait(KeyJob *job, int64_t deadline, int descriptor);

#endif
