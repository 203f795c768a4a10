/* `owlbeast generate`: prints a new map made from a seed. */
#include "app/cli/subcommand.h"
#include "app/console/output.h"
#include "app/store/map_file.h"
#include "base/suggest.h"
#include "load/generate/generate.h"

static ExitStatus refuse_kind(const char *name) {
    Suggestion kinds = suggest_start(name);
    for (const Generator *const *row = GENERATORS; *row; row++)
        suggest_offer(&kinds, (*row)->name);
    return usage_error("generate takes one of %s; not '%s'", kinds.choices, name);
}

static ExitStatus generate(const Options *options, Report *report) {
    const Generator *generator = generate_by_name(options->operands.items[0]);
    if (!generator)
        return refuse_kind(options->operands.items[0]);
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
}

const Subcommand CMD_GENERATE = {
    .name = "generate",
    .operand = "KIND",
    .help = "print a new cave, rooms or maze map",
    .example = "generate cave --seed 7 | owlbeast play -",
    .options = OPTION_BIT(OPTION_SIZE) | OPTION_BIT(OPTION_SEED),
    .add_help = add_kinds,
    .run = generate,
};
