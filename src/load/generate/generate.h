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
    /* Digs floor out of solid wall, all connected by four-way steps, and leaves the border intact.
     * Returns false when memory runs out. */
    bool (*dig)(GenState *gen);
    /* There is one patch of water, grass or spikes for each so many open cells; 0 for none. */
    int32_t cells_per_pool, cells_per_meadow, cells_per_trap;
} Generator;

extern const Generator GENERATE_CAVE, GENERATE_ROOMS, GENERATE_MAZE;

/* Ends with NULL. */
extern const Generator *const GENERATORS[];

/* The monsters and items to put on a map. */
typedef struct {
    const char *monsters; /* glyphs, used in rotation */
    int32_t monster_count, gems, potions;
} Contents;

/* NULL if there is none. */
const Generator *generate_by_name(const char *name);
/* Adds a map in our own format to `out`, the same one on every platform, in time linear in its
 * area. All of it can be reached without treading on spikes. A size out of range is an error. */
bool generate_map(const Generator *generator, uint64_t width, uint64_t height, uint64_t seed,
                  Buffer *out, Report *report);
/* Adds only the grid, whose size must be in range. With NULL `contents`, they suit the size. */
bool generate_grid(const Generator *generator, Pos size, uint64_t seed, const Contents *contents,
                   Buffer *out, Report *report);

#endif
