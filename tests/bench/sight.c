/* Times a whole view at radius 8 against the quickest of libtcod's three shadowcasters. libtcod is
 * given 17x17 windows that have been cropped already, and the cropping is not counted. */
#include "grid/sight.h"
#include "measure/arena.h"

#include <math.h>
#include <stdio.h>

enum { TRIES = 9, RADIUS = 8, SIDE = 2 * RADIUS + 1, EYES = 500 };

static const TCOD_fov_algorithm_t METHODS[] = {FOV_SHADOW, FOV_RESTRICTIVE,
                                               FOV_SYMMETRIC_SHADOWCAST};

static TCOD_Map *crop(const Grid *grid, Pos eye) {
    TCOD_Map *window = TCOD_map_new(SIDE, SIDE);
    require(window != NULL, "allocating");
    View view;
    sight_look(&view, grid, (Moves){0}, eye, RADIUS);
    const Area area = grid_area(grid, eye, RADIUS);
    for (Pos cell = area.low; cell.y <= area.high.y; cell.y++) {
        for (cell.x = area.low.x; cell.x <= area.high.x; cell.x++) {
            TCOD_map_set_properties(window, cell.x - eye.x + RADIUS, cell.y - eye.y + RADIUS,
                                    !terrain_is_opaque(grid_at(grid, cell)), true);
            require(view_shows(&view, cell) == sight_is_clear(grid, eye, cell),
                    "our view must be right");
        }
    }
    return window;
}

static double run(const Arena *arena) {
    Pos eyes[EYES];
    TCOD_Map *windows[EYES];
    uint64_t state = 0;
    for (size_t i = 0; i < EYES; i++) {
        eyes[i] = arena_any_cell(arena, &state);
        windows[i] = crop(&arena->grid, eyes[i]);
    }
    double ours = 0;
    double theirs = 0;
    for (size_t try = 0; try < TRIES * COUNT_OF(METHODS); try++) {
        View view;
        double start = cpu_now();
        for (size_t i = 0; i < EYES; i++)
            sight_look(&view, &arena->grid, (Moves){0}, eyes[i], RADIUS);
        keep_best(&ours, start);
        start = cpu_now();
        for (size_t i = 0; i < EYES; i++)
            TCOD_map_compute_fov(windows[i], RADIUS, RADIUS, RADIUS, true,
                                 METHODS[try % COUNT_OF(METHODS)]);
        keep_best(&theirs, start);
    }
    for (size_t i = 0; i < EYES; i++)
        TCOD_map_delete(windows[i]);
    printf("| %s | %.2f | %.2f | %.1f× |\n", arena->name, ours * 1e6 / EYES, theirs * 1e6 / EYES,
           theirs / ours);
    return theirs / ours;
}

int main(void) {
    double least = INFINITY;
    table("Map|Ours, µs a view|libtcod|Ratio");
    for (size_t number = 0; number < ARENA_COUNT; number++) {
        Arena arena = arena_load(number);
        least = fmin(least, run(&arena));
        arena_free(&arena);
    }
    figure("Sight at radius 8 against libtcod, on the worst map", "1.3×", least >= 1.3, "%.1f×",
           least);
    return conclude();
}
