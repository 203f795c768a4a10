/* Starts a game of the map being edited, within a server's caps. */
#include "app/editor/edit_host.h"

static bool fits_caps(const EditHost *host, MapFile *map, Report *report) {
    Buffer added = {0};
    Scenario *scenario = map_file_load(map, DEFAULT_SEED, &added, report);
    const bool fits = scenario && host->fits_caps(host->context, scenario, report);
    scenario_free(scenario);
    buffer_free(&added);
    return fits;
}

bool edit_host_start_game(const EditHost *host, MapFile *map, GameSource *source, Report *report) {
    if (!host)
        return game_source_of_map(source, map, report);
    if (!fits_caps(host, map, report))
        return false;
    /* Giving the actors their vars counts as one turn. */
    Work work = {.job_cap = host->caps.turn_cap};
    report_clear(report);
    map->work = &work;
    const bool ok = game_source_of_map(source, map, report);
    map->work = NULL;
    if (ok || !work.is_stopped)
        return ok;
    report_clear(report);
    return report_error(report, place_of_file(NULL),
                        "giving its monsters their vars is past this server's cap on a turn");
}
