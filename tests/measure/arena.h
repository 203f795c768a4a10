/* The maps that the benchmarks run on: eight of the Moving AI set from $OUTSIDE_MAPS/movingai, or
 * generated ones of the same sizes. */
#ifndef OWLBEAST_TESTS_MEASURE_ARENA_H
#define OWLBEAST_TESTS_MEASURE_ARENA_H

#include "load/load.h"
#include "measure/measure.h"
#include "world/effect.h"

#include <libtcod/fov.h>

enum { ARENA_COUNT = 8, ARENA_BERLIN = ARENA_COUNT - 1 }; /* the fewest open cells come first */

typedef struct {
    char name[NAME_SIZE];
    Grid grid;  /* wall and floor alone */
    Pos *cells; /* the main region, joined by straight steps */
    size_t count;
} Arena;

Arena arena_load(size_t number);
/* Open ground with a pillar on one cell in twenty. */
Arena arena_of_pillars(int32_t side);
/* The ground of a generated cave, as wall and floor alone. */
Arena arena_of_cave(int32_t side);
void arena_free(Arena *arena);
Pos arena_any_cell(const Arena *arena, uint64_t *state);
/* Puts the player on any free cell. */
void arena_leap(const Arena *arena, World *world, uint64_t *state);
/* The same ground, for libtcod. */
TCOD_Map *arena_for_libtcod(const Arena *arena);

/* Draws that many of a glyph on cells of an area, picked at random. */
typedef struct {
    char glyph;
    size_t count;
    int32_t first_column, last_column; /* 0 and 0 for anywhere */
} Troop;

/* A map file: the header, and the arena with the troops on it. They end with {0}. */
void arena_write(const Arena *arena, const char *header, const Troop *troops, Buffer *out);
Scenario *arena_scenario(const Arena *arena, const char *header, const Troop *troops);

#endif
