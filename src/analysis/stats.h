/* Estimates with their 95% confidence intervals, and order statistics. */
#ifndef OWLBEAST_ANALYSIS_STATS_H
#define OWLBEAST_ANALYSIS_STATS_H

#include <stddef.h>
#include <stdint.h>

/* A field is NAN if there is too little data to estimate it. */
typedef struct {
    double value, low, high;
} Estimate;

/* A running mean and spread. Starts as {0}. */
typedef struct {
    uint64_t count;
    double mean, squares; /* the sum of squared distances from the mean */
} Sample;

/* Two yes-or-no results for each subject, counted as [first][second]. Starts as {0}. */
typedef struct {
    uint64_t counts[2][2];
} Pairs;

void stats_add(Sample *sample, double value);
/* The mean, with Student's t interval. The interval needs at least two values. */
Estimate stats_mean(const Sample *sample);
/* The rate of success, with Wilson's score interval. */
Estimate stats_rate(uint64_t successes, uint64_t tries);
/* The second rate minus the first, with Newcombe's score interval for paired data. */
Estimate stats_rate_change(const Pairs *pairs);

void stats_sort(uint32_t *values, size_t count);
/* These two take sorted values, and give NAN for none. */
double stats_median(const uint32_t *sorted, size_t count);
/* By nearest rank: the least value with that share of them at or below it. */
double stats_percentile(const uint32_t *sorted, size_t count, uint32_t percent);

#endif
