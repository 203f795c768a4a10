/* The parts of the maze dialect that are not data: how to know one, its arrows and underscores. */
#ifndef OWLBEAST_LOAD_IMPORT_MAZE_H
#define OWLBEAST_LOAD_IMPORT_MAZE_H

#include "load/cut/ascii_grid.h"
#include "load/cut/usual_symbols.h"

#define MAZE_LINES "-|+o" USUAL_SOLID_WALLS
#define MAZE_STARTS "ASP" USUAL_START_PICTURES
#define MAZE_EXITS "BGE" USUAL_EXIT_PICTURES

bool maze_fits(const AsciiGrid *grid);
/* Makes wall of box lines and blocks, makes each arrow a start or an exit, and unfolds a maze that
 * is drawn with underscores. */
bool maze_adjust(AsciiGrid *grid, Report *report);
/* Warns if the letters that were taken for the start and exits could be another game's monsters. */
void maze_warn_of_other_readings(const AsciiGrid *grid, Report *report);

#endif
