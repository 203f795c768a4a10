/* The table of terrain. */
#include "grid/terrain.h"

#define WALKERS [TRAVEL_WALK] = true
#define FLIERS [TRAVEL_FLY] = true
#define SWIMMERS [TRAVEL_SWIM] = true

const char *const TRAVEL_NAMES[TRAVEL_COUNT] = {
    [TRAVEL_WALK] = "walk", [TRAVEL_FLY] = "fly", [TRAVEL_SWIM] = "swim"};

const TerrainSpec TERRAINS[TERRAIN_COUNT] = {
    [TERRAIN_WALL] = {"wall", "", '#', .is_opaque = true},
    [TERRAIN_WATER] = {"water", ", which blocks steps", '~', .admits = {FLIERS, SWIMMERS}},
    [TERRAIN_FLOOR] = {"floor", "", '.', .admits = {WALKERS, FLIERS}},
    [TERRAIN_DOOR] = {"door", ", which can be walked through", '+', .is_opaque = true,
                      .admits = {WALKERS, FLIERS}},
    [TERRAIN_GRASS] = {"tall grass", ", which can be walked through", '"', .is_opaque = true,
                       .admits = {WALKERS, FLIERS}},
    [TERRAIN_SPIKES] = {"spikes", ", which hurt whoever steps on them", '^', .is_landmark = true,
                        .admits = {WALKERS, FLIERS}, .hurts = {WALKERS}},
    [TERRAIN_EXIT] = {"exit", "", '>', .is_landmark = true, .admits = {WALKERS, FLIERS}},
};

Terrain terrain_of_glyph(uint32_t glyph) {
    Terrain terrain = TERRAIN_WALL;
    while (terrain < TERRAIN_COUNT && (uint32_t)TERRAINS[terrain].glyph != glyph)
        terrain++;
    return terrain;
}
