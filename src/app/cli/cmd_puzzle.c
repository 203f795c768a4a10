/* `owlbeast puzzle`: plays the puzzle of a day, or of a seed. */
#include "app/cli/subcommand.h"
#include "app/session/session.h"
#include "app/store/daily_name.h"
#include "base/date.h"

static ExitStatus choose_puzzle(const Options *options, PuzzleId *id) {
    const char *operand = options->operands.count ? options->operands.items[0] : NULL;
    const uint32_t day = operand ? date_read(span_of(operand)) : 0;
    const bool has_seed = options_has(options, OPTION_SEED);
    const bool has_difficulty = options_has(options, OPTION_DIFFICULTY);
    *id = (PuzzleId){.seed = options_number(options, OPTION_SEED, game_source_pick_seed()),
                     .difficulty = (uint32_t)options_number(options, OPTION_DIFFICULTY,
                                                            PUZZLE_USUAL_DIFFICULTY)};
    if (day && (has_seed || has_difficulty))
        return usage_error("a day has one puzzle, so a date takes no --seed or --difficulty");
    if (operand && has_seed)
        return usage_error("give the seed once, as in 'owlbeast puzzle 1234'");
    if (day)
        *id = puzzle_id_of_day(day);
    else if (!operand && !has_seed && !has_difficulty)
        *id = puzzle_id_of_day(daily_today());
    else if (operand && !span_to_number(span_of(operand), UINT64_MAX, &id->seed))
        return usage_error("'%s' is neither a seed, such as 1234, nor a date, such as 2026-01-31",
                           operand);
    return EXIT_DONE;
}

static ExitStatus play_puzzle(const Options *options, Report *report) {
    GameSource source = {0};
    const ExitStatus status = choose_puzzle(options, &source.puzzle);
    if (status != EXIT_DONE)
        return status;
    return session_run_alone(&options->data, options_has(options, OPTION_ASCII), &source, report);
}

const Subcommand CMD_PUZZLE = {
    .name = PUZZLE_NAME,
    .group = GROUP_PLAY,
    .operand = "[SEED|DATE]",
    .help = "play today's puzzle, or another",
    .example = "puzzle --difficulty 1",
    .options = OPTION_BIT(OPTION_SEED) | OPTION_BIT(OPTION_DIFFICULTY) | OPTION_BIT(OPTION_ASCII),
    .run = play_puzzle,
};
