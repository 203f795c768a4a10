/* The maps that guests can name: uploads and shipped ones. */
#include "app/host/host_maps.h"

#include "analysis/lint.h"
#include "app/disk/disk.h"
#include "app/disk/tree.h"
#include "app/host/host_log.h"
#include "app/store/daily_name.h"
#include "app/store/scores.h"
#include "base/int.h"
#include "descent/descent.h"
#include "load/format/shipped.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Path map_path(const Host *host, const MapName *name) {
    return host_path(host, "maps/%s.map", name->text);
}

static Path owner_path(const Host *host, const MapName *name) {
    return host_path(host, "owners/%s", name->text);
}

void host_maps_list(const Host *host, Listing *listing) {
    const Path folder = host_path(host, "maps");
    files_list(&folder, BY_NAME, listing);
    size_t kept = 0;
    for (size_t i = 0; i < listing->count; i++) {
        MapName name;
        if (map_name_parse(&name, text_file_name(listing->paths[i])) &&
            strcmp(map_path(host, &name).text, listing->paths[i]) == 0)
            listing->paths[kept++] = listing->paths[i];
        else
            free(listing->paths[i]);
    }
    listing->count = kept;
}

bool host_maps_exists(const Host *host, const MapName *name) {
    return files_exists(map_path(host, name).text) || shipped_find(name->text);
}

PlayerId host_maps_owner(const Host *host, const MapName *name) {
    char line[WORD_SIZE];
    files_read_line(owner_path(host, name).text, line, sizeof line);
    return player_id_read(span_of(line));
}

/* An upload comes first, so that a map shipped later cannot hide it. */
bool host_maps_open(const Host *host, const MapName *name, MapFile *file, Report *report) {
    const Path path = map_path(host, name);
    *file = (MapFile){0};
    if (files_exists(path.text)) {
        file->options.import.ignores_name = true;
        path_format(&file->path, "%s.map", name->text);
        return files_read(path.text, SOURCE_MAX_MIB, &file->bytes, report);
    }
    if (shipped_find(name->text))
        return map_file_open_shipped(file, name->text, report);
    return report_error(report, place_of_file(NULL), "there is no map called %s; 'maps' lists them",
                        name->text);
}

size_t host_maps_count_owned(const Host *host, PlayerId id) {
    Listing maps = {0};
    size_t count = 0;
    host_maps_list(host, &maps);
    for (size_t i = 0; i < maps.count; i++) {
        MapName name;
        count += map_name_parse(&name, text_file_name(maps.paths[i])) &&
                 host_maps_owner(host, &name) == id;
    }
    listing_free(&maps);
    return count;
}

bool host_maps_may_store(const Host *host, PlayerId id, const MapName *name, Report *report) {
    const uint32_t most = host->caps.of[CAP_UPLOADS];
    const bool exists = files_exists(map_path(host, name).text);
    if (exists && host_maps_owner(host, name) == id)
        return true;
    if (exists || shipped_find(name->text) || strcmp(name->text, DESCENT_NAME) == 0 ||
        daily_of_name(name->text).day)
        return report_error(report, place_of_file(NULL),
                            "the map %s is not yours to overwrite; choose another name",
                            name->text);
    if (host_maps_count_owned(host, id) < most)
        return true;
    report_error(report, place_of_file(NULL),
                 "you are at this server's cap of %" PRIu32 " map%s for each player", most,
                 text_plural(most));
    return report_fix(report, "upload over one of yours, or 'remove NAME' first");
}

bool host_maps_fits_caps(const Host *host, const Scenario *scenario, Report *report) {
    const Caps *caps = &host->caps;
    const Place file = place_of_file(scenario->origin.file);
    const Grid *grid = &scenario->grid;
    const size_t monsters = scenario->start_count - scenario_has_player(scenario);
    if ((uint32_t)int_max(grid->width, grid->height) > caps->of[CAP_MAP_SIDE])
        return report_error(report, file,
                            "it is %" PRId32 "x%" PRId32 ", past this server's cap of %" PRIu32
                            " cells a side",
                            grid->width, grid->height, caps->of[CAP_MAP_SIDE]);
    return monsters <= caps->of[CAP_MONSTERS] ||
           report_error(report, file, "it has %zu monsters, past this server's cap of %" PRIu32,
                        monsters, caps->of[CAP_MONSTERS]);
}

