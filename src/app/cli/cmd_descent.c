/* `owlbeast descent`: starts a descent, on the terminal or for a program to play. */
#include "app/cli/subcommand.h"
#include "app/headless/descent_script.h"
#include "app/headless/transcript.h"
#include "app/session/session.h"
#include "descent/descent.h"

static ExitStatus descend(const Options *options, Report *report) {
    uint64_t seed = options_number(options, OPTION_SEED, game_source_pick_seed());
    const bool is_scripted = options_text(options, OPTION_COMMANDS) != NULL;
    GameSource source;
    if (options->operands.count && options_text(options, OPTION_SEED))
        return usage_error("give the seed once, as in 'owlbeast descent 1234'");
    if (options->operands.count &&
        !span_to_number(span_of(options->operands.items[0]), UINT64_MAX, &seed))
        return usage_error("a seed is a whole number, as in 'owlbeast descent 1234'");
    if (!is_scripted &&
        (options_text(options, OPTION_FORMAT) || options_has(options, OPTION_FORECAST)))
        return usage_error("--format and --forecast are for a descent that is given --commands");
    if (!game_source_of_descent(&source, seed, 1, report))
        return EXIT_BAD_INPUT;
    if (is_scripted)
        return descent_script_play(source.timeline, options, report);
    return session_run_alone(&options->data, options_has(options, OPTION_ASCII), &source, report);
}

const Subcommand CMD_DESCENT = {
    .name = DESCENT_NAME,
    .group = GROUP_PLAY,
    .operand = "[SEED]",
    .help = "start a run through ten floors, with one life",
    .example = "descent 1234",
    .options = OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_ASCII) | OPTION_BIT(OPTION_COMMANDS) |
               OPTION_BIT(OPTION_FORMAT) | OPTION_BIT(OPTION_FORECAST),
    .formats = TRANSCRIPT_FORMATS,
    .run = descend,
};
