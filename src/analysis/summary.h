/* Sums up the runs of one variant of a trial, and compares them with the first variant's. */
#ifndef OWLBEAST_ANALYSIS_SUMMARY_H
#define OWLBEAST_ANALYSIS_SUMMARY_H

#include "analysis/stats.h"
#include "analysis/trial.h"

enum { HISTOGRAM_BINS = 10 };

/* A row for each seed, in order, with a Run for each variant. */
typedef struct {
    Run *runs;
    size_t seeds, variants;
} RunTable;

typedef enum { PICK_BEST, PICK_MEDIAN, PICK_WORST, PICK_COUNT } Pick;

extern const char *const PICK_NAMES[PICK_COUNT];

/* The histogram's ranges of turns. All variants share them, and they cover every finished run. */
typedef struct {
    uint32_t first, width, count;
} Bins;

/* The difference between a variant and the first variant, paired by seed. */
typedef struct {
    uint64_t pairs; /* seeds on which both finished; the next four are over those */
    Estimate win_rate, turns, dealt, taken;
    Estimate limit_rate, stuck; /* over every seed */
} Change;

/* A run that hit the turn limit has no result. It counts only in `outcomes`, `stuck` and `picks`.
 */
typedef struct {
    uint64_t outcomes[RUN_OUTCOME_COUNT];
    uint64_t finished;
    uint64_t
        reached_limit; /* runs in which the rules ran too many triggers or made too many actors */
    uint64_t team_wins[KIND_COUNT];
    Estimate win_rate, turns, dealt, taken, stuck;
    double median_turns, p95_turns;
    uint64_t histogram[HISTOGRAM_BINS][RUN_OUTCOME_COUNT];
    /* Rows of the table. Quick wins rank first, then slow ones, the limit, slow losses and quick
     * ones; among equals, the least damage taken and then the lowest seed. */
    size_t picks[PICK_COUNT];
    Change change;
} Summary;

static inline const Run *run_at(const RunTable *table, size_t row, size_t variant) {
    return &table->runs[row * table->variants + variant];
}

/* Whether there are several seeds, and each variant gave one result on all of them. */
bool summary_ignores_seed(const RunTable *table);
/* Whether there are several variants, and each seed gave one result in all of them. */
bool summary_ignores_variant(const RunTable *table);
Bins summary_bins(const RunTable *table);
/* The table has at least one row. False when memory runs out. */
bool summary_make(Summary *summary, const RunTable *table, size_t variant, Bins bins);

#endif
