/* Clocks and tables for the benchmarks. */
#include "measure/measure.h"

#include "base/hash.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { FIGURE_SIZE = 200 };

static Buffer figures;
static bool has_missed;

void give_up(const char *what) {
    fflush(stdout);
    fprintf(stderr, "FAILED: %s\n", what);
    exit(EXIT_FAILURE);
}

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    require(memory != NULL, "allocating");
    return memory;
}

const char *program_path(void) {
    const char *path = getenv("OWLBEAST");
    require(path != NULL, "OWLBEAST must name the program; use 'make bench'");
    return path;
}

const char *release_1_path(void) {
    const char *path = getenv("OWLBEAST_RELEASE_1");
    return path && access(path, X_OK) == 0 ? path : NULL;
}

bool row_is_wanted(const char *name) {
    const char *wanted = getenv("ROW");
    return !wanted || strstr(name, wanted);
}

static double seconds(clockid_t clock) {
    struct timespec now;
    require(clock_gettime(clock, &now) == 0, "reading the clock");
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double cpu_now(void) {
    return seconds(CLOCK_PROCESS_CPUTIME_ID);
}

double wall_now(void) {
    return seconds(CLOCK_MONOTONIC);
}

void keep_best(double *best, double start) {
    const double used = cpu_now() - start;
    if (*best == 0 || used < *best)
        *best = used;
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *values, size_t count) {
    require(count > 0, "finding something to measure");
    qsort(values, count, sizeof *values, compare);
    return values[count / 2];
}

uint32_t roll(uint64_t *state, size_t sides) {
    require(sides > 0, "finding something to choose from");
    return (uint32_t)(hash_mix(0, ++*state) % sides);
}

void table(const char *headings) {
    printf("\n| ");
    for (const char *at = headings; *at; at++)
        printf(*at == '|' ? " %c " : "%c", *at);
    printf(" |\n|---|");
    for (const char *at = headings; *at; at++)
        printf("%s", *at == '|' ? "--:|" : "");
    printf("\n");
}

void figure(const char *work, const char *target, bool is_met, const char *format, ...) {
    char text[FIGURE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    has_missed |= target && !is_met;
    buffer_printf(&figures, "| %s | %s | %s | %s |\n", work, text, target ? target : "",
                  !target  ? ""
                  : is_met ? "yes"
                           : "**no**");
}

int conclude(void) {
    table("Work|Figure|Target|Met");
    printf("%s", buffer_text(&figures));
    buffer_free(&figures);
    return has_missed ? EXIT_FAILURE : EXIT_SUCCESS;
}
