/* Lays out a floor from its plan in floors.txt and the set pieces in pieces.txt. */
#ifndef OWLBEAST_DESCENT_FLOOR_MAP_H
#define OWLBEAST_DESCENT_FLOOR_MAP_H

#include "base/buffer.h"
#include "grid/pos.h"

/* The largest floor that fits an 80x24 window in square cells, beside the panel. */
enum { FLOOR_MAX_WIDTH = 23, FLOOR_MAX_HEIGHT = 13 };
enum { GLYPH_WRAITH = 'Z', FLOOR_MAX_MONSTERS = 8 }; /* the wraith is not counted */

typedef struct {
    Span title, brief, goal, brood; /* these point into the program's own data */
    Pos size;
    char cells[FLOOR_MAX_HEIGHT][FLOOR_MAX_WIDTH]; /* a map's glyphs */
} FloorMap;

/* It depends on the seed and the depth alone. The depth is from 1 to DESCENT_FLOORS. */
void floor_map_make(uint64_t seed, uint32_t depth, FloorMap *map);
/* How many cells hold a glyph. */
uint32_t floor_map_count(const FloorMap *map, char glyph);
/* Writes it as a map, which needs the descent's rules. */
void floor_map_write(const FloorMap *map, Buffer *out);

#endif
