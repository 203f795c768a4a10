/* Decides which values of a matrix are wall. */
#ifndef OWLBEAST_LOAD_IMPORT_MATRIX_WALLS_H
#define OWLBEAST_LOAD_IMPORT_MATRIX_WALLS_H

#include "load/cut/ascii_grid.h"
#include "load/cut/ranges.h"

/* Makes wall of the numbers in `walls` that have no meaning yet, and floor of the other numbers. */
void matrix_apply_walls(AsciiGrid *grid, const Ranges *walls);
/* Whether -1 is Tiled's empty cell here, and not a value that someone chose for wall. */
bool matrix_is_tiled(const AsciiGrid *grid);
/* Settles a matrix of two values by its border. Of one with more, it only checks that a guess would
 * have something to go by. */
bool matrix_choose_walls(AsciiGrid *grid, Report *report);
/* Warns if the matrix could as well be read the other way round. */
void matrix_warn_of_other_readings(const AsciiGrid *grid, Report *report);

#endif
