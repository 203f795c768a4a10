/* Checks a draft, finds its par and publishes it. */
#include "app/studio/publish.h"

#include "app/host/host_cost.h"
#include "app/host/host_log.h"
#include "load/rewrite/amend.h"
#include "turn/turn.h"

#include <inttypes.h>

/* The solver's arrays double as they grow, so it needs room beyond what it keeps. */
enum { SOLVER_SHARE_OF_MEMORY = 4 };

size_t publish_solver_bytes(const Host *host) {
    const uint64_t bytes = ((uint64_t)host->caps.of[CAP_MEMORY_MIB] << 20) / SOLVER_SHARE_OF_MEMORY;
    return bytes < SIZE_MAX ? (size_t)bytes : SIZE_MAX;
}

static void set_number(Publication *publication, const char *key, uint64_t number) {
    char value[WORD_SIZE];
    text_format(value, sizeof value, "%" PRIu64, number);
    amend_top_key(&publication->text, key, span_of(value));
}

/* A par holds for one seed, so a map that states none is given the one that was searched. */
static void set_par(Publication *publication, const Scenario *scenario, uint32_t turns) {
    publication->has_par = true;
    set_number(publication, "par", turns);
    if (!scenario->seed_is_stated)
        set_number(publication, "seed", scenario->seed);
    text_format(publication->verdict, sizeof publication->verdict,
                "Par is %" PRIu32 " turn%s: no win is shorter.%s", turns, text_plural(turns),
                scenario->seed_is_stated ? "" : " Everyone will play it with the same dice.");
}

static void explain_lack_of_par(Publication *publication, const Solution *solution,
                                const Work *work) {
    char *verdict = publication->verdict;
    const size_t size = sizeof publication->verdict;
    const char *cause =
        work->excess != WORK_WITHIN_CAPS    ? "the search reached this server's cap on work"
        : solution->end == SOLVE_END_MEMORY ? "the search reached this server's cap on memory"
                                            : solve_end_text(solution->end);
    if (solution->result == SOLVE_UNWINNABLE)
        text_format(verdict, size, "It has no par, as it cannot be won: %s.", cause);
    else if (solution->result == SOLVE_WINNABLE && solution->turns == 0)
        text_format(verdict, size, "It has no par, as it is won before the first turn.");
    else if (solution->result == SOLVE_WINNABLE)
        text_format(verdict, size,
                    "No par was found: %s. It can be won in %" PRIu32
                    " turns, and perhaps in fewer.",
                    cause, solution->turns);
    else
        text_format(verdict, size,
                    "No par was found: %s. No win takes under %" PRIu32
                    " turns, and there may be none.",
                    cause, solution->progress.at_least);
}

/* The map is searched as it will be played, with any actors that are added for that. */
static bool find_par(const MapName *name, SolveBudget budget, Publication *publication,
                     Report *report) {
    MapFile file = {.options.import.ignores_name = true, .bytes = publication->text};
    Buffer added = {0};
    path_format(&file.path, "%s.map", name->text);
    Scenario *scenario = map_file_load(&file, DEFAULT_SEED, &added, &(Report){0});
    World *world = scenario ? turn_first_with_work(scenario, budget.work) : NULL;
    const bool ok = world || work_is_stopped(budget.work) || report_no_memory(report);
    Solution solution = world ? solve(world, budget) : (Solution){.end = SOLVE_END_STOPPED};
    if (world && solution.result == SOLVE_WINNABLE && solution.is_shortest && solution.turns > 0)
        set_par(publication, scenario, solution.turns);
    else
        explain_lack_of_par(publication, &solution, budget.work);
    solution_free(&solution);
    world_free(world);
    scenario_free(scenario);
    buffer_free(&added);
    return ok;
}

static bool fits_file_cap(const Host *host, const Buffer *text, Report *report) {
    const uint32_t most = host->caps.of[CAP_MAP_KIB];
    if (text->failed)
        return report_no_memory(report);
    return text->length <= (size_t)most << 10 ||
           report_error(report, place_of_file(NULL),
                        "the map is past this server's cap of %" PRIu32 " KiB", most);
}

bool publish_prepare(const Host *host, const MapName *name, SolveBudget budget,
                     Publication *publication, Report *report) {
    Scenario *scenario =
        fits_file_cap(host, &publication->text, report)
            ? host_maps_check(host, name, &(MapWords){0}, &publication->text, report)
            : NULL;
    if (scenario)
        host_cost_check(host, scenario, report);
    bool ok = scenario && report->errors == 0;
    if (ok && scenario->rules->par) /* it may be that of the map which this was copied from */
        amend_top_key(&publication->text, "par", span_of(""));
    if (ok && scenario->rules->seats.count > 0)
        text_format(publication->verdict, sizeof publication->verdict,
                    "It has no par, as it is a contest, and each answer makes another game.");
    else if (ok)
        ok = find_par(name, budget, publication, report);
    scenario_free(scenario);
    return ok && fits_file_cap(host, &publication->text, report);
}

bool publish_store(const Guest *guest, const MapName *name, const Publication *publication,
                   Report *report) {
    if (!host_maps_store(&guest->host, guest->account.id, name, buffer_span(&publication->text),
                         report))
        return false;
    host_log(&guest->host, "publish", "%s, %zu bytes", name->text, publication->text.length);
    return true;
}
