/* `owlbeast run`: plays a game with no terminal, and keeps no history of it unless it is to be
 * drawn. */
#include "app/cli/subcommand.h"
#include "app/console/long_job.h"
#include "app/console/output.h"
#include "app/headless/forecast_output.h"
#include "app/headless/picture_output.h"
#include "app/headless/script.h"
#include "app/headless/transcript.h"
#include "app/store/map_file.h"
#include "app/store/recording.h"
#include "turn/turn.h"

#include <string.h>

/* `forecaster` is NULL if there was no memory for one. */
static bool look_ahead(Forecaster *forecaster, const World *world, Fields *fields,
                       Forecast forecasts[DIR_COUNT], Report *report) {
    return (forecaster && forecast_output_make(forecaster, world, fields, forecasts)) ||
           report_no_memory(report);
}

/* Plays the game, and prints each turn as it goes. */
static ExitStatus play(World *world, Fields *fields, Script *script, const Options *options,
                       Report *report) {
    const uint64_t turns = options_number(options, OPTION_TURNS, DEFAULT_TURNS);
    Transcript transcript = transcript_start(options, script->live);
    Recording recording = {.path = options_text(options, OPTION_RECORD), .descriptor = -1};
    Effects effects = {0};
    Command command = COMMAND_AUTO;
    Forecast forecasts[DIR_COUNT];
    Forecaster *forecaster = NULL;
    if (options_has(options, OPTION_FORECAST)) {
        forecaster = forecaster_new(world->scenario);
        transcript.forecasts = forecasts;
    }
    LongJob job;
    long_job_begin(&job, (LongJobSetup){.is_silent = transcript.form != TRANSCRIPT_SUMMARY ||
                                                     transcript.why || transcript.forecasts ||
                                                     script->live});
    fields_set_work(fields, &job.work);
    bool going = !recording.path || recording_start(&recording, world, report);
    while (going &&
           (!transcript.forecasts || look_ahead(forecaster, world, fields, forecasts, report)) &&
           transcript_turn(&transcript, world, command, &effects, false, report) &&
           world->status == STATUS_RUNNING && world->turn < turns &&
           script_next(script, &command, report)) {
        work_report(&job.work, "turns", world->turn, turns);
        going = turn_play(world, fields, command, &effects, transcript_observer(&transcript)) ||
                report_no_memory(report);
        if (going && recording.path)
            going = recording_add(&recording, world, command, &effects, script->live, report);
    }
    fields_set_work(fields, NULL);
    long_job_end(&job);
    forecaster_free(forecaster);
    effects_free(&effects);
    recording_finish(&recording, world, report);
    return transcript_finish(&transcript, world, report);
}

/* Plays the whole game into a Timeline, and then draws it. Takes ownership of the scenario. */
static ExitStatus draw(Scenario *scenario, Script *script, const Options *options, Report *report) {
    Timeline *timeline = timeline_new(scenario);
    if (!timeline) {
        report_no_memory(report);
        return EXIT_BAD_INPUT;
    }
    const World *world = timeline->world;
    const uint64_t turns =
        options_number(options, OPTION_TURNS, options_number(options, OPTION_AT, DEFAULT_TURNS));
    Recording recording = {.path = options_text(options, OPTION_RECORD), .descriptor = -1};
    Command command;
    LongJob job;
    long_job_begin(&job, (LongJobSetup){.is_silent = script->live});
    fields_set_work(timeline->fields, &job.work);
    bool going = !recording.path || recording_start(&recording, world, report);
    while (going && world->status == STATUS_RUNNING && world->turn < turns &&
           script_next(script, &command, report)) {
        work_report(&job.work, "turns", world->turn, turns);
        going = (timeline_play(timeline, command, (Observer){0}) || report_no_memory(report)) &&
                (!recording.path ||
                 recording_add(&recording, world, command, &timeline->effects, false, report));
    }
    fields_set_work(timeline->fields, NULL);
    long_job_end(&job);
    recording_finish(&recording, world, report);
    if (report->errors == 0)
        return picture_output_print(timeline, options, report);
    timeline_free(timeline);
    return EXIT_BAD_INPUT;
}

static ExitStatus run_map(MapFile *map, const Options *options, Report *report) {
    Scenario *scenario = map_file_load(map, DEFAULT_SEED, NULL, report);
    const char *commands = options_has(options, OPTION_COMMANDS)
                               ? options_text(options, OPTION_COMMANDS)
                               : buffer_text(&map->commands);
    Script script;
    if (!scenario || !script_open(&script, scenario->rules, commands, report)) {
        scenario_free(scenario);
        return EXIT_BAD_INPUT;
    }
    map_file_name_format(scenario);
    if (picture_output_is_wanted(options))
        return draw(scenario, &script, options, report);
    World *world = turn_first(scenario);
    Fields *fields = fields_new(&scenario->grid);
    ExitStatus status = EXIT_BAD_INPUT;
    if (world && fields)
        status = play(world, fields, &script, options, report);
    else
        report_no_memory(report);
    fields_free(fields);
    world_free(world);
    scenario_free(scenario);
    return status;
}

static ExitStatus run(const Options *options, Report *report) {
    if (picture_output_check(options) != EXIT_DONE)
        return EXIT_USAGE;
    const char *record = options_text(options, OPTION_RECORD);
    if (record && strcmp(record, "-") == 0)
        return usage_error("--record needs a file's name; standard output is for --format");
    MapFile map;
    const ExitStatus status = options_open_map(options, options->operands.items[0], &map, report)
                                  ? run_map(&map, options, report)
                                  : EXIT_BAD_INPUT;
    map_file_close(&map);
    return status;
}

const Subcommand CMD_RUN = {
    .name = "run",
    .group = GROUP_UNDERSTAND,
    .operand = "MAP",
    .help = "play with no terminal, and print each turn",
    .example = "run classic --commands 'e e se' --turns 5 --why",
    .formats = GAME_FORMATS,
    .options = PICTURE_OPTIONS | LOADING_OPTIONS | OPTION_BIT(OPTION_EXPECT) |
               OPTION_BIT(OPTION_TURNS) | OPTION_BIT(OPTION_COMMANDS) | OPTION_BIT(OPTION_FORMAT) |
               OPTION_BIT(OPTION_WHY) | OPTION_BIT(OPTION_FORECAST) | OPTION_BIT(OPTION_RECORD),
    .run = run,
};
