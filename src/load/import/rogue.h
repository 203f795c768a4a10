/* Tells a Rogue screen from a maze, since both are drawn with `-`, `|` and `+`. */
#ifndef OWLBEAST_LOAD_IMPORT_ROGUE_H
#define OWLBEAST_LOAD_IMPORT_ROGUE_H

#include "load/cut/ascii_grid.h"

bool rogue_fits(const AsciiGrid *grid);
/* Makes wall of each `+` that is the corner of a room, and not a door. */
bool rogue_adjust(AsciiGrid *grid, Report *report);

#endif
