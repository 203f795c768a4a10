/* Step 1 of reading a picture: finds the lines of a file that are its grid. */
#ifndef OWLBEAST_LOAD_CUT_FIND_GRID_H
#define OWLBEAST_LOAD_CUT_FIND_GRID_H

#include "load/cut/grid_lines.h"

/* Finds grid number `level`, from 1, or the first if there are fewer. `count` is 0 if there is no
 * grid, and stops a little past GRID_MAX_SIDE. Returns false after an error. */
bool find_grid(const Source *source, uint32_t level, GridLines *found, Report *report);

#endif
