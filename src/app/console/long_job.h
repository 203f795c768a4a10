/* The terminal's side of a long job: the clock, the progress line and signals. The job itself sees
 * only the Work (base/work.h). */
#ifndef OWLBEAST_APP_CONSOLE_LONG_JOB_H
#define OWLBEAST_APP_CONSOLE_LONG_JOB_H

#include "base/work.h"

#include <signal.h>
#include <stddef.h>

enum { LONG_JOB_LINE_WIDTH = 72, LONG_JOB_SIGNALS = 2 };

typedef struct LongJob LongJob;

/* {0} shows how far the job has got, sets no time limit, and lets a signal end the program. */
typedef struct {
    /* For a job that has something to say when it is cut short. SIGINT and SIGTERM then stop the
     * Work instead of the program. The caller prints what it has, and raises long_job_signal. */
    bool catches_signals;
    bool is_silent;        /* no progress line, because the job prints as it goes */
    uint64_t most_seconds; /* the Work is stopped after this long; 0 for no limit */
    /* Writes the progress line in place of the usual one. May be NULL. */
    void (*describe)(const LongJob *job, char *line, size_t size);
    const void *context; /* for `describe` */
} LongJobSetup;

struct LongJob {
    Work work; /* give this to the job */
    LongJobSetup setup;
    double start, shown_at;
    bool has_shown;
    struct sigaction before[LONG_JOB_SIGNALS];
};

/* Only one job runs at a time, and `job` must not move until it ends. The progress line is drawn on
 * standard error, if that is a terminal, five times a second; a quick job shows none. */
void long_job_begin(LongJob *job, LongJobSetup setup);
/* Wipes the progress line, and puts the signal handlers back. */
void long_job_end(const LongJob *job);
double long_job_seconds(const LongJob *job);
/* Redraws the progress line if it is time to. Polling the Work does this too. */
void long_job_show(LongJob *job);
/* The signal that the latest job caught, or 0. Any thread may call this. */
int long_job_signal(void);

#endif
