/* Chooses a file's format, lays each layer over the last, and makes the Scenario. */
#include "load/load.h"

#include "base/array.h"
#include "load/populate.h"
#include "load/read_glyph.h"
#include "load/read_map.h"

#include "load/setting.h"
#include "load/shipped.h"

#include <stdlib.h>

static bool add_items(Scenario *scenario, const Sketch *sketch, Report *report) {
    size_t capacity = 0;
    for (Pos pos = {0, 0}; pos.y < sketch->height; pos.y++) {
        for (pos.x = 0; pos.x < sketch->width; pos.x++) {
            const char glyph = *sketch_at(sketch, pos);
            if (glyph != GLYPH_GEM && glyph != GLYPH_POTION)
                continue;
            Item *items =
                array_reserve(scenario->items, &capacity, scenario->item_count + 1, sizeof *items);
            if (!items)
                return report_no_memory(report);
            scenario->items = items;
            items[scenario->item_count++] = (Item){pos_pack(pos), glyph};
        }
    }
    return true;
}

static bool add_drawn_actors(Populace *populace, const Sketch *sketch) {
    for (Pos pos = {0, 0}; pos.y < sketch->height; pos.y++) {
        for (pos.x = 0; pos.x < sketch->width; pos.x++) {
            const char glyph = *sketch_at(sketch, pos);
            if (glyph < '@' || glyph == '^' || glyph == '~')
                continue;
            const Placement drawn = {{pos, kind_of_glyph((unsigned char)glyph)},
                                     scenario_place_of(populace->scenario, pos)};
            /* A glyph with no kind has had its error, at the first of them. */
            if (populace->scenario->rules->kinds[drawn.start.kind] &&
                !populate_place(populace, drawn))
                return false;
        }
    }
    return true;
}

static Goal default_goal(const Scenario *scenario) {
    if (grid_count(&scenario->grid, TERRAIN_EXIT) > 0)
        return GOAL_EXIT;
    if (scenario_count_gems(scenario) > 0)
        return GOAL_GEMS;
    return scenario->rules->enemies[KIND_PLAYER] & scenario_kinds(scenario) ? GOAL_SLAY : GOAL_NONE;
}

/* Goes on after a bad placement or spawn, for as long as the report has room. */
static void add_actors(Scenario *scenario, const Draft *draft, const LoadRequest *request) {
    const Report *report = draft->report;
    const size_t errors_before = report->errors;
    const size_t most_errors = errors_before + REPORT_CAPACITY;
    Populace populace;
    const bool drawn = populate_begin(&populace, scenario, draft->report) &&
                       add_drawn_actors(&populace, &draft->sketch);
    for (size_t i = 0; drawn && i < draft->placement_count && report->errors < most_errors; i++)
        populate_place(&populace, draft->placements[i]);
    for (size_t i = 0; drawn && i < request->spawns.count; i++)
        populate_spawn(&populace, place_of_option("--spawn", request->spawns.items[i]));
    if (report->errors == errors_before && request->additions) {
        /* A map of ours that has something else to do may lack monsters on purpose. */
        const bool has_purpose = draft->origin.grid_line > 0 &&
                                 (draft->goal_is_stated || default_goal(scenario) != GOAL_NONE);
        populate_fill(&populace, !has_purpose, request->additions);
    }
    populate_end(&populace);
}

/* Takes the draft's rules. The result is whole only if there has been no error. */
static Scenario *build(Draft *draft, const LoadRequest *request) {
    Scenario *scenario = calloc(1, sizeof *scenario);
    if (!scenario || !sketch_to_grid(&draft->sketch, &scenario->grid)) {
        report_no_memory(draft->report);
        return scenario;
    }
    draft_check_goal(draft, &scenario->grid);
    scenario->rules = draft->rules;
    draft->rules = NULL;
    scenario->origin = draft->origin;
    scenario->expectations = draft->expectations;
    draft->expectations = (Buffer){0};
    if (scenario->expectations.failed)
        report_no_memory(draft->report);
    scenario->seed_is_stated = request->seed_is_given || draft->seed_is_stated;
    scenario->seed = draft->seed_is_stated && !request->seed_is_given ? draft->seed : request->seed;
    if (add_items(scenario, &draft->sketch, draft->report))
        add_actors(scenario, draft, request);
    if (!draft->goal_is_stated)
        scenario->rules->goal = default_goal(scenario);
    return scenario;
}

