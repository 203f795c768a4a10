/* Finds and cuts the grid of a Moving AI pathfinding benchmark. */
#ifndef OWLBEAST_LOAD_CUT_MOVINGAI_H
#define OWLBEAST_LOAD_CUT_MOVINGAI_H

#include "load/cut/cut_grid.h"

bool movingai_detect(const Source *source);
bool movingai_cut(const Source *source, CutGrid *cut, Report *report);

#endif
