/* The table of generators, and the text round the grid that each makes. */
#include "load/generate/generate.h"

#include "load/generate/generate_state.h"

#include <inttypes.h>

const Generator *const GENERATORS[] = {&GENERATE_CAVE, &GENERATE_ROOMS, &GENERATE_MAZE, NULL};

const Generator *generate_by_name(const char *name) {
    const Generator *const *row = GENERATORS;
    while (*row && !text_same_ignoring_case(name, (*row)->name))
        row++;
    return *row;
}

bool generate_grid(const Generator *generator, Pos size, uint64_t seed, const Contents *contents,
                   Buffer *out, Report *report) {
    GenState gen = {.dice = {.seed = seed}};
    if (!glyph_grid_init(&gen.glyphs, (size_t)size.x, (size_t)size.y, '#', place_of_file(NULL),
                         report))
        return false;
    const bool dug = generator->dig(&gen);
    if (dug) {
        gen_furnish(&gen, generator, contents);
        glyph_grid_write(&gen.glyphs, out);
    }
    glyph_grid_free(&gen.glyphs);
    return (dug && !out->failed) || report_no_memory(report);
}

static void write_heading(const Generator *generator, uint64_t seed, Buffer *out) {
    buffer_printf(out,
                  "title = %s %" PRIu64 "\n"
                  "brief = Collect every gem, then leave by the exit.\n"
                  "goal = exit\n"
                  "seed = %" PRIu64 "\n"
                  "\n"
                  "[player]\n"
                  "when adjacent: attack\n"
                  "otherwise: seek gem\n"
                  "otherwise: seek exit\n"
                  "\n"
                  "[map]\n",
                  generator->title, seed, seed);
}

bool generate_map(const Generator *generator, uint64_t width, uint64_t height, uint64_t seed,
                  Buffer *out, Report *report) {
    const Place nowhere = place_of_file(NULL);
    if (width < GENERATE_LEAST_WIDTH || height < GENERATE_LEAST_HEIGHT)
        return report_error(report, nowhere,
                            "%" PRIu64 "x%" PRIu64 " is too small; the least is %dx%d", width,
                            height, GENERATE_LEAST_WIDTH, GENERATE_LEAST_HEIGHT);
    if (width > GRID_MAX_SIDE || height > GRID_MAX_SIDE)
        return report_error(report, nowhere,
                            "%" PRIu64 "x%" PRIu64 " is too large; the limit is %d cells a side",
                            width, height, GRID_MAX_SIDE);
    write_heading(generator, seed, out);
    return generate_grid(generator, (Pos){(int32_t)width, (int32_t)height}, seed, NULL, out,
                         report);
}
