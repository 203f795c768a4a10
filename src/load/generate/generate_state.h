/* The grid and dice that a generator works with, and the helpers that generators share. */
#ifndef OWLBEAST_LOAD_GENERATE_GENERATE_STATE_H
#define OWLBEAST_LOAD_GENERATE_GENERATE_STATE_H

#include "base/dice.h"
#include "load/format/glyph_grid.h"
#include "load/generate/generate.h"

struct GenState {
    GlyphGrid glyphs;
    Dice dice;
    uint32_t draws;
};

/* A rectangle that includes both corners. */
typedef struct {
    Pos first, last;
} Box;

/* The next roll, from `least` to `most`. */
int32_t gen_roll(GenState *gen, int32_t least, int32_t most);
bool gen_one_in(GenState *gen, int32_t sides);
/* One of the four straight steps. */
Direction gen_roll_step(GenState *gen);
/* Makes floor of the rectangle with these opposite corners. */
void gen_dig(GenState *gen, Pos a, Pos b);
/* Divides the grid into `counts.x` by `counts.y` near-equal parts, and returns one of them.
 * Neighbouring parts share their edge. */
Box gen_part(const GenState *gen, Pos counts, Pos part);

/* Adds patches of terrain, the player, the exit, items and monsters to a dug grid. */
void gen_furnish(GenState *gen, const Generator *generator, const Contents *contents);

#endif
