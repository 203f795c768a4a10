/* Plays a sweep's games on several threads, shows progress, and stops early on a signal. */
#ifndef OWLBEAST_APP_TRIAL_WORKERS_H
#define OWLBEAST_APP_TRIAL_WORKERS_H

#include "analysis/summary.h"
#include "app/trial/sweep.h"

/* The same whatever the number of jobs. After a signal, it is what fewer runs would have given. */
typedef struct {
    RunTable table;
    /* For each variant in turn, by grid_index. NULL if it was not asked for, or if games that were
     * abandoned have left their marks on it. */
    Heat *heat;
    int signal; /* that stopped it, or 0 */
} TrialResults;

/* Free the results whatever this returns. */
bool workers_play(const Sweep *sweep, size_t jobs, bool with_heat, TrialResults *results,
                  Report *report);
void trial_results_free(TrialResults *results);

#endif
