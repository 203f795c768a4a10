/* Finds the grid in a level script, between `MAP` and `ENDMAP` or in `des.map([[ ... ]])`. */
#ifndef OWLBEAST_LOAD_CUT_FIND_FENCED_H
#define OWLBEAST_LOAD_CUT_FIND_FENCED_H

#include "load/cut/grid_lines.h"

Fence fence_opened_by(Place line);
/* As find_grid. Every line inside a fence is a row, whatever it looks like. */
bool find_fenced(const Source *source, uint32_t level, GridLines *found, Report *report);

#endif
