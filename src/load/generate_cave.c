/* Grows a cave: noise, smoothed by a cellular automaton, round a passage from end to end. */
#include "base/int.h"
#include "load/generate_plot.h"

#include <stdlib.h>
#include <string.h>

enum { FLOOR_PERCENT = 57, SMOOTHINGS = 3, MAJORITY = 5, MEAN_BEND = 6 };

static void add_noise(Plot *plot) {
    for (Pos pos = {1, 1}; pos.y < plot->sketch.height - 1; pos.y++)
        for (pos.x = 1; pos.x < plot->sketch.width - 1; pos.x++)
            if (plot_roll(plot, 1, 100) <= FLOOR_PERCENT)
                *sketch_at(&plot->sketch, pos) = '.';
}

static int32_t floors_in_column(const Sketch *sketch, int32_t x, int32_t y) {
    return (*sketch_at(sketch, (Pos){x, y - 1}) == '.') + (*sketch_at(sketch, (Pos){x, y}) == '.') +
           (*sketch_at(sketch, (Pos){x, y + 1}) == '.');
}

/* Each cell becomes what most of the nine round it are. */
static void smooth(const Sketch *before, Sketch *after) {
    for (int32_t y = 1; y < before->height - 1; y++) {
        int32_t west = 0;
        int32_t here = floors_in_column(before, 1, y);
        for (int32_t x = 1; x < before->width - 1; x++) {
            const int32_t east = floors_in_column(before, x + 1, y);
            *sketch_at(after, (Pos){x, y}) = west + here + east >= MAJORITY ? '.' : '#';
            west = here;
            here = east;
        }
    }
}

/* Two cells wide, along the longer side, so that no cave is small or lies all at one end. Returns
 * a cell of it. */
static Pos dig_passage(Plot *plot) {
    const bool wide = plot->sketch.width >= plot->sketch.height;
    const int32_t length = int_max(plot->sketch.width, plot->sketch.height);
    const int32_t breadth = int_min(plot->sketch.width, plot->sketch.height);
    int32_t across = plot_roll(plot, 1, breadth - 3);
    int32_t drift = 0;
    Pos corner = {0, 0};
    for (int32_t along = 1; along < length - 2; along++) {
        if (plot_one_in(plot, MEAN_BEND))
            drift = plot_roll(plot, -1, 1);
        if (across + drift < 1 || across + drift > breadth - 3)
            drift = -drift;
        across += drift;
        corner = wide ? (Pos){along, across} : (Pos){across, along};
        plot_dig(plot, corner, pos_step(corner, DIR_SE));
    }
    return corner;
}

static bool dig_cave(Plot *plot) {
    Sketch *sketch = &plot->sketch;
    const size_t size = sketch_size(sketch);
    Sketch before = {sketch->width, sketch->height, malloc(size)};
    if (!before.cells)
        return false;
    add_noise(plot);
    for (int i = 0; i < SMOOTHINGS; i++) {
        memcpy(before.cells, sketch->cells, size);
        smooth(&before, sketch);
    }
    sketch_free(&before);
    return sketch_wall_up_beyond(sketch, dig_passage(plot));
}

const Generator GENERATE_CAVE = {
    .name = "cave",
    .help = "an open cavern with pools and tall grass",
    .title = "Cave",
    .dig = dig_cave,
    .cells_per_pool = 160,
    .cells_per_meadow = 120,
    .cells_per_trap = 200,
};
