/* `owlbeast scores`: prints the tables of the data folder. */
#include "app/cli/subcommand.h"
#include "app/console/output.h"
#include "app/store/score_tables.h"

static ExitStatus scores(const Options *options, Report *report) {
    const ScoreBook book = {.data = &options->data};
    Buffer out = {0};
    if (options->operands.count > 0)
        score_tables_write_file(&book, options->operands.items[0], &out, report);
    else
        score_tables_write(&book, NULL, &out, report);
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
