/* The terrain, and which steps it allows. */
#ifndef OWLBEAST_GRID_GRID_H
#define OWLBEAST_GRID_GRID_H

#include "grid/pos.h"

#include <stddef.h>

enum { GRID_MAX_SIDE = 4096 };

/* Those from TERRAIN_FLOOR on are walkable. */
typedef enum {
    TERRAIN_WALL,
    TERRAIN_WATER,
    TERRAIN_FLOOR,
    TERRAIN_DOOR,
    TERRAIN_GRASS,
    TERRAIN_SPIKES,
    TERRAIN_EXIT,
    TERRAIN_COUNT,
} Terrain;

typedef struct {
    char glyph;
    const char *name;
} TerrainSpec;

extern const TerrainSpec TERRAINS[TERRAIN_COUNT];

/* {0} is the default: eight ways, no cutting of corners. */
typedef struct {
    bool four_way, cut_corners;
} Moves;

typedef enum { STEP_OPEN, STEP_WALL, STEP_WATER, STEP_CORNER, STEP_DIAGONAL } Step;

/* Ringed by one cell of wall, so every neighbour of a cell inside can be read unchecked. */
typedef struct {
    int32_t width, height;
    uint8_t *cells;
} Grid;

/* All wall at first. False when memory runs out. */
bool grid_init(Grid *grid, int32_t width, int32_t height);
void grid_free(Grid *grid);
bool grid_equals(const Grid *a, const Grid *b);
size_t grid_count(const Grid *grid, Terrain terrain);
size_t grid_count_walkable(const Grid *grid);
/* TERRAIN_COUNT if the glyph is no terrain. */
Terrain terrain_of_glyph(uint32_t glyph);
/* Steps apart if there were no walls. */
int32_t moves_distance(Moves moves, Pos a, Pos b);

static inline bool terrain_is_walkable(Terrain terrain) {
    return terrain >= TERRAIN_FLOOR;
}

static inline bool grid_contains(const Grid *grid, Pos pos) {
    return pos.x >= 0 && pos.y >= 0 && pos.x < grid->width && pos.y < grid->height;
}

/* The length of any array that is indexed by grid_index. */
static inline size_t grid_size(const Grid *grid) {
    return (size_t)(grid->width + 2) * (size_t)(grid->height + 2);
}

/* `pos` is inside the grid or in the ring round it. */
static inline size_t grid_index(const Grid *grid, Pos pos) {
    return (size_t)(pos.y + 1) * (size_t)(grid->width + 2) + (size_t)(pos.x + 1);
}

static inline Terrain grid_at(const Grid *grid, Pos pos) {
    return (Terrain)grid->cells[grid_index(grid, pos)];
}

static inline void grid_set(Grid *grid, Pos pos, Terrain terrain) {
    grid->cells[grid_index(grid, pos)] = (uint8_t)terrain;
}

/* Whether terrain allows a step from a cell inside the grid. Between walkable cells the answer is
 * the same both ways. */
static inline Step grid_step(const Grid *grid, Moves moves, Pos from, Direction direction) {
    const bool diagonal = direction_is_diagonal(direction);
    const Pos to = pos_step(from, direction);
    if (diagonal && moves.four_way)
        return STEP_DIAGONAL;
    if (!terrain_is_walkable(grid_at(grid, to)))
        return grid_at(grid, to) == TERRAIN_WATER ? STEP_WATER : STEP_WALL;
    if (diagonal && !moves.cut_corners &&
        !(terrain_is_walkable(grid_at(grid, (Pos){to.x, from.y})) &&
          terrain_is_walkable(grid_at(grid, (Pos){from.x, to.y}))))
        return STEP_CORNER;
    return STEP_OPEN;
}

/* A cell inside the grid in 32 bits, ordered as cells are read. */
static inline uint32_t pos_pack(Pos pos) {
    return (uint32_t)pos.y << 16 | (uint32_t)pos.x;
}

static inline Pos pos_unpack(uint32_t packed) {
    return (Pos){(int32_t)(packed & 0xFFFF), (int32_t)(packed >> 16)};
}

#endif
