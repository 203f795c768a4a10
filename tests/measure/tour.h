/* Where an autopilot means to go on a floor: the prizes that it has time for, nearest first, and
 * then the goal. It takes no account of who is in the way. */
#ifndef OWLBEAST_TESTS_MEASURE_TOUR_H
#define OWLBEAST_TESTS_MEASURE_TOUR_H

#include "descent/floor_map.h"
#include "world/world.h"

/* The monsters that the autopilots know by sight. They learn of the rest by looking ahead. */
enum { GLYPH_EVADER = 'e', GLYPH_ELDER = 'O', GLYPH_BURROW = 'u', GLYPH_DOZER = 'y' };
enum { TOUR_MAX_STOPS = 12, FLOOR_MAX_CELLS = FLOOR_MAX_WIDTH * FLOOR_MAX_HEIGHT };

/* The turns that it takes to get from each cell to each other, going round spikes. */
typedef struct {
    uint8_t turns[FLOOR_MAX_CELLS][FLOOR_MAX_CELLS];
} Walks;

/* An item or the exit; or else a monster to be slain, wherever it then is. */
typedef struct {
    Pos cell;
    ActorId monster;
} Stop;

typedef struct {
    const Walks *walks;
    Stop stops[TOUR_MAX_STOPS];
    size_t count;
} Tour;

void walks_measure(Walks *walks, const Grid *grid, bool can_leap);
Tour tour_plan(const Walks *walks, const World *world);
/* The turns that the rest of a tour would take, in that World or a later one. */
int32_t tour_length(const Tour *tour, const World *world);

#endif
