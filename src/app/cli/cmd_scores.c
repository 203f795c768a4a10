/* `owlbeast scores`: prints the tables of the data folder. */
#include "app/cli/subcommand.h"
#include "app/console/output.h"
#include "app/store/score_tables.h"

static ExitStatus scores(const Options *options, Report *report) {
    const bool is_named = options->operands.count > 0;
    Buffer out = {0};
    const MapName name = map_name_of_file(is_named ? options->operands.items[0] : "");
    score_tables_write(&(ScoreBook){.data = &options->data}, is_named ? &name : NULL, &out, report);
    return output_finish(&out, report);
}

const Subcommand CMD_SCORES = {
    .name = "scores",
    .group = GROUP_PLAY,
    .operand = "[NAME]",
    .help = "print your best descents and wins",
    .example = "scores descent",
    .run = scores,
};
