/* Estimates with their 95% confidence intervals, and order statistics. */
#include "analysis/stats.h"

#include "base/int.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

enum { EXACT_DEGREES = 100, BISECTIONS = 60 };

static const double CONFIDENCE = 0.95;
static const double Z = 1.959963984540054; /* the normal deviate for that confidence */
static const Estimate UNKNOWN = {NAN, NAN, NAN};

void stats_add(Sample *sample, double value) {
    const double gap = value - sample->mean;
    sample->mean += gap / (double)++sample->count;
    sample->squares += gap * (value - sample->mean);
}

/* The chance that |t| is under sqrt(degrees) * tan(angle). For whole degrees it is a finite sum. */
static double t_coverage(double angle, uint64_t degrees) {
    const bool odd = degrees % 2;
    double term = odd ? cos(angle) : 1;
    double sum = 0;
    for (uint64_t power = odd; power + 2 <= degrees; power += 2) {
        sum += term;
        term *= cos(angle) * cos(angle) * (double)(power + 1) / (double)(power + 2);
    }
    return odd ? (angle + sin(angle) * sum) / M_PI_2 : sin(angle) * sum;
}

static double t_deviate(uint64_t degrees) {
    const double n = (double)degrees;
    /* The Cornish-Fisher series, which from here on is good to seven places. */
    if (degrees > EXACT_DEGREES)
        return Z + (pow(Z, 3) + Z) / (4 * n) +
               (5 * pow(Z, 5) + 16 * pow(Z, 3) + 3 * Z) / (96 * n * n) +
               (3 * pow(Z, 7) + 19 * pow(Z, 5) + 17 * pow(Z, 3) - 15 * Z) / (384 * n * n * n);
    double low = 0;
    double high = M_PI_2;
    for (int i = 0; i < BISECTIONS; i++) {
        const double middle = (low + high) / 2;
        if (t_coverage(middle, degrees) < CONFIDENCE)
            low = middle;
        else
            high = middle;
    }
    return sqrt(n) * tan(low);
}

Estimate stats_mean(const Sample *sample) {
    if (sample->count < 2)
        return (Estimate){sample->count ? sample->mean : NAN, NAN, NAN};
    const double n = (double)sample->count;
    const double margin = t_deviate(sample->count - 1) * sqrt(sample->squares / (n - 1) / n);
    return (Estimate){sample->mean, sample->mean - margin, sample->mean + margin};
}

Estimate stats_rate(uint64_t successes, uint64_t tries) {
    if (tries == 0)
        return UNKNOWN;
    const double n = (double)tries;
    const double rate = (double)successes / n;
    const double centre = (n * rate + Z * Z / 2) / (n + Z * Z);
    const double margin = Z * sqrt(n * rate * (1 - rate) + Z * Z / 4) / (n + Z * Z);
    return (Estimate){rate, successes == 0 ? 0 : centre - margin,
                      successes == tries ? 1 : centre + margin};
}

/* The phi coefficient, with Newcombe's correction for continuity where it is positive. */
static double correlation(const Pairs *pairs) {
    const double both = (double)pairs->counts[1][1];
    const double first = (double)pairs->counts[1][0];
    const double second = (double)pairs->counts[0][1];
    const double neither = (double)pairs->counts[0][0];
    const double margins =
        (both + first) * (second + neither) * (both + second) * (first + neither);
    double cross = both * neither - first * second;
    if (cross > 0)
        cross = fmax(cross - (both + first + second + neither) / 2, 0);
    return margins > 0 ? cross / sqrt(margins) : 0;
}

static double join_margins(double a, double b, double phi) {
    return sqrt(fmax(a * a - 2 * phi * a * b + b * b, 0));
}

Estimate stats_rate_change(const Pairs *pairs) {
    const uint64_t(*counts)[2] = pairs->counts;
    const uint64_t tries = counts[0][0] + counts[0][1] + counts[1][0] + counts[1][1];
    if (tries == 0)
        return UNKNOWN;
    const Estimate first = stats_rate(counts[1][0] + counts[1][1], tries);
    const Estimate second = stats_rate(counts[0][1] + counts[1][1], tries);
    const double phi = correlation(pairs);
    const double change = second.value - first.value;
    return (Estimate){
        change, change - join_margins(second.value - second.low, first.high - first.value, phi),
        change + join_margins(second.high - second.value, first.value - first.low, phi)};
}

static int compare_values(const void *left, const void *right) {
    return int_compare(*(const uint32_t *)left, *(const uint32_t *)right);
}

void stats_sort(uint32_t *values, size_t count) {
    qsort(values, count, sizeof *values, compare_values);
}

double stats_median(const uint32_t *sorted, size_t count) {
    const size_t upper = count / 2;
    return count ? ((double)sorted[count - 1 - upper] + sorted[upper]) / 2 : NAN;
}

double stats_percentile(const uint32_t *sorted, size_t count, uint32_t percent) {
    const uint64_t rank = ((uint64_t)count * percent + 99) / 100;
    return count ? (double)sorted[rank ? rank - 1 : 0] : NAN;
}
