/* Sets of walkable cells as 8x8 bitboards. */
#include "grid/pursuit/tiles.h"

#include "base/int.h"

#include <stdlib.h>

#define NO_TILE UINT32_MAX
#define WEST_EDGE UINT64_C(0x0101010101010101)
#define EAST_EDGE UINT64_C(0x8080808080808080)

static int32_t tiles_along(int32_t cells) {
    return (cells + TILE_SIDE - 1) / TILE_SIDE;
}

/* The cells of one tile that can step in a direction. `spot` is its position, counted in tiles. */
static uint64_t find_steps(const Grid *grid, Moves moves, Pos spot, Direction direction) {
    const Pos corner = {spot.x * TILE_SIDE, spot.y * TILE_SIDE};
    uint64_t cells = 0;
    for (Pos pos = corner; pos.y < int_min(corner.y + TILE_SIDE, grid->height); pos.y++)
        for (pos.x = corner.x; pos.x < int_min(corner.x + TILE_SIDE, grid->width); pos.x++)
            if (terrain_is_walkable(grid_at(grid, pos)) &&
                grid_can_step(grid, moves, pos, direction))
                cells |= tile_bit(pos);
    return cells;
}

static bool is_kept(const Grid *grid, Pos spot) {
    return find_steps(grid, (Moves){0}, spot, DIR_STAY) != 0;
}

uint32_t tiles_count(const Grid *grid) {
    uint32_t count = 0;
    for (Pos spot = {0, 0}; spot.y < tiles_along(grid->height); spot.y++)
        for (spot.x = 0; spot.x < tiles_along(grid->width); spot.x++)
            count += is_kept(grid, spot);
    return count;
}

static uint32_t number_at(const Tiles *tiles, const Grid *grid, Pos spot) {
    if (!grid_contains(grid, (Pos){spot.x * TILE_SIDE, spot.y * TILE_SIDE}))
        return NO_TILE;
    return tiles->numbers[spot.y * tiles->across + spot.x];
}

bool tiles_init(Tiles *tiles, const Grid *grid, Moves moves) {
    const int32_t across = tiles_along(grid->width);
    const int32_t spots = across * tiles_along(grid->height);
    *tiles = (Tiles){.across = across,
                     .tiles = calloc((size_t)tiles_count(grid) + 1, sizeof(Tile)),
                     .numbers = calloc((size_t)spots, sizeof(uint32_t))};
    if (!tiles->tiles || !tiles->numbers)
        return false;
    for (int32_t i = 0; i < spots; i++)
        tiles->numbers[i] = is_kept(grid, (Pos){i % across, i / across}) ? tiles->count++ : NO_TILE;
    for (int32_t i = 0; i < spots; i++) {
        const Pos spot = {i % across, i / across};
        const uint32_t number = tiles->numbers[i];
        for (Direction way = DIR_NW; number != NO_TILE && way < DIR_COUNT; way++) {
            const uint32_t other = number_at(tiles, grid, pos_step(spot, way));
            tiles->tiles[number].near[way] = other == NO_TILE ? number : other;
            tiles->tiles[number].steps[way] = find_steps(grid, moves, spot, way);
        }
    }
    return true;
}

void tiles_free(Tiles *tiles) {
    free(tiles->tiles);
    free(tiles->numbers);
    *tiles = (Tiles){0};
}

/* These two give each cell of the middle tile the bit of the cell above it, or below. */
static uint64_t look_north(const Tile *tile, const uint64_t *set, Direction middle) {
    return set[tile->near[middle]] << TILE_SIDE |
           set[tile->near[middle - 3]] >> (WORD_BITS - TILE_SIDE);
}

static uint64_t look_south(const Tile *tile, const uint64_t *set, Direction middle) {
    return set[tile->near[middle]] >> TILE_SIDE | set[tile->near[middle + 3]]
                                                      << (WORD_BITS - TILE_SIDE);
}

/* The cells that can leave the set by one of three steps: `steps` is one row of a Tile's 3x3. */
static uint64_t find_leaks(const uint64_t steps[3], uint64_t west, uint64_t middle, uint64_t east) {
    const uint64_t to_west = (middle << 1 & ~WEST_EDGE) | (west >> (TILE_SIDE - 1) & WEST_EDGE);
    const uint64_t to_east = (middle >> 1 & ~EAST_EDGE) | (east << (TILE_SIDE - 1) & EAST_EDGE);
    return (steps[0] & ~to_west) | (steps[1] & ~middle) | (steps[2] & ~to_east);
}

uint64_t tile_erode(const Tile *tile, const uint64_t *set) {
    const uint32_t *near = tile->near;
    const uint64_t leaks =
        find_leaks(&tile->steps[DIR_NW], look_north(tile, set, DIR_W),
                   look_north(tile, set, DIR_STAY), look_north(tile, set, DIR_E)) |
        find_leaks(&tile->steps[DIR_W], set[near[DIR_W]], set[near[DIR_STAY]], set[near[DIR_E]]) |
        find_leaks(&tile->steps[DIR_SW], look_south(tile, set, DIR_W),
                   look_south(tile, set, DIR_STAY), look_south(tile, set, DIR_E));
    return tile->steps[DIR_STAY] & ~leaks;
}
