/* Sets of walkable cells as bitboards. The grid is cut into 8x8 tiles of one word each, and tiles
 * with no walkable cell are left out. */
#ifndef OWLBEAST_GRID_PURSUIT_TILES_H
#define OWLBEAST_GRID_PURSUIT_TILES_H

#include "grid/grid.h"

enum { TILE_SIDE = 8, WORD_BITS = 64 };

/* Bit 8y + x stands for the cell at x,y within the tile. */
typedef struct {
    uint64_t steps[DIR_COUNT]; /* the cells that can step each way; DIR_STAY: all walkable */
    uint32_t near[DIR_COUNT];  /* the tile that lies each way, or this one if there is none */
} Tile;

/* A set of cells is an array of `count` words, one for each tile. */
typedef struct {
    Tile *tiles;
    uint32_t count;
    int32_t across;
    uint32_t *numbers; /* for each tile that is kept, by reading order: its index in `tiles` */
} Tiles;

/* How many tiles would be kept. Allocates nothing. */
uint32_t tiles_count(const Grid *grid);
/* False when memory runs out. Free it either way. */
bool tiles_init(Tiles *tiles, const Grid *grid, Moves moves);
void tiles_free(Tiles *tiles);

/* `pos` is walkable. */
static inline uint32_t tiles_number(const Tiles *tiles, Pos pos) {
    return tiles->numbers[pos.y / TILE_SIDE * tiles->across + pos.x / TILE_SIDE];
}

static inline uint64_t tile_bit(Pos pos) {
    return UINT64_C(1) << (pos.y % TILE_SIDE * TILE_SIDE + pos.x % TILE_SIDE);
}

/* The cells of one tile that are in `set` and have no step that leaves it. */
uint64_t tile_erode(const Tile *tile, const uint64_t *set);

#endif
