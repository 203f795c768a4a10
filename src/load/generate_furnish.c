/* Adds terrain, actors and items to a plot that has been dug. */
#include "base/array.h"
#include "base/int.h"
#include "load/generate_plot.h"
#include "world/scenario.h"

#include <assert.h>

enum { CELLS_PER_GEM = 110, CELLS_PER_POTION = 170, CELLS_PER_MONSTER = 80, HEAD_START = 10 };
enum { POOL_STEPS = 24, MEADOW_STEPS = 20, TRAP_STEPS = 3 };

static_assert(GRID_MAX_SIDE * GRID_MAX_SIDE / CELLS_PER_MONSTER < MAX_ACTORS, "too many monsters");

/* Dealt in turn, so that even a few are a mix. */
static const char MONSTERS[] = "hceohcm";

/* Picks cells of bare floor at least `gap` from `centre`: one from each of `wanted` equal shares
 * in reading order, which spreads them more evenly than chance alone would. */
typedef struct {
    Pos centre;
    int32_t gap;
    int32_t wanted;
    const char *glyphs; /* dealt in turn */
    int32_t steps;      /* of a walk that spreads each into a patch */
} Scatter;

static bool is_safe(const Sketch *sketch, Pos pos) {
    const char glyph = *sketch_at(sketch, pos);
    return glyph != '#' && glyph != '~' && glyph != '^';
}

/* Whether the safe cells beside this one are joined by the ring round it. If so, no route needs it.
 */
static bool has_way_round(const Sketch *sketch, Pos pos) {
    static const Direction ring[] = {DIR_N, DIR_NE, DIR_E, DIR_SE, DIR_S, DIR_SW, DIR_W, DIR_NW};
    int32_t groups = 0;
    for (size_t i = 0; i < COUNT_OF(ring); i += 2) {
        const bool joins_next = is_safe(sketch, pos_step(pos, ring[i + 1])) &&
                                is_safe(sketch, pos_step(pos, ring[(i + 2) % COUNT_OF(ring)]));
        groups += is_safe(sketch, pos_step(pos, ring[i])) && !joins_next;
    }
    return groups <= 1;
}

static void put(Plot *plot, Pos pos, char glyph) {
    const bool hinders = glyph == '~' || glyph == '^';
    if (*sketch_at(&plot->sketch, pos) == '.' && (!hinders || has_way_round(&plot->sketch, pos)))
        *sketch_at(&plot->sketch, pos) = glyph;
}

static void spread(Plot *plot, Pos pos, char glyph, int32_t steps) {
    put(plot, pos, glyph);
    for (; steps > 0; steps--) {
        const Pos next = pos_step(pos, plot_roll_step(plot));
        if (*sketch_at(&plot->sketch, next) == '.' || *sketch_at(&plot->sketch, next) == glyph)
            put(plot, pos = next, glyph);
    }
}

static bool suits(const Sketch *sketch, const Scatter *scatter, Pos pos) {
    return *sketch_at(sketch, pos) == '.' &&
           (scatter->gap == 0 || moves_distance((Moves){0}, pos, scatter->centre) >= scatter->gap);
}

static int32_t count_suitable(const Sketch *sketch, const Scatter *scatter) {
    int32_t count = 0;
    for (Pos pos = {0, 0}; pos.y < sketch->height; pos.y++)
        for (pos.x = 0; pos.x < sketch->width; pos.x++)
            count += suits(sketch, scatter, pos);
    return count;
}

static void scatter_over(Plot *plot, Scatter scatter) {
    const Sketch *sketch = &plot->sketch;
    const int32_t cells = count_suitable(sketch, &scatter);
    int32_t left = int_min(scatter.wanted, cells);
    if (left == 0)
        return;
    const int32_t share = cells / left;
    const Span glyphs = span_of(scatter.glyphs);
    size_t dealt = (size_t)plot_roll(plot, 0, (int32_t)glyphs.length - 1);
    int32_t seen = 0;
    int32_t share_start = 0;
    int32_t chosen = plot_roll(plot, 0, share - 1);
    for (Pos pos = {0, 0}; left > 0 && pos.y < sketch->height; pos.y++) {
        for (pos.x = 0; left > 0 && pos.x < sketch->width; pos.x++) {
            if (!suits(sketch, &scatter, pos) || seen++ != chosen)
                continue;
            spread(plot, pos, glyphs.start[dealt++ % glyphs.length], scatter.steps);
            share_start += share;
            chosen = share_start + plot_roll(plot, 0, share - 1);
            left--;
        }
    }
}

static void add_patches(Plot *plot, int32_t open, int32_t cells_each, const char *glyph,
                        int32_t steps) {
    if (cells_each > 0)
        scatter_over(plot, (Scatter){.wanted = open / cells_each, .glyphs = glyph, .steps = steps});
}

/* The first bare floor along the plot's length, counting from one end or the other. */
static Pos find_end(const Sketch *sketch, bool far) {
    const int32_t size = sketch->width * sketch->height;
    for (int32_t i = 0;; i++) {
        assert(i < size);
        const int32_t cell = far ? size - 1 - i : i;
        const Pos pos = sketch->width >= sketch->height
                            ? (Pos){cell / sketch->height, cell % sketch->height}
                            : (Pos){cell % sketch->width, cell / sketch->width};
        if (*sketch_at(sketch, pos) == '.')
            return pos;
    }
}

void plot_furnish(Plot *plot, const Generator *generator, const Stock *stock) {
    const int32_t open = count_suitable(&plot->sketch, &(Scatter){0});
    const Stock usual = {MONSTERS, 1 + open / CELLS_PER_MONSTER, 1 + open / CELLS_PER_GEM,
                         1 + open / CELLS_PER_POTION};
    if (!stock)
        stock = &usual;
    const Pos start = find_end(&plot->sketch, false);
    const Pos way_out = find_end(&plot->sketch, true);
    put(plot, start, '@');
    put(plot, way_out, '>');
    scatter_over(plot,
                 (Scatter){
                     .centre = start,
                     .gap = int_min(HEAD_START, moves_distance((Moves){0}, start, way_out) * 2 / 3),
                     .wanted = stock->monster_count,
                     .glyphs = stock->monsters,
                 });
    scatter_over(plot, (Scatter){.wanted = stock->gems, .glyphs = "$"});
    scatter_over(plot, (Scatter){.wanted = stock->potions, .glyphs = "!"});
    add_patches(plot, open, generator->cells_per_pool, "~", POOL_STEPS);
    add_patches(plot, open, generator->cells_per_meadow, "\"", MEADOW_STEPS);
    add_patches(plot, open, generator->cells_per_trap, "^", TRAP_STEPS);
}
