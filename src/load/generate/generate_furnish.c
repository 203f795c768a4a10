/* Adds terrain, actors and items to a grid that has been dug. */
#include "base/array.h"
#include "base/int.h"
#include "load/generate/generate_state.h"
#include "world/scenario.h"

#include <assert.h>

enum { CELLS_PER_GEM = 110, CELLS_PER_POTION = 170, CELLS_PER_MONSTER = 80, HEAD_START = 10 };
enum { POOL_STEPS = 24, MEADOW_STEPS = 20, TRAP_STEPS = 3 };

static_assert(GRID_MAX_SIDE * GRID_MAX_SIDE / CELLS_PER_MONSTER < MAX_ACTORS, "too many monsters");

/* Used in rotation, so that even a few monsters are a mix. */
static const char MONSTERS[] = "hceohcm";

/* Picks cells of bare floor at least `gap` from `centre`: one from each of `wanted` equal shares
 * in reading order, which spreads them more evenly than chance alone would. */
typedef struct {
    Pos centre;
    int32_t gap;
    int32_t wanted;
    const char *glyphs; /* used in rotation */
    int32_t steps;      /* the length of a random walk that spreads each into a patch */
} Scatter;

static bool is_safe(const GlyphGrid *glyphs, Pos pos) {
    const char glyph = *glyph_grid_at(glyphs, pos);
    return glyph != '#' && glyph != '~' && glyph != '^';
}

/* Whether the safe neighbours of a cell are connected through the eight cells around it. If so,
 * blocking the cell cuts no route. */
static bool has_way_round(const GlyphGrid *glyphs, Pos pos) {
    static const Direction ring[] = {DIR_N, DIR_NE, DIR_E, DIR_SE, DIR_S, DIR_SW, DIR_W, DIR_NW};
    int32_t groups = 0;
    for (size_t i = 0; i < COUNT_OF(ring); i += 2) {
        const bool joins_next = is_safe(glyphs, pos_step(pos, ring[i + 1])) &&
                                is_safe(glyphs, pos_step(pos, ring[(i + 2) % COUNT_OF(ring)]));
        groups += is_safe(glyphs, pos_step(pos, ring[i])) && !joins_next;
    }
    return groups <= 1;
}

static void put(GenState *gen, Pos pos, char glyph) {
    const bool hinders = glyph == '~' || glyph == '^';
    if (*glyph_grid_at(&gen->glyphs, pos) == '.' && (!hinders || has_way_round(&gen->glyphs, pos)))
        *glyph_grid_at(&gen->glyphs, pos) = glyph;
}

static void spread(GenState *gen, Pos pos, char glyph, int32_t steps) {
    put(gen, pos, glyph);
    for (; steps > 0; steps--) {
        const Pos next = pos_step(pos, gen_roll_step(gen));
        if (*glyph_grid_at(&gen->glyphs, next) == '.' ||
            *glyph_grid_at(&gen->glyphs, next) == glyph)
            put(gen, pos = next, glyph);
    }
}

static bool suits(const GlyphGrid *glyphs, const Scatter *scatter, Pos pos) {
    return *glyph_grid_at(glyphs, pos) == '.' &&
           (scatter->gap == 0 || moves_distance((Moves){0}, pos, scatter->centre) >= scatter->gap);
}

static int32_t count_suitable(const GlyphGrid *glyphs, const Scatter *scatter) {
    int32_t count = 0;
    for (Pos pos = {0, 0}; pos.y < glyphs->height; pos.y++)
        for (pos.x = 0; pos.x < glyphs->width; pos.x++)
            count += suits(glyphs, scatter, pos);
    return count;
}

static void scatter_over(GenState *gen, Scatter scatter) {
    const GlyphGrid *glyphs = &gen->glyphs;
    const int32_t cells = count_suitable(glyphs, &scatter);
    int32_t left = int_min(scatter.wanted, cells);
    if (left == 0)
        return;
    const int32_t share = cells / left;
    const Span choices = span_of(scatter.glyphs);
    size_t dealt = (size_t)gen_roll(gen, 0, (int32_t)choices.length - 1);
    int32_t seen = 0;
    int32_t share_start = 0;
    int32_t chosen = gen_roll(gen, 0, share - 1);
    for (Pos pos = {0, 0}; left > 0 && pos.y < glyphs->height; pos.y++) {
        for (pos.x = 0; left > 0 && pos.x < glyphs->width; pos.x++) {
            if (!suits(glyphs, &scatter, pos) || seen++ != chosen)
                continue;
            spread(gen, pos, choices.start[dealt++ % choices.length], scatter.steps);
            share_start += share;
            chosen = share_start + gen_roll(gen, 0, share - 1);
            left--;
        }
    }
}

static void add_patches(GenState *gen, int32_t open, int32_t cells_each, const char *glyph,
                        int32_t steps) {
    if (cells_each > 0)
        scatter_over(gen, (Scatter){.wanted = open / cells_each, .glyphs = glyph, .steps = steps});
}

/* The first bare floor along the grid's longer side, counting from one end or the other. */
static Pos find_end(const GlyphGrid *glyphs, bool far) {
    const int32_t size = glyphs->width * glyphs->height;
    for (int32_t i = 0;; i++) {
        assert(i < size);
        const int32_t cell = far ? size - 1 - i : i;
        const Pos pos = glyphs->width >= glyphs->height
                            ? (Pos){cell / glyphs->height, cell % glyphs->height}
                            : (Pos){cell % glyphs->width, cell / glyphs->width};
        if (*glyph_grid_at(glyphs, pos) == '.')
            return pos;
    }
}

void gen_furnish(GenState *gen, const Generator *generator, const Contents *contents) {
    const int32_t open = count_suitable(&gen->glyphs, &(Scatter){0});
    const Contents usual = {MONSTERS, 1 + open / CELLS_PER_MONSTER, 1 + open / CELLS_PER_GEM,
                            1 + open / CELLS_PER_POTION};
    if (!contents)
        contents = &usual;
    const Pos start = find_end(&gen->glyphs, false);
    const Pos way_out = find_end(&gen->glyphs, true);
    put(gen, start, '@');
    put(gen, way_out, '>');
    scatter_over(gen,
                 (Scatter){
                     .centre = start,
                     .gap = int_min(HEAD_START, moves_distance((Moves){0}, start, way_out) * 2 / 3),
                     .wanted = contents->monster_count,
                     .glyphs = contents->monsters,
                 });
    scatter_over(gen, (Scatter){.wanted = contents->gems, .glyphs = "$"});
    scatter_over(gen, (Scatter){.wanted = contents->potions, .glyphs = "!"});
    add_patches(gen, open, generator->cells_per_pool, "~", POOL_STEPS);
    add_patches(gen, open, generator->cells_per_meadow, "\"", MEADOW_STEPS);
    add_patches(gen, open, generator->cells_per_trap, "^", TRAP_STEPS);
}
