/* Finds and cuts one level of a Sokoban collection. */
#ifndef OWLBEAST_LOAD_CUT_SOKOBAN_H
#define OWLBEAST_LOAD_CUT_SOKOBAN_H

#include "load/cut/cut_grid.h"

bool sokoban_detect(const Source *source);
/* `level` is from 1. If the file has fewer, the first is cut, and `level_count` tells. */
bool sokoban_cut(const Source *source, uint32_t level, CutGrid *cut, Report *report);
/* Walls up what the player cannot reach. A goal under the player stays as a gem, and a [place]
 * section in `settings` then puts the player on it. */
bool sokoban_finish(const AsciiGrid *grid, GlyphGrid *glyphs, Buffer *settings, Report *report);

#endif
