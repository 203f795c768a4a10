/* Lines of sight over the terrain. Actors block nothing. */
#ifndef OWLBEAST_GRID_SIGHT_H
#define OWLBEAST_GRID_SIGHT_H

#include "grid/grid.h"

static inline bool terrain_is_opaque(Terrain terrain) {
    return terrain == TERRAIN_WALL || terrain == TERRAIN_DOOR || terrain == TERRAIN_GRASS;
}

/* Takes the line between the centres of two cells in the grid, along its longer axis. At each whole
 * step between them it is stopped if the cell that it is in is opaque; on the edge of two cells,
 * only if both are. The answer is the same both ways, and costs the distance. */
bool sight_is_clear(const Grid *grid, Pos a, Pos b);
/* The same, within a radius as moves_distance measures it. */
bool sight_reaches(const Grid *grid, Moves moves, int32_t radius, Pos from, Pos to);

#endif
