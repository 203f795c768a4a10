/* `owlbeast generate`: prints a new map made from a seed. */
#include "analysis/puzzle/puzzle.h"
#include "app/cli/subcommand.h"
#include "app/console/long_job.h"
#include "app/console/output.h"
#include "app/store/map_file.h"
#include "base/suggest.h"
#include "load/generate/generate.h"

#include <string.h>

static ExitStatus refuse_kind(const char *name) {
    Suggestion kinds = suggest_start(name);
    for (const Generator *const *row = GENERATORS; *row; row++)
        suggest_offer(&kinds, (*row)->name);
    suggest_offer(&kinds, PUZZLE_NAME);
    return usage_error("generate takes one of %s; not '%s'", kinds.choices, name);
}

static ExitStatus generate_puzzle(const Options *options, Report *report) {
    if (options_has(options, OPTION_SIZE))
        return usage_error("a puzzle takes no --size: its --difficulty sets that");
    const PuzzleId id = {.seed = options_number(options, OPTION_SEED, DEFAULT_SEED),
                         .difficulty = (uint32_t)options_number(options, OPTION_DIFFICULTY,
                                                                PUZZLE_USUAL_DIFFICULTY)};
    Buffer out = {0};
    LongJob job;
    long_job_begin(&job, (LongJobSetup){0});
    if (!puzzle_write(id, &job.work, &out, report))
        buffer_clear(&out);
    long_job_end(&job);
    return output_finish(&out, report);
}

static ExitStatus generate(const Options *options, Report *report) {
    if (strcmp(options->operands.items[0], PUZZLE_NAME) == 0)
        return generate_puzzle(options, report);
    const Generator *generator = generate_by_name(options->operands.items[0]);
    if (!generator)
        return refuse_kind(options->operands.items[0]);
    if (options_has(options, OPTION_DIFFICULTY))
        return usage_error("only 'generate puzzle' takes --difficulty");
    const Pos size = options_size(options, (Pos){GENERATE_DEFAULT_WIDTH, GENERATE_DEFAULT_HEIGHT});
    Buffer out = {0};
    if (!generate_map(generator, (uint64_t)size.x, (uint64_t)size.y,
                      options_number(options, OPTION_SEED, DEFAULT_SEED), &out, report))
        buffer_clear(&out);
    return output_finish(&out, report);
}

static void add_kinds(Buffer *out) {
    buffer_add(out, "\nKinds:\n");
    for (const Generator *const *row = GENERATORS; *row; row++)
        columns_add_help_row(out, (*row)->name, NULL, (*row)->help);
    columns_add_help_row(out, PUZZLE_NAME, NULL, "a small puzzle with no dice, and a proved par");
}

const Subcommand CMD_GENERATE = {
    .name = "generate",
    .group = GROUP_BUILD,
    .operand = "KIND",
    .help = "print a new cave, rooms, maze or puzzle map",
    .example = "generate cave --seed 7 | owlbeast play -",
    .options = OPTION_BIT(OPTION_SIZE) | OPTION_BIT(OPTION_DIFFICULTY) | OPTION_BIT(OPTION_SEED),
    .add_help = add_kinds,
    .run = generate,
};
