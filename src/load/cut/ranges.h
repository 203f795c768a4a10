/* The values of a matrix that --walls names, such as 3,7,10-20. */
#ifndef OWLBEAST_LOAD_CUT_RANGES_H
#define OWLBEAST_LOAD_CUT_RANGES_H

#include "base/report.h"

enum { MOST_RANGES = 256 };

typedef struct {
    int64_t least, most;
} Range;

/* Starts as {0}. */
typedef struct {
    Range items[MOST_RANGES];
    size_t count;
} Ranges;

bool ranges_parse(const char *text, Ranges *ranges, Report *report);
bool ranges_contain(const Ranges *ranges, int64_t value);

#endif
