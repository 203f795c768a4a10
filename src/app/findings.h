/* What a trial found, and the three forms in which it is printed. */
#ifndef OWLBEAST_APP_FINDINGS_H
#define OWLBEAST_APP_FINDINGS_H

#include "app/crew.h"

/* The table has at least one row. */
typedef struct {
    const Sweep *sweep;
    const Results *results;
    const Summary *summaries; /* for each variant */
    Bins bins;
} Findings;

/* Each adds to `out`, and may write some of it to standard output as it goes. */
void findings_add_text(const Findings *findings, Buffer *out, Report *report);
void findings_add_csv(const Findings *findings, Buffer *out, Report *report);
void findings_add_json(const Findings *findings, Buffer *out, Report *report);

/* With no player, the teams on the map, each as trial_team gives it. Otherwise empty. */
KindSet findings_teams(const Scenario *scenario);
/* A variant's part of the heat map, or NULL. */
const Heat *findings_heat(const Findings *findings, size_t variant);

#endif
