/* Intervals against published values, and what a summary counts and leaves out. */
#include "analysis/summary.h"
#include "support/test.h"

#include <math.h>

#define assert_interval(estimate, from, to)                                                        \
    do {                                                                                           \
        ck_assert_double_eq_tol((estimate).low, from, 0.00006);                                    \
        ck_assert_double_eq_tol((estimate).high, to, 0.00006);                                     \
    } while (0)

/* The worked examples in Newcombe's 1998 comparison of intervals for one proportion. */
TEST(wilson_intervals_match_the_textbook) {
    assert_interval(stats_rate(81, 263), 0.2553, 0.3662);
    assert_interval(stats_rate(15, 148), 0.0624, 0.1605);
    assert_interval(stats_rate(0, 20), 0, 0.1611);
    assert_interval(stats_rate(1, 29), 0.0061, 0.1718);
    assert_interval(stats_rate(20, 20), 0.8389, 1);
    ck_assert(isnan(stats_rate(0, 0).value));
}

/* And those in his comparison for paired proportions, of the same year. */
TEST(paired_rate_intervals_match_the_textbook) {
    assert_interval(stats_rate_change(&(Pairs){{{0, 12}, {2, 36}}}), 0.0569, 0.3404);
    assert_interval(stats_rate_change(&(Pairs){{{16, 12}, {2, 20}}}), 0.0562, 0.3292);
    assert_interval(stats_rate_change(&(Pairs){{{16, 2}, {12, 20}}}), -0.3292, -0.0562);
    ck_assert(isnan(stats_rate_change(&(Pairs){0}).low));
}

TEST(the_paired_t_interval_matches_students_sleep_data) {
    static const double gains[] = {1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4};
    Sample sample = {0};
    for (size_t i = 0; i < COUNT_OF(gains); i++)
        stats_add(&sample, gains[i]);
    ck_assert_double_eq_tol(stats_mean(&sample).value, 1.58, 1e-9);
    assert_interval(stats_mean(&sample), 0.7001, 2.4599);
    ck_assert(isnan(stats_mean(&(Sample){.count = 1}).low));
}

TEST(t_deviates_match_the_tables) {
    static const double rows[][2] = {{1, 12.7062}, {2, 4.3027},   {3, 3.1824},   {10, 2.2281},
                                     {30, 2.0423}, {100, 1.9840}, {120, 1.9799}, {1000, 1.9623}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const double degrees = rows[i][0];
        const Sample unit_error = {(uint64_t)degrees + 1, 0, degrees * (degrees + 1)};
        assert_interval(stats_mean(&unit_error), -rows[i][1], rows[i][1]);
    }
}

TEST(medians_and_percentiles) {
    uint32_t values[] = {50, 15, 40, 20, 35};
    stats_sort(values, 5);
    ck_assert_double_eq(stats_median(values, 5), 35);
    ck_assert_double_eq(stats_median(values, 4), 27.5);
    ck_assert_double_eq(stats_percentile(values, 5, 40), 20);
    ck_assert_double_eq(stats_percentile(values, 5, 41), 35);
    ck_assert_double_eq(stats_percentile(values, 5, 95), 50);
    ck_assert(isnan(stats_median(values, 0)) && isnan(stats_percentile(values, 0, 95)));
}

static Run run_of(RunOutcome outcome, uint32_t turns, uint32_t stuck) {
    return (Run){
        .outcome = outcome, .turns = turns, .taken = turns, .stuck = stuck, .winner = KIND_NONE};
}

TEST(runs_at_the_limit_are_counted_and_not_averaged) {
    Run runs[][2] = {
        {run_of(RUN_WON, 10, 0), run_of(RUN_LOST, 14, 0)},
        {run_of(RUN_LIMIT, 999, 0), run_of(RUN_WON, 40, 0)},
        {run_of(RUN_WON, 20, 0), run_of(RUN_LIMIT, 999, 5)},
        {run_of(RUN_LOST, 30, 0), run_of(RUN_LOST, 12, 0)},
        {run_of(RUN_WON, 20, 0), run_of(RUN_WON, 22, 0)},
    };
    const RunTable table = {memcpy(test_alloc(sizeof runs), runs, sizeof runs), 5, 2};
    const Bins bins = summary_bins(&table);
    Summary summary;
    ck_assert(summary_make(&summary, &table, 1, bins));
    ck_assert_uint_eq(summary.outcomes[RUN_LIMIT], 1);
    ck_assert_double_eq(summary.win_rate.value, 0.5);
    ck_assert_double_eq_tol(summary.turns.value, 22, 1e-9);
    ck_assert_double_eq_tol(summary.taken.value, 22, 1e-9);
    ck_assert_double_eq_tol(summary.stuck.value, 1, 1e-9);
    ck_assert_double_eq(summary.median_turns, 18);
    ck_assert_double_eq(summary.p95_turns, 40);
    ck_assert_uint_eq(summary.change.pairs, 3);
    ck_assert_double_eq_tol(summary.change.win_rate.value, -1.0 / 3, 1e-9);
    ck_assert_double_eq_tol(summary.change.turns.value, -4, 1e-9);
    ck_assert_double_eq(summary.change.limit_rate.value, 0);
    ck_assert_uint_eq(summary.picks[PICK_BEST], 4);
    ck_assert_uint_eq(summary.picks[PICK_MEDIAN], 2);
    ck_assert_uint_eq(summary.picks[PICK_WORST], 3);
    ck_assert(bins.first == 10 && bins.width == 4 && bins.count == 8);
    ck_assert_uint_eq(summary.histogram[7][RUN_WON], 1);
    ck_assert_uint_eq(summary.histogram[0][RUN_LOST], 1);
}
