/* What sight_look does when the radius is short and the edge of the grid is far. */
#ifndef OWLBEAST_GRID_SIGHT_NEAR_H
#define OWLBEAST_GRID_SIGHT_NEAR_H

#include "grid/sight.h"

enum { SIGHT_NEAR_RADIUS = 8 };

/* `terrain` and `clear` point at the centre, in the grid and in a blank View. The radius is from 1
 * to SIGHT_NEAR_RADIUS, and all cells within it are in the grid or its ring. */
void sight_light_near(const uint8_t *terrain, ptrdiff_t stride, bool *clear, int32_t radius);

#endif
