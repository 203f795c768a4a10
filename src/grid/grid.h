/* The terrain, and which steps it allows. */
#ifndef OWLBEAST_GRID_GRID_H
#define OWLBEAST_GRID_GRID_H

#include "base/array.h"
#include "base/int.h"
#include "grid/pos.h"
#include "grid/terrain.h"

#include <stddef.h>

enum { GRID_MAX_SIDE = 4096 };

/* {0} is the default: eight ways, no cutting of corners. */
typedef struct {
    bool four_way, cut_corners;
} Moves;

/* The cells are stored with a border of wall, one cell wide, so that the neighbours of any cell in
 * the grid can be read with no bounds check. */
typedef struct {
    int32_t width, height;
    uint8_t *cells;
} Grid;

/* Every cell starts as wall. False when memory runs out. */
bool grid_init(Grid *grid, int32_t width, int32_t height);
void grid_free(Grid *grid);
bool grid_equals(const Grid *a, const Grid *b);
size_t grid_count(const Grid *grid, Terrain terrain);
size_t grid_count_walkable(const Grid *grid);

static inline bool moves_equal(Moves a, Moves b) {
    return a.four_way == b.four_way && a.cut_corners == b.cut_corners;
}

/* The number of steps between two cells if there were no walls. */
static inline int32_t moves_distance(Moves moves, Pos a, Pos b) {
    const int32_t across = int_abs(a.x - b.x);
    const int32_t down = int_abs(a.y - b.y);
    return moves.four_way ? across + down : int_max(across, down);
}

static inline bool grid_contains(const Grid *grid, Pos pos) {
    return pos.x >= 0 && pos.y >= 0 && pos.x < grid->width && pos.y < grid->height;
}

/* A rectangle of cells, both corners included. */
typedef struct {
    Pos low, high;
} Area;

/* The part of the square round a cell that is inside the grid. */
static inline Area grid_area(const Grid *grid, Pos centre, int32_t radius) {
    const int32_t out = int_min(radius, GRID_MAX_SIDE);
    return (Area){
        {int_max(centre.x - out, 0), int_max(centre.y - out, 0)},
        {int_min(centre.x + out, grid->width - 1), int_min(centre.y + out, grid->height - 1)}};
}

/* If they do not overlap, the result's low corner is beyond its high one. */
static inline Area area_overlap(Area a, Area b) {
    return (Area){{int_max(a.low.x, b.low.x), int_max(a.low.y, b.low.y)},
                  {int_min(a.high.x, b.high.x), int_min(a.high.y, b.high.y)}};
}

/* The length of any array that is indexed by grid_index. */
static inline size_t grid_size(const Grid *grid) {
    return (size_t)(grid->width + 2) * (size_t)(grid->height + 2);
}

static inline size_t grid_stride(const Grid *grid) {
    return (size_t)grid->width + 2;
}

/* `pos` is inside the grid or in its border. */
static inline size_t grid_index(const Grid *grid, Pos pos) {
    return (size_t)(pos.y + 1) * grid_stride(grid) + (size_t)(pos.x + 1);
}

static inline Pos grid_pos(const Grid *grid, uint32_t index) {
    const uint32_t stride = (uint32_t)grid_stride(grid);
    return (Pos){(int32_t)(index % stride) - 1, (int32_t)(index / stride) - 1};
}

/* What a step adds to a grid_index. */
static inline ptrdiff_t grid_offset(const Grid *grid, Direction direction) {
    const Pos offset = direction_offset(direction);
    return offset.y * (ptrdiff_t)grid_stride(grid) + offset.x;
}

static inline Terrain grid_at(const Grid *grid, Pos pos) {
    return (Terrain)grid->cells[grid_index(grid, pos)];
}

static inline void grid_set(Grid *grid, Pos pos, Terrain terrain) {
    grid->cells[grid_index(grid, pos)] = (uint8_t)terrain;
}

/* Whether terrain allows a walker a step from a cell inside the grid. Between walkable cells the
 * answer is the same both ways. For fliers and swimmers, see travel.h. */
static inline bool grid_can_step(const Grid *grid, Moves moves, Pos from, Direction direction) {
    const bool diagonal = direction_is_diagonal(direction);
    const Pos to = pos_step(from, direction);
    if ((diagonal && moves.four_way) || !terrain_is_walkable(grid_at(grid, to)))
        return false;
    return !diagonal || moves.cut_corners ||
           (terrain_is_walkable(grid_at(grid, (Pos){to.x, from.y})) &&
            terrain_is_walkable(grid_at(grid, (Pos){from.x, to.y})));
}

/* Whether `to` is `from`, or one such step from it. */
static inline bool grid_is_within_a_step(const Grid *grid, Moves moves, Pos from, Pos to) {
    const Pos gap = pos_gap(from, to);
    return int_abs(gap.x) <= 1 && int_abs(gap.y) <= 1 &&
           grid_can_step(grid, moves, from, direction_of(gap.x, gap.y));
}

/* Returns a bit for each of three cells in a row, set if the cell is walkable. The addition sets
 * bit 3 of each byte that is at least TERRAIN_FLOOR, and the multiplication moves those three bits
 * next to each other. */
static inline unsigned walkable_three(const uint8_t *cells) {
    const uint32_t bytes = (uint32_t)(cells[0] | cells[1] << 8) | (uint32_t)cells[2] << 16;
    return ((bytes + (8 - TERRAIN_FLOOR) * 0x010101U) & 0x080808U) * 0x040810U >> 21 & 7;
}

_Static_assert(TERRAIN_COUNT <= 8 + TERRAIN_FLOOR, "walkable_three reads one bit of each sum");

/* grid_can_step for all nine directions from a grid_index. Returns a bit for each open one. */
static inline unsigned grid_steps(const Grid *grid, Moves moves, size_t index) {
    enum { WEST = 1 << DIR_W, EAST = 1 << DIR_E, NORTH = 1 << DIR_N, SOUTH = 1 << DIR_S };
    const uint8_t *west = &grid->cells[index - 1];
    const unsigned open = walkable_three(west - grid_stride(grid)) | walkable_three(west) << DIR_W |
                          walkable_three(west + grid_stride(grid)) << DIR_SW;
    const unsigned across = open & (WEST | EAST);
    const unsigned down = open & (NORTH | SOUTH);
    const unsigned diagonals = (across << 3 | across >> 3) & (down << 1 | down >> 1);
    if (moves.cut_corners && !moves.four_way)
        return open;
    return across | down | (open & (1U << DIR_STAY | (moves.four_way ? 0 : diagonals)));
}

/* Packs a cell inside the grid into 32 bits. Packed cells sort in reading order. */
static inline uint32_t pos_pack(Pos pos) {
    return (uint32_t)pos.y << 16 | (uint32_t)pos.x;
}

static inline Pos pos_unpack(uint32_t packed) {
    return (Pos){(int32_t)(packed & 0xFFFF), (int32_t)(packed >> 16)};
}

#endif
