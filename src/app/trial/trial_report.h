/* A trial's results, and the three formats in which they are printed. */
#ifndef OWLBEAST_APP_TRIAL_TRIAL_REPORT_H
#define OWLBEAST_APP_TRIAL_TRIAL_REPORT_H

#include "app/trial/workers.h"

/* The table in `results` must have at least one row. */
typedef struct {
    const Sweep *sweep;
    const TrialResults *results;
    const Summary *summaries; /* for each variant */
    Bins bins;
} TrialReport;

/* Each adds to `out`, and may write some of it to standard output as it goes. */
void trial_report_add_text(const TrialReport *trial, Buffer *out, Report *report);
void trial_report_add_csv(const TrialReport *trial, Buffer *out, Report *report);
void trial_report_add_json(const TrialReport *trial, Buffer *out, Report *report);

/* The teams on a map with no player, each as trial_team gives it. Empty if there is a player. */
KindSet trial_report_teams(const Scenario *scenario);
/* A variant's part of the heat map, or NULL. */
const Heat *trial_report_heat(const TrialReport *trial, size_t variant);

#endif
