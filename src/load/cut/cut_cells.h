/* Step 2 of reading a picture: cuts its rows into cells. */
#ifndef OWLBEAST_LOAD_CUT_CUT_CELLS_H
#define OWLBEAST_LOAD_CUT_CUT_CELLS_H

#include "load/cut/ascii_grid.h"
#include "load/cut/cell_layout.h"

/* Fills `grid` from lines that hold at least one row. Short rows are padded with blanks. */
bool cut_cells(const GridLines *lines, CellLayout layout, AsciiGrid *grid, Report *report);

#endif
