/* The screen's side of a long job, such as a hint or a slow turn. After a tenth of a second it
 * shows that it is working. Esc then stops the job, and so does a signal to end the program. Other
 * keys that are typed meanwhile are kept, and played afterwards. */
#ifndef OWLBEAST_APP_SESSION_KEY_JOB_H
#define OWLBEAST_APP_SESSION_KEY_JOB_H

#include "base/work.h"
#include "ui/term/terminal.h"

/* One KeyJob serves each job of a screen in turn, and must not move. */
typedef struct {
    Terminal *terminal;
    Work work; /* give this to the job; a `turn_cap` that is set in it lasts for later jobs */
    int64_t began_at, next_look;
    bool is_shown;     /* the user has been told that Esc stops this job */
    bool owes_a_frame; /* an EVENT_REDRAW came during a job */
    Key *typed; /* keys that came during a job; those from `taken` on are still to be played */
    size_t taken, count, capacity;
} KeyJob;

/* Leaves `work` ready for a job. */
void key_job_init(KeyJob *job, Terminal *terminal);
void key_job_free(KeyJob *job);
/* As terminal_wait, but it gives the kept keys first. It also makes `work` ready for a new job. */
Event key_job_wait(KeyJob *job, int64_t deadline, int descriptor);
/* Whether Esc or a cap has stopped the job. If so, `work` is made ready for a new one. */
bool key_job_was_abandoned(KeyJob *job);

#endif
