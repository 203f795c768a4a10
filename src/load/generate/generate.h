/* Makes whole maps from a seed. A new kind is a file in this folder and a row in generate.c. */
#ifndef OWLBEAST_LOAD_GENERATE_GENERATE_H
#define OWLBEAST_LOAD_GENERATE_GENERATE_H

#include "base/buffer.h"
#include "base/report.h"
#include "grid/pos.h"

enum {
    GENERATE_LEAST_WIDTH = 9,
    GENERATE_LEAST_HEIGHT = 7,
    GENERATE_DEFAULT_WIDTH = 46,
    GENERATE_DEFAULT_HEIGHT = 15,
};

typedef struct GenState GenState;

typedef struct {
    const char *name;
    const char *help;
    const char *title;
    /* Digs floor, all of it joined by straight steps, out of solid wall, and leaves the border.
     * False when memory runs out. */
    bool (*dig)(GenState *gen);
    /* Open cells for each patch of these; 0 for none. */
    int32_t cells_per_pool, cells_per_meadow, cells_per_trap;
} Generator;

extern const Generator GENERATE_CAVE, GENERATE_ROOMS, GENERATE_MAZE;

/* Ends with NULL. */
extern const Generator *const GENERATORS[];

/* What is put on the ground, apart from terrain. */
typedef struct {
    const char *monsters; /* glyphs, dealt in turn */
    int32_t monster_count, gems, potions;
} Stock;

/* NULL if there is none. */
const Generator *generate_by_name(const char *name);
/* Adds a map in our own format to `out`, the same one on every platform, in time linear in its
 * area. All of it can be reached without treading on spikes. A size out of range is an error. */
bool generate_map(const Generator *generator, uint64_t width, uint64_t height, uint64_t seed,
                  Buffer *out, Report *report);
/* The grid alone, of a size in range. A NULL stock is one to suit the size. */
bool generate_grid(const Generator *generator, Pos size, uint64_t seed, const Stock *stock,
                   Buffer *out, Report *report);

#endif
