/* Runs numbered tasks on several threads, shows progress, and stops early on a signal. Trials and
 * contests both use it. */
#ifndef OWLBEAST_APP_TRIAL_POOL_H
#define OWLBEAST_APP_TRIAL_POOL_H

#include "base/report.h"
#include "grid/path/field.h"

/* What each thread has to itself. */
typedef struct {
    size_t index;   /* below the job's `threads` */
    Fields *fields; /* their Work is stopped when the task is to be abandoned */
    Report report;  /* for an error that ends the whole job */
} PoolThread;

typedef struct {
    uint64_t task_count;
    const char *unit; /* a plural noun for the tasks, for the progress line */
    size_t threads;   /* the most to start */
    const Grid *grid; /* for each thread's Fields */
    bool is_patient;  /* after a signal, tasks under way get a moment in which to end */
    /* Tasks are handed out in order. It returns false if this one was abandoned or has failed, and
     * that abandons the rest. */
    bool (*run)(void *context, PoolThread *thread, uint64_t task);
    void *context;
} PoolJob;

typedef struct {
    uint64_t finished;  /* every task below this number was finished */
    bool has_abandoned; /* some task was begun and not finished, and later ones may have been */
    int signal;         /* that stopped it, or 0 */
} PoolEnd;

size_t pool_count_cores(void);
/* Passes on the first error of any thread. */
PoolEnd pool_run(const PoolJob *job, Report *report);

#endif
