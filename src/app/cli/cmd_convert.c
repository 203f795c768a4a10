/* `owlbeast convert`: prints any readable map in our own format. */
#include "app/cli/subcommand.h"
#include "app/console/output.h"
#include "app/store/map_file.h"

static ExitStatus convert(const Options *options, Report *report) {
    Scenario *scenario = options_load_map(options, options->operands.items[0], report);
    if (!scenario)
        return EXIT_BAD_INPUT;
    map_file_name_format(scenario);
    Buffer out = {0};
    map_file_write_ours(scenario, true, &out);
    scenario_free(scenario);
    return output_finish(&out, report);
}

const Subcommand CMD_CONVERT = {
    .name = "convert",
    .group = GROUP_BUILD,
    .operand = "MAP",
    .help = "print any readable map in our own format",
    .example = "convert maze.txt --spawn h=2 > maze.map",
    .options = LOADING_OPTIONS,
    .run = convert,
};
