/* `owlbeast trial`: plays a map over many seeds, in each of its variants, and compares them. */
#include "app/cli/subcommand.h"
#include "app/console/output.h"
#include "app/store/map_file.h"
#include "app/trial/pool.h"
#include "app/trial/trial_report.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>

typedef void TrialWriter(const TrialReport *trial, Buffer *out, Report *report);

static TrialWriter *const WRITERS[RESULTS_FORMAT_COUNT] = {
    [RESULTS_TEXT] = trial_report_add_text,
    [RESULTS_CSV] = trial_report_add_csv,
    [RESULTS_JSON] = trial_report_add_json,
};

static void print_results(const Sweep *sweep, const TrialResults *results, ResultsFormat format,
                          Report *report) {
    Summary *summaries = calloc(sweep->variant_count, sizeof *summaries);
    const TrialReport trial = {sweep, results, summaries, summary_bins(&results->table)};
    Buffer out = {.failed = !summaries};
    /* CSV has a row for each game, and no summaries. */
    for (size_t i = 0; !out.failed && format != RESULTS_CSV && i < sweep->variant_count; i++)
        out.failed = !summary_make(&summaries[i], &results->table, i, trial.bins);
    if (!out.failed)
        WRITERS[format](&trial, &out, report);
    output_finish(&out, report);
    free(summaries);
}

/* Returns the signal that stopped the trial, or 0. */
static int play_sweep(const Sweep *sweep, ResultsFormat format, const Options *options,
                      Report *report) {
    const size_t jobs = (size_t)options_number(options, OPTION_JOBS, pool_count_cores());
    const bool with_heat = options_has(options, OPTION_HEAT);
    TrialResults results;
    map_file_name_format(sweep_scenario(sweep, 0));
    if (workers_play(sweep, jobs, with_heat, &results, report)) {
        if (results.table.seeds > 0)
            print_results(sweep, &results, format, report);
        if (results.table.seeds < sweep->runs)
            output_note("owlbeast: interrupted after %zu of %" PRIu64 " seeds%s",
                        results.table.seeds, sweep->runs,
                        with_heat && !results.heat ? "; no heat map, as games were cut short" : "");
    }
    trial_results_free(&results);
    return results.signal;
}

static ExitStatus trial(const Options *options, Report *report) {
    const ResultsFormat format = (ResultsFormat)options_format(options, RESULTS_FORMATS);
    if (options_has(options, OPTION_HEAT) && format == RESULTS_CSV)
        return usage_error("--heat needs --format text or json");
    Sweep sweep;
    const int stop =
        sweep_load(&sweep, options, report) ? play_sweep(&sweep, format, options, report) : 0;
    sweep_free(&sweep);
    if (report->errors)
        return EXIT_BAD_INPUT;
    /* Dying by the signal tells a script that this was not the whole trial. */
    if (stop)
        raise(stop);
    return EXIT_DONE;
}

static void add_help(Buffer *out) {
    buffer_add(out, "\nWhat --vary takes; with several, every combination is played:\n");
    columns_add_help_row(out, "moves=4,8", NULL, "a list, for any key of --set");
    columns_add_help_row(out, "o.gate=100..400:50", NULL, "a range, with a step (default 1)");
    columns_add_help_row(out, VARY_RULES "=A,B", NULL,
                         "rule files; '" VARY_NO_RULES "' is the map as it is");
}

const Subcommand CMD_TRIAL = {
    .name = "trial",
    .group = GROUP_BUILD,
    .operand = "MAP",
    .help = "play many seeds, and compare settings or rules",
    .example = "trial classic --runs 500 --vary o.gate=100..300:100",
    .options = LOADING_OPTIONS | OPTION_BIT(OPTION_RUNS) | OPTION_BIT(OPTION_VARY) |
               OPTION_BIT(OPTION_JOBS) | OPTION_BIT(OPTION_HEAT) | OPTION_BIT(OPTION_TURNS) |
               OPTION_BIT(OPTION_FORMAT),
    .formats = RESULTS_FORMATS,
    .add_help = add_help,
    .run = trial,
};
