/* Sums up the runs of one variant of a trial, and compares them with the first variant's. */
#include "analysis/summary.h"

#include "base/int.h"

#include <stdlib.h>

enum { TAIL_PERCENT = 95 };

const char *const PICK_NAMES[PICK_COUNT] = {
    [PICK_BEST] = "best", [PICK_MEDIAN] = "median", [PICK_WORST] = "worst"};

Bins summary_bins(const RunTable *table) {
    uint32_t least = UINT32_MAX;
    uint32_t most = 0;
    for (size_t i = 0; i < table->seeds * table->variants; i++) {
        const Run *run = &table->runs[i];
        if (run->outcome == RUN_LIMIT)
            continue;
        least = run->turns < least ? run->turns : least;
        most = run->turns > most ? run->turns : most;
    }
    if (least > most)
        return (Bins){.width = 1};
    const uint32_t width = (most - least) / HISTOGRAM_BINS + 1;
    return (Bins){least, width, (most - least) / width + 1};
}

static int compare_runs(const void *left, const void *right) {
    const Run *a = *(const Run *const *)left;
    const Run *b = *(const Run *const *)right;
    if (a->outcome != b->outcome)
        return int_compare(a->outcome, b->outcome);
    if (a->turns != b->turns)
        return int_compare(a->turns, b->turns) * (a->outcome == RUN_LOST ? -1 : 1);
    return a->taken != b->taken ? int_compare(a->taken, b->taken) : (a > b) - (a < b);
}

static bool find_picks(Summary *summary, const RunTable *table, size_t variant) {
    const Run **ranked = calloc(table->seeds, sizeof(const Run *));
    if (!ranked)
        return false;
    for (size_t row = 0; row < table->seeds; row++)
        ranked[row] = run_at(table, row, variant);
    qsort(ranked, table->seeds, sizeof(const Run *), compare_runs);
    const size_t ranks[PICK_COUNT] = {
        [PICK_BEST] = 0, [PICK_MEDIAN] = (table->seeds - 1) / 2, [PICK_WORST] = table->seeds - 1};
    for (Pick pick = 0; pick < PICK_COUNT; pick++)
        summary->picks[pick] = (size_t)(ranked[ranks[pick]] - table->runs) / table->variants;
    free(ranked);
    return true;
}

static Change find_change(const RunTable *table, size_t variant) {
    Pairs wins = {0}, limits = {0};
    Sample turns = {0}, dealt = {0}, taken = {0}, stuck = {0};
    for (size_t row = 0; row < table->seeds; row++) {
        const Run *first = run_at(table, row, 0);
        const Run *run = run_at(table, row, variant);
        limits.counts[first->outcome == RUN_LIMIT][run->outcome == RUN_LIMIT]++;
        stats_add(&stuck, (double)run->stuck - first->stuck);
        if (first->outcome == RUN_LIMIT || run->outcome == RUN_LIMIT)
            continue;
        wins.counts[first->outcome == RUN_WON][run->outcome == RUN_WON]++;
        stats_add(&turns, (double)run->turns - first->turns);
        stats_add(&dealt, (double)run->dealt - (double)first->dealt);
        stats_add(&taken, (double)run->taken - (double)first->taken);
    }
    return (Change){.pairs = turns.count,
                    .win_rate = stats_rate_change(&wins),
                    .turns = stats_mean(&turns),
                    .dealt = stats_mean(&dealt),
                    .taken = stats_mean(&taken),
                    .limit_rate = stats_rate_change(&limits),
                    .stuck = stats_mean(&stuck)};
}

/* Compares what a trial reports. The games themselves may still differ, in where they end. */
static bool have_same_result(const Run *a, const Run *b) {
    return a->outcome == b->outcome && a->winner == b->winner && a->turns == b->turns &&
           a->dealt == b->dealt && a->taken == b->taken && a->stuck == b->stuck;
}

bool summary_ignores_seed(const RunTable *table) {
    for (size_t row = 1; row < table->seeds; row++)
        for (size_t variant = 0; variant < table->variants; variant++)
            if (!have_same_result(run_at(table, row, variant), run_at(table, 0, variant)))
                return false;
    return table->seeds > 1;
}

bool summary_ignores_variant(const RunTable *table) {
    for (size_t row = 0; row < table->seeds; row++)
        for (size_t variant = 1; variant < table->variants; variant++)
            if (!have_same_result(run_at(table, row, variant), run_at(table, row, 0)))
                return false;
    return table->variants > 1;
}

bool summary_make(Summary *summary, const RunTable *table, size_t variant, Bins bins) {
    *summary = (Summary){.change = find_change(table, variant)};
    uint32_t *lengths = calloc(table->seeds, sizeof *lengths);
    if (!lengths)
        return false;
    Sample turns = {0}, dealt = {0}, taken = {0}, stuck = {0};
    size_t finished = 0;
    for (size_t row = 0; row < table->seeds; row++) {
        const Run *run = run_at(table, row, variant);
        summary->outcomes[run->outcome]++;
        summary->reached_limit += run->reached_limit;
        stats_add(&stuck, run->stuck);
        if (run->outcome == RUN_LIMIT)
            continue;
        if (run->winner != KIND_NONE)
            summary->team_wins[run->winner]++;
        summary->histogram[(run->turns - bins.first) / bins.width][run->outcome]++;
        lengths[finished++] = run->turns;
        stats_add(&turns, run->turns);
        stats_add(&dealt, (double)run->dealt);
        stats_add(&taken, (double)run->taken);
    }
    summary->finished = finished;
    stats_sort(lengths, finished);
    summary->median_turns = stats_median(lengths, finished);
    summary->p95_turns = stats_percentile(lengths, finished, TAIL_PERCENT);
    free(lengths);
    summary->win_rate = stats_rate(summary->outcomes[RUN_WON], summary->finished);
    summary->turns = stats_mean(&turns);
    summary->dealt = stats_mean(&dealt);
    summary->taken = stats_mean(&taken);
    summary->stuck = stats_mean(&stuck);
    return find_picks(summary, table, variant);
}
