/* `owlbeast play`, `step` and `continue`: the ways into the game screen. */
#include "analysis/expect.h"
#include "app/cli/subcommand.h"
#include "app/headless/script.h"
#include "app/session/session.h"
#include "app/store/saves.h"

/* Plays what --expect and --turns ask for. If that fails, it frees the timeline. */
static bool play_opening(Timeline *timeline, const MapFile *map, const Options *options,
                         Report *report) {
    if (script_play_into(timeline, buffer_text(&map->commands),
                         (uint32_t)options_number(options, OPTION_TURNS, 0), report))
        return true;
    timeline_free(timeline);
    return false;
}

/* If the game opens on the turn on which its [expect] section fails, says how that fails. */
static void note_failure(GameSource *source) {
    const World *world = source->timeline->world;
    Buffer text = {0};
    expect_describe_failure(world->scenario, source->map->options.expectation, world->turn, &text);
    text_copy(source->notice, sizeof source->notice, buffer_span(&text));
    buffer_free(&text);
}

static ExitStatus open_map(const Options *options, bool stepping, Report *report) {
    MapFile map;
    GameSource source;
    ExitStatus status = EXIT_BAD_INPUT;
    if (options_open_map(options, options->operands.items[0], &map, report) &&
        game_source_of_map(&source, &map, report) &&
        play_opening(source.timeline, &map, options, report)) {
        source.stepping = stepping;
        if (options_has(options, OPTION_EXPECT) && options_has(options, OPTION_TURNS))
            note_failure(&source);
        /* As in a replay, Space then follows the section's commands, and not the autopilot. */
        if (map.commands.length > 0)
            source.mode = PLAY_MODE_REPLAY;
        status =
            session_run_alone(&options->data, options_has(options, OPTION_ASCII), &source, report);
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

static ExitStatus resume(const Options *options, Report *report) {
    Listing saves = {0};
    GameSource source;
    ExitStatus status = EXIT_BAD_INPUT;
    saves_list(&options->data, &saves);
    if (!listing_is_whole(&saves, report)) {
        report_fix(report, "'owlbeast replay FILE' opens a save by its path");
    } else if (saves.count == 0) {
        report_error(report, place_of_file(NULL), "there is no saved game to continue");
    } else if (game_source_of_file(&source, saves.paths[0], report)) {
        source.resume = saves.paths[0];
        status =
            session_run_alone(&options->data, options_has(options, OPTION_ASCII), &source, report);
    } else if (saves.count > 1) {
        report_fix(report, "the menu, 'owlbeast' alone, lists your other saves");
    }
    listing_free(&saves);
    return status;
}

const Subcommand CMD_PLAY = {
    .name = "play",
    .group = GROUP_PLAY,
    .operand = "MAP",
    .help = "play a map",
    .example = "play classic --seed 7",
    .options = LOADING_OPTIONS | OPTION_BIT(OPTION_AS_IS) | OPTION_BIT(OPTION_ASCII),
    .run = play,
};

const Subcommand CMD_STEP = {
    .name = "step",
    .group = GROUP_UNDERSTAND,
    .operand = "MAP",
    .help = "go turn by turn, and see why each monster moved",
    .example = "step classic --set o.gate=100",
    .options = LOADING_OPTIONS | OPTION_BIT(OPTION_AS_IS) | OPTION_BIT(OPTION_ASCII) |
               OPTION_BIT(OPTION_EXPECT) | OPTION_BIT(OPTION_TURNS),
    .option_help = {[OPTION_TURNS] = "open the game at turn N (default 0)"},
    .run = step,
};

const Subcommand CMD_CONTINUE = {
    .name = "continue",
    .group = GROUP_PLAY,
    .help = "pick up the latest unfinished game",
    .example = "continue",
    .options = OPTION_BIT(OPTION_ASCII),
    .run = resume,
};
