/* Finds and cuts a matrix of whole numbers: CSV, spaced or packed digits, or nested lists. */
#ifndef OWLBEAST_LOAD_CUT_MATRIX_H
#define OWLBEAST_LOAD_CUT_MATRIX_H

#include "load/cut/cut_grid.h"
#include "load/cut/ranges.h"

bool matrix_detect(const Source *source);
/* `level` is from 1. If the file has fewer, the first is cut, and `level_count` tells. A matrix
 * with more values than a grid has symbols keeps those that `given` names, and merges the rest into
 * one symbol for those in `walls` and one for those not. */
bool matrix_cut(const Source *source, uint32_t level, const Ranges *walls, const Legend *given,
                CutGrid *cut, Report *report);
/* Draws the start and the end that the header gives, if it does. */
bool matrix_mark_ends(const CutGrid *cut, GlyphGrid *glyphs, Report *report);

#endif
