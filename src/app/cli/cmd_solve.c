/* `owlbeast solve`: the shortest commands that win a map, or a proof that none do. */
#include "app/cli/solving.h"
#include "app/cli/subcommand.h"
#include "app/console/output.h"
#include "app/store/map_file.h"
#include "base/json.h"

#include <inttypes.h>
#include <signal.h>

static void add_json(const Scenario *scenario, const SolveOutcome *outcome, Buffer *out) {
    Json *json = &(Json){.out = out};
    json_open_object(json, NULL);
    json_string(json, "file", scenario->origin.file);
    json_seed(json, scenario->seed);
    solving_add_json(outcome, json);
    json_close_object(json);
    json_end_line(json);
}

static void add_text(const Scenario *scenario, const SolveOutcome *outcome, Buffer *out) {
    const Solution *solution = &outcome->solution;
    buffer_printf(out, "%s, seed %" PRIu64 ": ", scenario->origin.file, scenario->seed);
    solving_add_verdict(outcome, out);
    buffer_add_char(out, '\n');
    for (uint32_t i = 0; i < solution->turns; i++)
        buffer_printf(out, "%s%c", solution_command(solution, i).text,
                      i + 1 < solution->turns ? ' ' : '\n');
}

static ExitStatus solve_map(const Options *options, Report *report) {
    Scenario *scenario = options_load_map(options, options->operands.items[0], report);
    if (!scenario)
        return EXIT_BAD_INPUT;
    map_file_name_format(scenario);
    SolveOutcome outcome = solving_run(scenario, options);
    Buffer out = {0};
    (options_has(options, OPTION_JSON) ? add_json : add_text)(scenario, &outcome, &out);
    solution_free(&outcome.solution);
    scenario_free(scenario);
    const ExitStatus status = output_finish(&out, report);
    if (outcome.signal)
        raise(outcome.signal);
    return status;
}

const Subcommand CMD_SOLVE = {
    .name = "solve",
    .group = GROUP_BUILD,
    .operand = "MAP",
    .help = "find the shortest win, or prove that there is none",
    .example = "solve gate --seconds 10",
    .options = LOADING_OPTIONS | SOLVING_OPTIONS | OPTION_BIT(OPTION_JSON),
    .run = solve_map,
};
