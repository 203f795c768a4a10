/* What the benchmarks share: clocks, and the Markdown that docs/performance.md is made from. */
#ifndef OWLBEAST_TESTS_MEASURE_MEASURE_H
#define OWLBEAST_TESTS_MEASURE_MEASURE_H

#include "base/array.h"
#include "base/buffer.h"

_Noreturn void give_up(const char *what);

static inline void require(bool holds, const char *what) {
    if (!holds)
        give_up(what);
}

/* Zeroed, and never NULL. */
void *allocate(size_t count, size_t size);
/* The program under test. */
const char *program_path(void);
/* The first release, built with the same flags. NULL if there was no history to build it from. */
const char *release_1_path(void);
/* Whether to run the row of this name. `make bench ROW=TEXT` picks those that contain the text. */
bool row_is_wanted(const char *name);

/* In seconds. Processor time is this process's, so that a busy machine hardly shows in it. */
double cpu_now(void);
double wall_now(void);
/* Keeps the least time since `start`, in a `best` that begins as 0. */
void keep_best(double *best, double start);
/* Sorts them. */
double median(double *values, size_t count);
/* A seeded number from 0 to sides - 1. */
uint32_t roll(uint64_t *state, size_t sides);

/* Begins a table: "Map|Cells". Each row is then printed whole. */
void table(const char *headings);
/* A row of the table of targets. A NULL target is none. */
void figure(const char *work, const char *target, bool is_met, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* Prints that table, and gives the status for main: a failure if a target was missed. */
int conclude(void);

#endif
