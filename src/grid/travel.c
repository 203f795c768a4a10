/* The grid as a flier or a swimmer finds it. */
#include "grid/travel.h"

/* A terrain that is to a walker what `terrain` is to the traveller: the same one, if it will do. */
static Terrain walking_equivalent(Terrain terrain, Travel travel) {
    const bool admits = terrain_admits(terrain, travel);
    const bool hurts = terrain_hurts(terrain, travel);
    if (admits == terrain_is_walkable(terrain) && hurts == terrain_hurts(terrain, TRAVEL_WALK))
        return terrain;
    return !admits ? TERRAIN_WALL : hurts ? TERRAIN_SPIKES : TERRAIN_FLOOR;
}

bool travel_grid_init(Grid *out, const Grid *grid, Travel travel) {
    if (!grid_init(out, grid->width, grid->height))
        return false;
    uint8_t equivalents[TERRAIN_COUNT];
    for (Terrain terrain = TERRAIN_WALL; terrain < TERRAIN_COUNT; terrain++)
        equivalents[terrain] = (uint8_t)walking_equivalent(terrain, travel);
    for (size_t i = 0, size = grid_size(grid); i < size; i++)
        out->cells[i] = equivalents[grid->cells[i]];
    return true;
}

bool travel_can_step(const Grid *grid, Moves moves, Travel travel, Pos from, Direction direction) {
    const bool diagonal = direction_is_diagonal(direction);
    const Pos to = pos_step(from, direction);
    if ((diagonal && moves.four_way) || !terrain_admits(grid_at(grid, to), travel))
        return false;
    return !diagonal || moves.cut_corners ||
           (terrain_admits(grid_at(grid, (Pos){to.x, from.y}), travel) &&
            terrain_admits(grid_at(grid, (Pos){from.x, to.y}), travel));
}

bool travel_crosses_shore(const Grid *grid, Moves moves, Pos from, Direction direction) {
    const bool from_water = terrain_admits(grid_at(grid, from), TRAVEL_SWIM);
    const bool to_water = terrain_admits(grid_at(grid, pos_step(from, direction)), TRAVEL_SWIM);
    return from_water != to_water && travel_can_step(grid, moves, TRAVEL_FLY, from, direction);
}
