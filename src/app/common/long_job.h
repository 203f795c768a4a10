/* What long jobs share: a clock, a progress line, and stopping early on a signal. */
#ifndef OWLBEAST_APP_COMMON_LONG_JOB_H
#define OWLBEAST_APP_COMMON_LONG_JOB_H

#include <signal.h>
#include <stdbool.h>

enum { LONG_JOB_LINE_WIDTH = 72, LONG_JOB_SIGNALS = 2 };

typedef struct {
    double start;
    bool has_shown;
    struct sigaction before[LONG_JOB_SIGNALS];
} LongJob;

/* One at a time. Until its end, SIGINT and SIGTERM are only noted. */
void long_job_begin(LongJob *job);
/* Wipes any progress line. */
void long_job_end(const LongJob *job);
double long_job_seconds(const LongJob *job);
/* Replaces the progress line, if standard error is a terminal. */
void long_job_show(LongJob *job, const char *line);
/* The signal that asked the latest errand to stop, or 0. Any thread may call it. */
int long_job_signal(void);

#endif