static bool convert(const Host *host, const Scenario *scenario, Buffer *text, Report *report) {
    const uint32_t most = host->caps.of[CAP_MAP_KIB];
    buffer_clear(text);
    map_file_write_ours(scenario, false, text);
    if (text->failed)
        return report_no_memory(report);
    return text->length <= (size_t)most << 10 ||
           report_error(report, place_of_file(scenario->origin.file),
                        "in our format it is past this server's cap of %" PRIu32 " KiB", most);
}

Scenario *host_maps_check(const Host *host, const MapName *name, const MapWords *words,
                          Buffer *text, Report *report) {
    MapFile file = {.options = {.from = words->from, .import = words->import}};
    file.options.import.ignores_name = true;
    path_format(&file.path, "%s.map", name->text);
    buffer_add_span(&file.bytes, buffer_span(text));
    Scenario *scenario =
        file.bytes.failed ? NULL : map_file_load(&file, DEFAULT_SEED, NULL, report);
    if (file.bytes.failed)
        report_no_memory(report);
    map_file_close(&file);
    if (scenario && host_maps_fits_caps(host, scenario, report) &&
        lint_scenario(scenario, report) &&
        (!map_words_are_given(words) || convert(host, scenario, text, report)))
        return scenario;
    scenario_free(scenario);
    return NULL;
}

/* The owner is written first, so that a crash cannot leave a map that its player may not remove. */
static bool write_map_files(const Host *host, PlayerId id, const MapName *name, Span text,
                            Report *report) {
    const Path owner = owner_path(host, name);
    const Path map = map_path(host, name);
    char line[WORD_SIZE];
    snprintf(line, sizeof line, "%s\n", player_id_text(id).text);
    if (!host_store(&owner, span_of(line), "the map", report))
        return false;
    if (host_store(&map, text, "the map", report))
        return true;
    if (!files_exists(map.text))
        disk_remove(owner.text);
    return false;
}

bool host_maps_store(const Host *host, PlayerId id, const MapName *name, Span text,
                     Report *report) {
    if (!host_lock(host, report))
        return false;
    const bool ok = host_maps_may_store(host, id, name, report) &&
                    write_map_files(host, id, name, text, report);
    host_unlock(host);
    return ok;
}

Path host_maps_hill_folder(const Host *host, const MapName *name, PlayerId owner) {
    return host_path(host, HILLS_FOLDER "/%s.%s", name->text,
                     owner == NO_PLAYER ? "host" : player_id_text(owner).text);
}

static bool remove_map_files(const Host *host, PlayerId id, const MapName *name, Report *report) {
    const Path map = map_path(host, name);
    if (!files_exists(map.text) || host_maps_owner(host, name) != id)
        return report_error(report, place_of_file(NULL), "you have no map called %s", name->text);
    const DataFolder data = data_folder_at(host->folder.text);
    if (!scores_remove(&data, "map", name->text, report))
        return false;
    if (!disk_remove(map.text))
        return report_error(report, place_of_file(NULL), "the map cannot be removed: %s",
                            strerror(errno));
    disk_remove(owner_path(host, name).text); /* without its map, it claims nothing */
    const Path hill = host_maps_hill_folder(host, name, id);
    files_remove_tree(&hill);
    host_log(host, "remove-map", "%s", name->text);
    return true;
}

bool host_maps_remove(const Host *host, PlayerId id, const MapName *name, Report *report) {
    if (!host_lock(host, report))
        return false;
    const bool ok = remove_map_files(host, id, name, report);
    host_unlock(host);
    return ok;
}

bool host_maps_remove_all(const Host *host, PlayerId id, Report *report) {
    Listing maps = {0};
    host_maps_list(host, &maps);
    bool ok = listing_is_whole(&maps, report);
    for (size_t i = 0; ok && i < maps.count; i++) {
        MapName name;
        if (map_name_parse(&name, text_file_name(maps.paths[i])) &&
            host_maps_owner(host, &name) == id)
            ok = remove_map_files(host, id, &name, report);
    }
    listing_free(&maps);
    return ok;
}
