/* Runs the solver for a subcommand, within the options' budgets, and words its outcome. */
#include "app/cli/solving.h"

#include "app/console/long_job.h"
#include "turn/turn.h"

#include <inttypes.h>

enum { DEFAULT_SECONDS = 60, MIB_SHIFT = 20 };

static void describe_search(const LongJob *job, char *line, size_t size) {
    const SolveProgress *progress = job->setup.context;
    char best[WORD_SIZE] = "or more";
    if (progress->best)
        text_format(best, sizeof best, "to %" PRIu32, progress->best);
    text_format(line, size,
                "%" PRIu64 " of %" PRIu64 " s, %" PRIu64 " states, %zu MiB: %" PRIu32 " %s turns",
                (uint64_t)long_job_seconds(job), job->setup.most_seconds, progress->states,
                progress->bytes >> MIB_SHIFT, progress->at_least, best);
}

SolveOutcome solving_run(const Scenario *scenario, const Options *options) {
    const uint64_t mib = options_number(options, OPTION_MEMORY, DEFAULT_MIB);
    const uint64_t seconds = options_number(options, OPTION_SECONDS, DEFAULT_SECONDS);
    LongJob job;
    SolveProgress progress = {0};
    const SolveBudget budget = {
        .bytes = mib <= SIZE_MAX >> MIB_SHIFT ? (size_t)mib << MIB_SHIFT : SIZE_MAX,
        .work = &job.work,
        .progress = &progress,
    };
    SolveOutcome outcome = {.solution.end = SOLVE_END_MEMORY};
    long_job_begin(&job, (LongJobSetup){.catches_signals = true,
                                        .most_seconds = seconds,
                                        .describe = describe_search,
                                        .context = &progress});
    World *world = turn_first_with_work(scenario, &job.work);
    if (world)
        outcome.solution = solve(world, budget);
    else if (work_is_stopped(&job.work))
        outcome.solution.end = SOLVE_END_STOPPED;
    long_job_end(&job);
    world_free(world);
    outcome.signal = long_job_signal();

    const SolveEnd end = outcome.solution.end;
    if (end == SOLVE_END_MEMORY)
        text_format(outcome.reason, sizeof outcome.reason, "%s (--memory %" PRIu64 ")",
                    solve_end_text(end), mib);
    else if (end == SOLVE_END_STOPPED && !outcome.signal)
        text_format(outcome.reason, sizeof outcome.reason,
                    "the search ran out of time (--seconds %" PRIu64 ")", seconds);
    else
        text_format(outcome.reason, sizeof outcome.reason, "%s", solve_end_text(end));
    return outcome;
}

void solving_add_verdict(const SolveOutcome *outcome, Buffer *out) {
    const Solution *solution = &outcome->solution;
    buffer_add(out, SOLVE_RESULT_NAMES[solution->result]);
    if (solution->result == SOLVE_WINNABLE)
        buffer_printf(out, " in %" PRIu32 " turn%s%s", solution->turns,
                      text_plural(solution->turns),
                      solution->is_shortest ? "" : ", not proved shortest");
    buffer_printf(out, ": %s", outcome->reason);
    if (solution->end >= SOLVE_END_STATES && solution->progress.at_least > 1)
        buffer_printf(out, "; no win takes fewer than %" PRIu32 " turns",
                      solution->progress.at_least);
}

void solving_add_json(const SolveOutcome *outcome, Json *json) {
    const Solution *solution = &outcome->solution;
    json_string(json, "result", SOLVE_RESULT_NAMES[solution->result]);
    if (solution->result == SOLVE_WINNABLE) {
        json_uint(json, "turns", solution->turns);
        json_bool(json, "shortest", solution->is_shortest);
        json_open_array(json, "commands");
        for (uint32_t i = 0; i < solution->turns; i++)
            json_string(json, NULL, solution_command(solution, i).text);
        json_close_array(json);
    }
    if (solution->result != SOLVE_UNWINNABLE)
        json_uint(json, "at_least", solution->progress.at_least);
    json_uint(json, "states", solution->progress.states);
    json_string(json, "reason", outcome->reason);
}
