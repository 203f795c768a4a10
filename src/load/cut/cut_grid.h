/* What steps 1 and 2 of reading give, whichever reader did them. */
#ifndef OWLBEAST_LOAD_CUT_CUT_GRID_H
#define OWLBEAST_LOAD_CUT_CUT_GRID_H

#include "load/cut/ascii_grid.h"
#include "load/text/source.h"

typedef struct {
    AsciiGrid grid;
    uint32_t level_count;
    Place title; /* `file` is NULL if there is none */
    /* The cells that a matrix's header gives as the start and the end, as x and y. */
    bool has_ends;
    int64_t ends[2][2];
    Place end_places[2];
} CutGrid;

#endif
