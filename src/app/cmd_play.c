/* `owlbeast play`, `step`, `descent` and `continue`: the ways into the game screen. */
#include "app/saves.h"
#include "app/session.h"
#include "app/subcommand.h"
#include "load/descent.h"

static ExitStatus open_map(const Options *options, bool stepping, Report *report) {
    MapFile map;
    Opening opening;
    ExitStatus status = EXIT_BAD_INPUT;
    if (map_file_open(&map, options->operands.items[0], options, report) &&
        opening_of_map(&opening, &map, report)) {
        opening.stepping = stepping;
        status = session_run_alone(options, &opening, report);
    }
    map_file_close(&map);
    return status;
}

static ExitStatus play(const Options *options, Report *report) {
    return open_map(options, false, report);
}

static ExitStatus step(const Options *options, Report *report) {
    return open_map(options, true, report);
}

static ExitStatus descend(const Options *options, Report *report) {
    uint64_t seed = options_number(options, OPTION_SEED, opening_pick_seed());
    Opening opening;
    if (options->operands.count && options_text(options, OPTION_SEED))
        return usage_error("give the seed once, as in 'owlbeast descent 1234'");
    if (options->operands.count &&
        !span_to_number(span_of(options->operands.items[0]), UINT64_MAX, &seed))
        return usage_error("a seed is a whole number, as in 'owlbeast descent 1234'");
    return opening_of_descent(&opening, seed, 1, report)
               ? session_run_alone(options, &opening, report)
               : EXIT_BAD_INPUT;
}

static ExitStatus resume(const Options *options, Report *report) {
    Listing saves = {0};
    Opening opening;
    ExitStatus status = EXIT_BAD_INPUT;
    saves_list(options, &saves);
    if (saves.count == 0) {
        report_error(report, place_of_file(NULL), "there is no saved game to continue");
    } else if (opening_of_file(&opening, saves.paths[0], report)) {
        opening.resume = saves.paths[0];
        status = session_run_alone(options, &opening, report);
    } else if (saves.count > 1) {
        report_mend(report, "the menu, 'owlbeast' alone, lists your other saves");
    }
    listing_free(&saves);
    return status;
}

const Subcommand CMD_PLAY = {
    .name = "play",
    .operand = "MAP",
    .help = "play on the terminal",
    .example = "play classic --seed 7",
    .options = LOADING_OPTIONS | OPTION_BIT(OPTION_ASCII),
    .run = play,
};

const Subcommand CMD_STEP = {
    .name = "step",
    .operand = "MAP",
    .help = "start paused, with the why panel open",
    .example = "step classic --set o.gate=100",
    .options = LOADING_OPTIONS | OPTION_BIT(OPTION_ASCII),
    .run = step,
};

const Subcommand CMD_DESCENT = {
    .name = DESCENT_NAME,
    .operand = "[SEED]",
    .help = "a run through ten dark floors, with one life",
    .example = "descent 1234",
    .options = OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_ASCII),
    .run = descend,
};

const Subcommand CMD_CONTINUE = {
    .name = "continue",
    .help = "pick up the latest unfinished game",
    .example = "continue",
    .options = OPTION_BIT(OPTION_ASCII),
    .run = resume,
};
