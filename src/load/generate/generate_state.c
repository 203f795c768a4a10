/* The tools that generators share. */
#include "load/generate/generate_state.h"

#include "base/array.h"
#include "base/int.h"

#include <assert.h>

int32_t gen_roll(GenState *gen, int32_t least, int32_t most) {
    assert(least <= most);
    const uint32_t sides = (uint32_t)(most - least + 1);
    return least + (int32_t)dice_below(gen->dice, ROLL_GENERATE, gen->draws++, sides);
}

bool gen_one_in(GenState *gen, int32_t sides) {
    return gen_roll(gen, 1, sides) == 1;
}

Direction gen_roll_step(GenState *gen) {
    static const Direction steps[] = {DIR_N, DIR_W, DIR_E, DIR_S};
    return steps[gen_roll(gen, 0, COUNT_OF(steps) - 1)];
}

void gen_dig(GenState *gen, Pos a, Pos b) {
    for (int32_t y = int_min(a.y, b.y); y <= int_max(a.y, b.y); y++)
        for (int32_t x = int_min(a.x, b.x); x <= int_max(a.x, b.x); x++)
            *glyph_grid_at(&gen->glyphs, (Pos){x, y}) = '.';
}

static Pos corner_of(const GenState *gen, Pos counts, Pos part) {
    return (Pos){part.x * (gen->glyphs.width - 1) / counts.x,
                 part.y * (gen->glyphs.height - 1) / counts.y};
}

Box gen_part(const GenState *gen, Pos counts, Pos part) {
    return (Box){corner_of(gen, counts, part), corner_of(gen, counts, pos_step(part, DIR_SE))};
}