/* Frees the draft. */
static Scenario *finish(Draft *draft, const LoadRequest *request, size_t errors_before) {
    Report *report = draft->report;
    draft_finish_rules(draft);
    for (KindId id = 0; id < KIND_COUNT; id++)
        if (draft->first_seen[id].file && !draft->rules->kinds[id])
            read_glyph_is_unknown(draft->rules, id, draft->first_seen[id], report);
    /* After an error, a grid of ours is still built if that could show more of them. */
    const bool has_more_to_check =
        draft->origin.grid_line > 0 && (draft->goal_is_stated || draft->placement_count > 0);
    Scenario *scenario =
        report->errors == errors_before || has_more_to_check ? build(draft, request) : NULL;
    draft_free(draft);
    if (report->errors == errors_before)
        return scenario;
    scenario_free(scenario);
    return NULL;
}

static Draft *begin(const Source *map, const char *format, Report *report) {
    Draft *draft = draft_new(rulebook_new(), report);
    if (draft) {
        text_copy(draft->origin.file, sizeof draft->origin.file, span_of(map->name));
        draft->origin.format = format;
    }
    return draft;
}

static void read_imported(Draft *draft, const Importer *importer, const LoadRequest *request) {
    Imported imported = {0};
    if (importer->read(&request->map, &request->import, &imported, draft->report)) {
        if (imported.settings.failed)
            report_no_memory(draft->report);
        read_map(draft, &(Source){.name = importer->name, .text = buffer_span(&imported.settings)},
                 LAYER_RULES);
        /* Read as any title is, so that it can be written and read back. */
        char title[TITLE_SIZE];
        text_copy(title, sizeof title, span_of(imported.title));
        Place at = place_of_option(importer->name, title);
        if (scan_peek(&at))
            scan_text(&at, draft->rules->title, TITLE_SIZE, draft->report);
        /* The text of the settings is about to go. */
        draft->goal_place = place_of_file(request->map.name);
        for (size_t i = 0; i < draft->placement_count; i++)
            draft->placements[i].place = draft->goal_place;
    }
    draft->sketch = imported.sketch;
    buffer_free(&imported.settings);
}

static void refuse_unused_options(const Importer *importer, const LoadRequest *request,
                                  Report *report) {
    const Place file = place_of_file(request->map.name);
    const char *format = importer ? importer->name : OWN_FORMAT;
    if (request->import.level > 1 && !(importer && importer->has_levels))
        report_error(report, file, "there is no level %u: in the %s format a file holds one map",
                     (unsigned)request->import.level, format);
    if (request->import.walls && !(importer && importer->has_walls))
        report_error(report, file, "--walls is for matrices, and this was read in the %s format",
                     format);
}

/* `request` holds decoded text. A NULL importer is our own format. */
static Scenario *load_as(const Importer *importer, const LoadRequest *request, Report *report) {
    const size_t errors_before = report->errors;
    Draft *draft = begin(&request->map, importer ? importer->name : OWN_FORMAT, report);
    if (!draft)
        return NULL;
    read_map(draft, &SHIPPED_MONSTERS[0], LAYER_BUILT_IN);
    if (importer)
        read_imported(draft, importer, request);
    else
        read_map(draft, &request->map, LAYER_MAP);
    refuse_unused_options(importer, request, report);
    if (request->rules.name)
        read_map(draft, &request->rules, LAYER_RULES);
    for (size_t i = 0; i < request->sets.count; i++)
        setting_read_dotted(draft, place_of_option("--set", request->sets.items[i]));
    for (size_t i = 0; i < request->places.count; i++)
        read_placement(draft, place_of_option("--place", request->places.items[i]));
    return finish(draft, request, errors_before);
}

static Scenario *load_decoded(const LoadRequest *request, Report *report) {
    if (request->from && text_same_ignoring_case(request->from, OWN_FORMAT))
        return load_as(NULL, request, report);
    const Importer *importer =
        request->from ? import_by_name(request->from) : import_by_extension(&request->map);
    if (importer)
        return load_as(importer, request, report);
    if (request->from) {
        report_error(report, place_of_option("--from", request->from), "unknown format '%s'",
                     request->from);
        return NULL;
    }
    Scenario *scenario = load_as(NULL, request, report);
    importer = scenario ? NULL : import_by_content(&request->map);
    if (!importer)
        return scenario;
    report_clear(report);
    return load_as(importer, request, report);
}

Scenario *load_scenario(const LoadRequest *request, Report *report) {
    LoadRequest decoded = *request;
    Buffer map = {0};
    Buffer rules = {0};
    Scenario *scenario = NULL;
    if (source_decode(&request->map, &map, &decoded.map, report) &&
        (!request->rules.name || source_decode(&request->rules, &rules, &decoded.rules, report)))
        scenario = load_decoded(&decoded, report);
    buffer_free(&map);
    buffer_free(&rules);
    return scenario;
}

Scenario *load_written_map(const Source *source, Report *report) {
    const size_t errors_before = report->errors;
    Draft *draft = begin(source, OWN_FORMAT, report);
    if (!draft)
        return NULL;
    read_map(draft, source, LAYER_MAP);
    return finish(draft, &(LoadRequest){.seed = 1}, errors_before);
}
