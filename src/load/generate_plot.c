/* The tools that generators share. */
#include "load/generate_plot.h"

#include "base/array.h"
#include "base/int.h"

#include <assert.h>

int32_t plot_roll(Plot *plot, int32_t least, int32_t most) {
    assert(least <= most);
    const uint32_t sides = (uint32_t)(most - least + 1);
    return least + (int32_t)dice_below(plot->dice, ROLL_GENERATE, plot->draws++, sides);
}

bool plot_one_in(Plot *plot, int32_t sides) {
    return plot_roll(plot, 1, sides) == 1;
}

Direction plot_roll_step(Plot *plot) {
    static const Direction steps[] = {DIR_N, DIR_W, DIR_E, DIR_S};
    return steps[plot_roll(plot, 0, COUNT_OF(steps) - 1)];
}

void plot_dig(Plot *plot, Pos a, Pos b) {
    for (int32_t y = int_min(a.y, b.y); y <= int_max(a.y, b.y); y++)
        for (int32_t x = int_min(a.x, b.x); x <= int_max(a.x, b.x); x++)
            *sketch_at(&plot->sketch, (Pos){x, y}) = '.';
}

static Pos corner_of(const Plot *plot, Pos counts, Pos part) {
    return (Pos){part.x * (plot->sketch.width - 1) / counts.x,
                 part.y * (plot->sketch.height - 1) / counts.y};
}

Box plot_part(const Plot *plot, Pos counts, Pos part) {
    return (Box){corner_of(plot, counts, part), corner_of(plot, counts, pos_step(part, DIR_SE))};
}
