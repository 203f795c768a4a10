/* `owlbeast check`: loads each map and lists all that is wrong with it. */
#include "analysis/expect.h"
#include "analysis/lint.h"
#include "app/cli/solving.h"
#include "app/cli/subcommand.h"
#include "app/console/long_job.h"
#include "app/console/output.h"
#include "app/store/map_file.h"
#include "base/json.h"
#include "world/goal.h"

#include <inttypes.h>
#include <signal.h>

static void add_json_list(const Report *found, Severity severity, Json *json) {
    json_open_array(json, severity == SEVERITY_ERROR ? "errors" : "warnings");
    for (size_t i = 0; i < found->kept; i++) {
        if (found->problems[i].severity != severity)
            continue;
        char headline[HEADLINE_SIZE];
        problem_headline(&found->problems[i], headline, sizeof headline);
        json_string(json, NULL, headline);
    }
    json_close_array(json);
}

static void add_json_legend(const Legend *legend, Json *json) {
    json_open_object(json, "legend");
    for (const LegendEntry *entry = legend->entries; entry < legend->entries + legend->count;
         entry++)
        json_string(json, entry->symbol, legend_meaning_name(entry->meaning, (char[2]){0}));
    json_close_object(json);
}

static void add_json(const char *name, const Scenario *scenario, const Legend *legend, size_t met,
                     const SolveOutcome *outcome, const Report *found, Buffer *out) {
    Json *json = &(Json){.out = out};
    json_open_object(json, NULL);
    json_string(json, "file", name);
    json_bool(json, "ok", found->errors == 0);
    if (scenario) {
        json_string(json, "title", scenario->rules->title);
        json_string(json, "format", scenario->origin.format);
        json_int(json, "width", scenario->grid.width);
        json_int(json, "height", scenario->grid.height);
        json_uint(json, "open", grid_count_walkable(&scenario->grid));
        json_uint(json, "actors", scenario->start_count);
        json_string(json, "goal", GOALS[scenario->rules->goal].name);
        json_uint(json, "met", met);
        if (scenario->origin.level_count > 1)
            json_uint(json, "levels", scenario->origin.level_count);
        if (legend->count > 0)
            add_json_legend(legend, json);
    }
    if (outcome)
        solving_add_json(outcome, json);
    add_json_list(found, SEVERITY_WARNING, json);
    add_json_list(found, SEVERITY_ERROR, json);
    json_close_object(json);
    json_end_line(json);
}

/* A map with no player or no goal is for watching, and is not at fault. */
static void judge(const Scenario *scenario, const SolveOutcome *outcome, Report *found) {
    const Solution *solution = &outcome->solution;
    const Place file = place_of_file(scenario->origin.file);
    const uint32_t par = (uint32_t)scenario->rules->par;
    if (solution->end == SOLVE_END_NO_PLAYER || solution->end == SOLVE_END_NO_GOAL)
        return;
    if (solution->result == SOLVE_UNWINNABLE)
        report_error(found, file, "unwinnable: %s", outcome->reason);
    else if (solution->result == SOLVE_UNKNOWN)
        report_warning(found, file, "no win was found: %s", outcome->reason);
    else if (par && par > solution->turns)
        report_warning(found, file, "par is %" PRIu32 ", but it can be won in %" PRIu32, par,
                       solution->turns);
    else if (par && par < solution->progress.at_least)
        report_warning(found, file,
                       "par is %" PRIu32 ", but no win takes fewer than %" PRIu32 " turns", par,
                       solution->progress.at_least);
}

static size_t check_expectations(const Scenario *scenario, Report *found) {
    LongJob job;
    long_job_begin(&job, (LongJobSetup){0});
    const size_t met = expect_check(scenario, &job.work, found);
    long_job_end(&job);
    return met;
}

/* Returns the signal that stopped its search, or 0. */
static int check_map(const char *name, const Options *options, Report *found, Buffer *out) {
    MapFile file;
    Scenario *scenario = options_open_map(options, name, &file, found)
                             ? map_file_load(&file, DEFAULT_SEED, NULL, found)
                             : NULL;
    const size_t met =
        scenario && lint_scenario(scenario, found) ? check_expectations(scenario, found) : 0;
    const bool solving = scenario && options_has(options, OPTION_SOLVE);
    SolveOutcome outcome = {0};
    if (solving) {
        outcome = solving_run(scenario, options);
        judge(scenario, &outcome, found);
    }
    output_problems(found);
    if (options_has(options, OPTION_JSON)) {
        add_json(name, scenario, &file.legend, met, solving ? &outcome : NULL, found, out);
    } else if (!found->errors) {
        map_file_describe(scenario, met, found, out);
        if (solving) {
            buffer_printf(out, "%s: ", scenario->origin.file);
            solving_add_verdict(&outcome, out);
            buffer_add_char(out, '\n');
        }
    }
    solution_free(&outcome.solution);
    scenario_free(scenario);
    map_file_close(&file);
    return outcome.signal;
}

static ExitStatus check(const Options *options, Report *report) {
    if (!options_has(options, OPTION_SOLVE) &&
        (options_has(options, OPTION_SECONDS) || options_has(options, OPTION_MEMORY)))
        return usage_error("--seconds and --memory are for --solve");
    Buffer out = {0};
    Report found = {0};
    bool all_valid = true;
    int stop = 0;
    for (size_t i = 0; i < options->operands.count && !stop && output_write(&out, report); i++) {
        report_clear(&found);
        stop = check_map(options->operands.items[i], options, &found, &out);
        all_valid &= found.errors == 0;
    }
    const ExitStatus status = output_finish(&out, report);
    if (stop)
        raise(stop);
    return all_valid ? status : EXIT_BAD_INPUT;
}

const Subcommand CMD_CHECK = {
    .name = "check",
    .group = GROUP_BUILD,
    .operand = "MAP...",
    .many = true,
    .help = "list a map's mistakes, and test its expectations",
    .example = "check my.map",
    .options =
        LOADING_OPTIONS | OPTION_BIT(OPTION_SOLVE) | SOLVING_OPTIONS | OPTION_BIT(OPTION_JSON),
    .run = check,
};
