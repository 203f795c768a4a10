/* Finds and cuts the grid of a Moving AI pathfinding benchmark. */
#ifndef OWLBEAST_LOAD_IMPORT_MOVINGAI_H
#define OWLBEAST_LOAD_IMPORT_MOVINGAI_H

#include "load/import/cut_grid.h"

bool movingai_detect(const Source *source);
bool movingai_cut(const Source *source, CutGrid *cut, Report *report);

#endif
