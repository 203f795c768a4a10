/* Plays a descent by commands. It prints the game, flushes, and only then reads the next one. */
#include "app/headless/descent_script.h"

#include "app/headless/descent_json.h"
#include "app/headless/forecast_output.h"
#include "app/headless/script.h"
#include "app/headless/transcript.h"
#include "descent/descent.h"
#include "descent/stair.h"
#include "descent/summary.h"
#include "load/text/scan.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    Timeline *floor;
    Script script;
    Transcript transcript;
    bool wants_forecasts;
    char command[2 * WORD_SIZE]; /* the last one, as it is printed; empty at the start */
} ScriptedRun;

static void add_text_offers(const World *world, Buffer *out) {
    Stair stair;
    stair_describe(world, &stair);
    buffer_printf(out, "The stair. Gems: %" PRIu32 ".\n", stair.gems);
    for (size_t i = 0; i < stair.offer_count; i++) {
        const Upgrade *upgrade = &stair.offers[i].upgrade;
        buffer_printf(out, "take:%s ($%" PRIu32 ") %s\n", upgrade->id, upgrade->price,
                      upgrade->about);
        for (const LineChange *change = upgrade->changes;
             change < upgrade->changes + upgrade->change_count; change++)
            buffer_printf(out, "  %c %.*s\n", change->is_added ? '+' : '-',
                          (int)change->line.length, change->line.start);
    }
    buffer_add(out, "take:none\n\n");
}

/* `forecaster` is NULL unless there is a next turn to forecast. */
static bool add_text(ScriptedRun *run, Forecaster *forecaster, Report *report) {
    const World *world = run->floor->world;
    Transcript *transcript = &run->transcript;
    Forecast forecasts[DIR_COUNT];
    if (world->turn == 0)
        buffer_printf(&transcript->out, "Floor %" PRIu32 ": %s\n%s\n\n",
                      world->scenario->floor.depth, world->rules->title, world->rules->brief);
    if (forecaster && !forecast_output_make(forecaster, world, run->floor->fields, forecasts))
        return report_no_memory(report);
    transcript->forecasts = forecaster ? forecasts : NULL;
    const bool ok =
        transcript_turn(transcript, world, COMMAND_WAIT, &run->floor->effects, false, report);
    transcript->forecasts = NULL;
    if (descent_goes_on(world))
        add_text_offers(world, &transcript->out);
    return ok;
}

/* False if there is no use in going on. */
static bool print_state(ScriptedRun *run, Report *report) {
    const World *world = run->floor->world;
    const bool looks_ahead = run->wants_forecasts && world->status == STATUS_RUNNING;
    Forecaster *forecaster = looks_ahead ? forecaster_new(world->scenario) : NULL;
    Buffer *out = &run->transcript.out;
    bool ok = !looks_ahead || forecaster || report_no_memory(report);
    if (ok && run->transcript.form == TRANSCRIPT_JSONL)
        descent_json_write(run->floor, run->command, forecaster, out);
    else if (ok && run->transcript.form == TRANSCRIPT_TEXT)
        ok = add_text(run, forecaster, report);
    forecaster_free(forecaster);
    return ok && output_write(out, report);
}

/* Reads `take:ID`, `take:N`, `take:none` or `wait`. */
static bool read_choice(Place *at, const Stair *stair, int32_t *choice, Report *report) {
    const Place start = *at;
    Word word = {.text = ""};
    uint64_t number;
    *choice = STAIR_NO_CHOICE;
    if (scan_keyword(at, "wait"))
        return true;
    if (scan_keyword(at, "take") && scan_sign(at, ":")) {
        if (text_is_digit(scan_peek(at))) {
            const bool ok = scan_whole(at, 0, stair->offer_count, &number, report);
            *choice = ok && number > 0 ? (int32_t)number - 1 : STAIR_NO_CHOICE;
            return ok;
        }
        scan_word(at, &word);
    }
    char choices[MESSAGE_SIZE] = "";
    for (size_t i = 0; i < stair->offer_count; i++) {
        const char *id = stair->offers[i].upgrade.id;
        *choice = strcmp(word.text, id) == 0 ? (int32_t)i : *choice;
        text_format(choices + strlen(choices), sizeof choices - strlen(choices), "take:%s ", id);
    }
    if (*choice != STAIR_NO_CHOICE || strcmp(word.text, "none") == 0)
        return true;
    report_error(report, start, "expected one of this stair's offers");
    return report_fix(report, "the commands here are %stake:none", choices);
}

static bool take_stair(ScriptedRun *run, Report *report) {
    const Place place = run->script.at;
    Stair stair;
    int32_t choice;
    stair_describe(run->floor->world, &stair);
    if (!read_choice(&run->script.at, &stair, &choice, report))
        return false;
    const Upgrade *bought = choice == STAIR_NO_CHOICE ? NULL : &stair.offers[choice].upgrade;
    if (bought && bought->price > stair.gems)
        return report_error(report, place, "%s costs %" PRIu32 " gems, and you have %" PRIu32,
                            bought->id, bought->price, stair.gems);
    Scenario *scenario = stair_descend(run->floor, choice, report);
    Timeline *below = scenario ? timeline_new(scenario) : NULL;
    if (!below)
        return scenario && report_no_memory(report);
    timeline_free(run->floor);
    run->floor = below;
    run->script.rules = below->world->rules;
    text_format(run->command, sizeof run->command, "take:%s", bought ? bought->id : "none");
    return true;
}

static bool take_turn(ScriptedRun *run, Report *report) {
    Command command;
    if (!script_next(&run->script, &command, report))
        return false;
    text_copy(run->command, sizeof run->command,
              span_of(command_text(run->floor->world->rules, command).text));
    return timeline_play(run->floor, command, (Observer){0}) || report_no_memory(report);
}

ExitStatus descent_script_play(Timeline *first_floor, const Options *options, Report *report) {
    ScriptedRun run = {.floor = first_floor,
                       .transcript = transcript_start(options, false),
                       .wants_forecasts = options_has(options, OPTION_FORECAST)};
    script_start(&run.script, first_floor->world->rules, options_text(options, OPTION_COMMANDS));
    bool going = true;
    while (going && print_state(&run, report) && !descent_is_over(run.floor->world) &&
           script_await(&run.script, report))
        going =
            descent_goes_on(run.floor->world) ? take_stair(&run, report) : take_turn(&run, report);
    Buffer *out = &run.transcript.out;
    if (run.transcript.form != TRANSCRIPT_JSONL && report->errors == 0) {
        summary_write(run.floor, out);
        buffer_add_char(out, '\n');
    }
    timeline_free(run.floor);
    return output_finish(out, report);
}
