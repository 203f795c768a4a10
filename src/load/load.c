/* Chooses a file's format, reads each layer in turn, and makes the Scenario. */
#include "load/load.h"

#include "base/array.h"
#include "load/format/grid_errors.h"
#include "load/format/read_glyph.h"
#include "load/format/read_map.h"
#include "load/format/setting.h"
#include "load/format/shipped.h"
#include "load/import/choose.h"
#include "load/import/import.h"
#include "load/populate.h"

#include <stdlib.h>
#include <string.h>

static bool add_items(Scenario *scenario, const GlyphGrid *glyphs, Report *report) {
    size_t capacity = 0;
    for (Pos pos = {0, 0}; pos.y < glyphs->height; pos.y++) {
        for (pos.x = 0; pos.x < glyphs->width; pos.x++) {
            const char glyph = *glyph_grid_at(glyphs, pos);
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

static bool add_drawn_actors(Populator *populator, const GlyphGrid *glyphs) {
    for (Pos pos = {0, 0}; pos.y < glyphs->height; pos.y++) {
        for (pos.x = 0; pos.x < glyphs->width; pos.x++) {
            const char glyph = *glyph_grid_at(glyphs, pos);
            if (glyph < '@' || glyph == '^' || glyph == '~')
                continue;
            const Placement drawn = {{pos, kind_of_glyph((unsigned char)glyph)},
                                     scenario_place_of(populator->scenario, pos)};
            /* A glyph with no kind has already been reported, where it first appears. */
            if (populator->scenario->rules->kinds[drawn.start.kind] &&
                !populate_place(populator, drawn))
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
static void add_actors(Scenario *scenario, const ScenarioBuilder *builder,
                       const LoadRequest *request) {
    const Report *report = builder->report;
    const size_t errors_before = report->errors;
    const size_t most_errors = errors_before + REPORT_CAPACITY;
    Populator populator;
    const bool drawn = populate_begin(&populator, scenario, builder->report) &&
                       add_drawn_actors(&populator, &builder->glyphs);
    for (size_t i = 0; drawn && i < builder->placement_count && report->errors < most_errors; i++)
        populate_place(&populator, builder->placements[i]);
    for (size_t i = 0; drawn && i < request->spawns.count; i++)
        populate_spawn(&populator, place_of_option("--spawn", request->spawns.items[i]));
    if (report->errors == errors_before && request->additions) {
        /* A map of ours that has something else to do may lack monsters on purpose. */
        const bool has_purpose = builder->origin.grid_line > 0 &&
                                 (builder->goal_is_stated || default_goal(scenario) != GOAL_NONE);
        populate_fill(&populator, !has_purpose, request->additions);
    }
    populate_end(&populator);
}

/* Takes the builder's rules. The result is complete only if there has been no error. */
static Scenario *build(ScenarioBuilder *builder, const LoadRequest *request) {
    Scenario *scenario = calloc(1, sizeof *scenario);
    if (!scenario || !glyph_grid_to_grid(&builder->glyphs, &scenario->grid)) {
        report_no_memory(builder->report);
        return scenario;
    }
    builder_check_goal(builder, &scenario->grid);
    scenario->rules = builder->rules;
    builder->rules = NULL;
    scenario->origin = builder->origin;
    scenario->expectations = builder->expectations;
    builder->expectations = (Buffer){0};
    if (scenario->expectations.failed)
        report_no_memory(builder->report);
    scenario->seed_is_stated = request->seed_is_given || builder->seed_is_stated;
    scenario->seed =
        builder->seed_is_stated && !request->seed_is_given ? builder->seed : request->seed;
    if (add_items(scenario, &builder->glyphs, builder->report))
        add_actors(scenario, builder, request);
    if (!builder->goal_is_stated)
        scenario->rules->goal = default_goal(scenario);
    return scenario;
}

/* Frees the builder. */
static Scenario *finish(ScenarioBuilder *builder, const LoadRequest *request,
                        size_t errors_before) {
    Report *report = builder->report;
    builder_finish_rules(builder);
    for (KindId id = 0; id < KIND_COUNT; id++)
        if (builder->first_seen[id].file && !builder->rules->kinds[id])
            read_glyph_is_unknown(builder->rules, id, builder->first_seen[id], report);
    /* After an error, a grid of ours is still built if that could show more of them. */
    const bool has_more_to_check =
        builder->origin.grid_line > 0 && (builder->goal_is_stated || builder->placement_count > 0);
    Scenario *scenario =
        report->errors == errors_before || has_more_to_check ? build(builder, request) : NULL;
    builder_free(builder);
    if (report->errors == errors_before)
        return scenario;
    scenario_free(scenario);
    return NULL;
}

static ScenarioBuilder *begin(const Source *map, const char *format, Report *report) {
    ScenarioBuilder *builder = builder_new(rulebook_new(), report);
    if (builder) {
        text_copy(builder->origin.file, sizeof builder->origin.file, span_of(map->name));
        builder->origin.format = format;
    }
    return builder;
}

/* Reads an importer's settings and title as our own format's are read, so that they can be written
 * and read back. */
static void read_settings(ScenarioBuilder *builder, const Imported *imported, const char *format) {
    read_map(builder, &(Source){.name = format, .text = buffer_span(&imported->settings)},
             LAYER_RULES);
    char title[TITLE_SIZE];
    text_copy(title, sizeof title, span_of(imported->title));
    Place at = place_of_option(format, title);
    if (scan_peek(&at))
        scan_text(&at, builder->rules->title, TITLE_SIZE, builder->report);
}

/* Warns of each --legend entry that is on no cell, and has those that name a monster checked. */
static void check_given(ScenarioBuilder *builder, const ImportFile *file, const Legend *found) {
    for (size_t i = 0; i < file->given.count; i++) {
        const LegendEntry *given = &file->given.entries[i];
        const KindId kind = kind_of_glyph((uint8_t)given->meaning);
        if (legend_meaning(found, given->symbol) == MEANING_NONE && strcmp(given->symbol, " ") != 0)
            report_warning(builder->report, place_of_file(file->source.name),
                           "--legend names '%s', which is on no cell", given->symbol);
        else if (kind != KIND_NONE && !builder->first_seen[kind].file)
            builder->first_seen[kind] = place_of_file("--legend");
    }
}

static void read_imported(ScenarioBuilder *builder, ImportFile *file, const Dialect *dialect,
                          const LoadRequest *request) {
    Imported imported = {0};
    if (import_read(file, dialect, request->from != NULL, &imported, builder->report)) {
        read_settings(builder, &imported, dialect->name);
        /* The text of the settings is about to be freed, so no Place may point into it. */
        builder->goal_place = place_of_file(request->map.name);
        for (size_t i = 0; i < builder->placement_count; i++)
            builder->placements[i].place = builder->goal_place;
        Origin *origin = &builder->origin;
        text_copy(origin->reading, sizeof origin->reading, buffer_span(&imported.summary));
        origin->level_count = imported.level_count;
        check_given(builder, file, &imported.legend);
        if (request->legend)
            *request->legend = imported.legend;
    }
    builder->glyphs = imported.glyphs;
    buffer_free(&imported.settings);
    buffer_free(&imported.summary);
}

static void read_ours(ScenarioBuilder *builder, const LoadRequest *request) {
    const Place file = place_of_file(request->map.name);
    read_map(builder, &request->map, LAYER_MAP);
    if (request->import.level > 1)
        report_error(builder->report, file,
                     "there is no level %u: in the %s format a file holds one map",
                     (unsigned)request->import.level, OWN_FORMAT);
    if (request->import.walls)
        grid_error_walls_option(OWN_FORMAT, file, builder->report);
}

/* Reads our format with some of its glyphs overridden by --legend. */
static void read_ours_with_legend(ScenarioBuilder *builder, const ImportFile *file,
                                  const LoadRequest *request) {
    Legend given = file->given;
    builder->legend = &given;
    read_ours(builder, request);
    builder->legend = NULL;
    Legend found = {0};
    for (size_t i = 0; i < given.count; i++)
        if (given.entries[i].count > 0)
            legend_set(&found, given.entries[i].symbol, given.entries[i].meaning);
    check_given(builder, file, &found);
    Buffer text = {0};
    legend_write(&found, found.count, &text);
    if (found.count > 0)
        text_format(builder->origin.reading, sizeof builder->origin.reading,
                    "read in the %s format, but with %s", OWN_FORMAT, buffer_text(&text));
    buffer_free(&text);
    if (request->legend)
        *request->legend = found;
}

/* `request` holds decoded text. A NULL dialect is our own format, which is read without any
 * --legend if `file` is NULL too. */
static Scenario *load_as(const Dialect *dialect, ImportFile *file, const LoadRequest *request,
                         Report *report) {
    const size_t errors_before = report->errors;
    ScenarioBuilder *builder = begin(&request->map, dialect ? dialect->name : OWN_FORMAT, report);
    if (!builder)
        return NULL;
    read_map(builder, &SHIPPED_MONSTERS[0], LAYER_BUILT_IN);
    if (dialect)
        read_imported(builder, file, dialect, request);
    else if (file && file->given.count > 0)
        read_ours_with_legend(builder, file, request);
    else
        read_ours(builder, request);
    if (request->rules.name)
        read_map(builder, &request->rules, LAYER_RULES);
    for (size_t i = 0; i < request->sets.count; i++)
        setting_read_dotted(builder, place_of_option("--set", request->sets.items[i]));
    for (size_t i = 0; i < request->places.count; i++)
        read_placement(builder, place_of_option("--place", request->places.items[i]));
    return finish(builder, request, errors_before);
}

/* Whether an error is on a line of the map, and not in an option or a rules file. */
static bool has_error_in(const Report *report, const Source *map) {
    char name[FILE_NAME_SIZE];
    text_copy(name, sizeof name, span_of(map->name));
    for (const Problem *problem = report->problems; problem < report->problems + report->kept;
         problem++)
        if (problem->severity == SEVERITY_ERROR && problem->line > 0 &&
            strcmp(problem->file, name) == 0)
            return true;
    return false;
}

/* Tries our own format first. --legend has no say in the choice, so that it changes only the
 * meanings that it names. */
static Scenario *load_by_content(ImportFile *file, const LoadRequest *request, Report *report) {
    const size_t noted = request->additions ? request->additions->length : 0;
    Scenario *scenario = load_as(NULL, NULL, request, report);
    const Dialect *dialect = !scenario && has_error_in(report, &request->map)
                                 ? choose_by_content(file)
                                 : choose_despite_validity(file, report);
    if (!dialect && file->given.count == 0)
        return scenario;
    scenario_free(scenario);
    report_clear(report);
    if (request->additions && request->additions->length > noted)
        buffer_clear(request->additions);
    return load_as(dialect, file, request, report);
}

static Scenario *load_file(ImportFile *file, const LoadRequest *request, Report *report) {
    if (request->from && text_same_ignoring_case(request->from, OWN_FORMAT))
        return load_as(NULL, file, request, report);
    if (request->from && !dialect_by_name(request->from)) {
        report_error(report, place_of_option("--from", request->from), "unknown format '%s'",
                     request->from);
        return NULL;
    }
    if (choose_refuses_tiled_map(&request->map, report))
        return NULL;
    const Dialect *dialect = request->from ? choose_variant(file, dialect_by_name(request->from))
                                           : choose_by_extension(file);
    return dialect ? load_as(dialect, file, request, report)
                   : load_by_content(file, request, report);
}

static Scenario *load_decoded(const LoadRequest *request, Report *report) {
    if (request->legend)
        request->legend->count = 0;
    ImportFile *file = import_file_new(&request->map, request->import, report);
    Scenario *scenario = file ? load_file(file, request, report) : NULL;
    import_file_free(file);
    return scenario;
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
    ScenarioBuilder *builder = begin(source, OWN_FORMAT, report);
    if (!builder)
        return NULL;
    read_map(builder, source, LAYER_MAP);
    return finish(builder, &(LoadRequest){.seed = 1}, errors_before);
}
