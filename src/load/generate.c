/* The table of generators, and the text round the grid that each makes. */
#include "load/generate.h"

#include "load/generate_plot.h"

#include <inttypes.h>

const Generator *const GENERATORS[] = {&GENERATE_CAVE, &GENERATE_ROOMS, &GENERATE_MAZE, NULL};

const Generator *generate_by_name(const char *name) {
    const Generator *const *row = GENERATORS;
    while (*row && !text_same_ignoring_case(name, (*row)->name))
        row++;
    return *row;
}

static void write_plot(const Generator *generator, const Plot *plot, Buffer *out) {
    buffer_printf(out,
                  "title = %s %" PRIu64 "\n"
                  "brief = Collect every gem, then leave by the exit.\n"
                  "goal = exit\n"
                  "seed = %" PRIu64 "\n"
                  "\n"
                  "[player]\n"
                  "when adjacent: attack\n"
                  "otherwise: chase path\n"
                  "\n"
                  "[map]\n",
                  generator->title, plot->dice.seed, plot->dice.seed);
    sketch_write(&plot->sketch, out);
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
    Plot plot = {.dice = {.seed = seed}};
    if (!sketch_init(&plot.sketch, (size_t)width, (size_t)height, '#', nowhere, report))
        return false;
    const bool dug = generator->dig(&plot);
    if (dug) {
        plot_furnish(&plot, generator);
        write_plot(generator, &plot, out);
    }
    sketch_free(&plot.sketch);
    return (dug && !out->failed) || report_no_memory(report);
}
