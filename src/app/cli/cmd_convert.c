/* `owlbeast convert`: prints any readable map in our own format. */
#include "app/cli/subcommand.h"
#include "app/console/output.h"
#include "app/store/map_file.h"
#include "load/format/expect_lines.h"
#include "load/format/write_map.h"

static ExitStatus convert(const Options *options, Report *report) {
    Scenario *scenario = options_load_map(options, options->operands.items[0], report);
    if (!scenario)
        return EXIT_BAD_INPUT;
    map_file_name_format(scenario);
    KindSet kinds = scenario_kinds(scenario);
    for (KindId id = 0; id < KIND_COUNT; id++)
        if (scenario->origin.kind_lines[id] > 0)
            kinds |= kind_bit(id);
    Buffer out = {0};
    write_map(scenario, kinds, scenario->seed_is_stated, &out);
    expect_write(scenario, &out);
    scenario_free(scenario);
    return output_finish(&out, report);
}

const Subcommand CMD_CONVERT = {
    .name = "convert",
    .operand = "MAP",
    .help = "print any readable map in our own format",
    .example = "convert maze.txt --spawn h=2 > maze.map",
    .options = LOADING_OPTIONS,
    .run = convert,
};
