/* The ground that a generator works on, and the tools that they share. */
#ifndef OWLBEAST_LOAD_GENERATE_PLOT_H
#define OWLBEAST_LOAD_GENERATE_PLOT_H

#include "base/dice.h"
#include "load/generate.h"
#include "load/sketch.h"

struct Plot {
    Sketch sketch;
    Dice dice;
    uint32_t draws;
};

/* Both corners are inside it. */
typedef struct {
    Pos first, last;
} Box;

/* The next roll, from `least` to `most`. */
int32_t plot_roll(Plot *plot, int32_t least, int32_t most);
bool plot_one_in(Plot *plot, int32_t sides);
/* One of the four straight steps. */
Direction plot_roll_step(Plot *plot);
/* Makes floor of the rectangle with these opposite corners. */
void plot_dig(Plot *plot, Pos a, Pos b);
/* One of `counts.x` by `counts.y` near-equal parts of the plot. Neighbours share their edge. */
Box plot_part(const Plot *plot, Pos counts, Pos part);

/* Adds patches of terrain, the player, the exit, items and monsters to a plot that is dug. */
void plot_furnish(Plot *plot, const Generator *generator, const Stock *stock);

#endif
