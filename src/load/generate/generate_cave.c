/* Grows a cave: noise, smoothed by a cellular automaton, round a passage from end to end. */
#include "base/int.h"
#include "load/generate/generate_state.h"

#include <stdlib.h>
#include <string.h>

enum { FLOOR_PERCENT = 57, SMOOTHINGS = 3, MAJORITY = 5, MEAN_BEND = 6 };

static void add_noise(GenState *gen) {
    for (Pos pos = {1, 1}; pos.y < gen->glyphs.height - 1; pos.y++)
        for (pos.x = 1; pos.x < gen->glyphs.width - 1; pos.x++)
            if (gen_roll(gen, 1, 100) <= FLOOR_PERCENT)
                *glyph_grid_at(&gen->glyphs, pos) = '.';
}

static int32_t floors_in_column(const GlyphGrid *glyphs, int32_t x, int32_t y) {
    return (*glyph_grid_at(glyphs, (Pos){x, y - 1}) == '.') +
           (*glyph_grid_at(glyphs, (Pos){x, y}) == '.') +
           (*glyph_grid_at(glyphs, (Pos){x, y + 1}) == '.');
}

/* Each cell takes the majority value of its 3x3 neighbourhood. */
static void smooth(const GlyphGrid *before, GlyphGrid *after) {
    for (int32_t y = 1; y < before->height - 1; y++) {
        int32_t west = 0;
        int32_t here = floors_in_column(before, 1, y);
        for (int32_t x = 1; x < before->width - 1; x++) {
            const int32_t east = floors_in_column(before, x + 1, y);
            *glyph_grid_at(after, (Pos){x, y}) = west + here + east >= MAJORITY ? '.' : '#';
            west = here;
            here = east;
        }
    }
}

/* Digs a passage two cells wide along the longer side, so that no cave is small or lies all at one
 * end. Returns a cell of the passage. */
static Pos dig_passage(GenState *gen) {
    const bool wide = gen->glyphs.width >= gen->glyphs.height;
    const int32_t length = int_max(gen->glyphs.width, gen->glyphs.height);
    const int32_t breadth = int_min(gen->glyphs.width, gen->glyphs.height);
    int32_t across = gen_roll(gen, 1, breadth - 3);
    int32_t drift = 0;
    Pos corner = {0, 0};
    for (int32_t along = 1; along < length - 2; along++) {
        if (gen_one_in(gen, MEAN_BEND))
            drift = gen_roll(gen, -1, 1);
        if (across + drift < 1 || across + drift > breadth - 3)
            drift = -drift;
        across += drift;
        corner = wide ? (Pos){along, across} : (Pos){across, along};
        gen_dig(gen, corner, pos_step(corner, DIR_SE));
    }
    return corner;
}

static bool dig_cave(GenState *gen) {
    GlyphGrid *glyphs = &gen->glyphs;
    const size_t size = glyph_grid_size(glyphs);
    GlyphGrid before = {glyphs->width, glyphs->height, malloc(size)};
    if (!before.cells)
        return false;
    add_noise(gen);
    for (int i = 0; i < SMOOTHINGS; i++) {
        memcpy(before.cells, glyphs->cells, size);
        smooth(&before, glyphs);
    }
    glyph_grid_free(&before);
    return glyph_grid_wall_up_beyond(glyphs, dig_passage(gen));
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
