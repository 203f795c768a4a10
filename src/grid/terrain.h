/* The kinds of terrain, and what each means for each way of travel. */
#ifndef OWLBEAST_GRID_TERRAIN_H
#define OWLBEAST_GRID_TERRAIN_H

#include <stdbool.h>
#include <stdint.h>

/* The walkable ones come last, from TERRAIN_FLOOR on, so that the hottest loops can test for them
 * with a comparison. A test checks that this order agrees with the table. */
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

typedef enum { TRAVEL_WALK, TRAVEL_FLY, TRAVEL_SWIM, TRAVEL_COUNT } Travel;

/* "walk", "fly" and "swim". */
extern const char *const TRAVEL_NAMES[TRAVEL_COUNT];

typedef struct {
    const char *name;
    const char *help; /* a clause to follow the name, such as ", which blocks steps"; or "" */
    char glyph;
    bool is_opaque;   /* it hides whatever is behind it */
    bool is_landmark; /* it matters too much to the player for an overlay to be drawn over it */
    bool admits[TRAVEL_COUNT];
    /* Entering it does spike damage. To a route, that costs more than any way round. */
    bool hurts[TRAVEL_COUNT];
} TerrainSpec;

extern const TerrainSpec TERRAINS[TERRAIN_COUNT];

/* TERRAIN_COUNT if the glyph is no terrain. */
Terrain terrain_of_glyph(uint32_t glyph);

static inline bool terrain_admits(Terrain terrain, Travel travel) {
    return TERRAINS[terrain].admits[travel];
}

/* The same as terrain_admits for TRAVEL_WALK. */
static inline bool terrain_is_walkable(Terrain terrain) {
    return terrain >= TERRAIN_FLOOR;
}

static inline bool terrain_hurts(Terrain terrain, Travel travel) {
    return TERRAINS[terrain].hurts[travel];
}

static inline bool terrain_is_opaque(Terrain terrain) {
    return TERRAINS[terrain].is_opaque;
}

#endif
