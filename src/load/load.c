/* Chooses a file's format, reads each layer in turn, and makes the Scenario. */
#include "load/load.h"

#include "base/array.h"
#include "load/answer/allowed.h"
#include "load/answer/answer.h"
#include "load/answer/check_seats.h"
#include "load/format/built_in_abilities.h"
#include "load/format/read_map.h"
#include "load/rules/compile.h"
#include "load/text/read_glyph.h"

#include "load/format/read_setting.h"
#include "load/format/shipped.h"
#include "load/import/choose.h"
#include "load/map_layer.h"
#include "load/populate.h"
#include "rules/cast.h"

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
            const Kind *kind = populator->scenario->rules->kinds[drawn.start.kind];
            /* A glyph hides its cell. That is floor, but under a swimmer it is water. */
            if (kind && kind->travel == TRAVEL_SWIM)
                grid_set(&populator->scenario->grid, pos, TERRAIN_WATER);
            /* A glyph with no kind has already been reported, where it first appears. */
            if (kind && !populate_place(populator, drawn))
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

static void warn_of_absent_kinds(const ScenarioBuilder *builder, const Scenario *scenario) {
    const KindSet present = cast_of(scenario);
    for (KindId id = 0; id < KIND_COUNT; id++) {
        if (!builder->overridden[id].file || ((present | scenario->origin.models) & kind_bit(id)))
            continue;
        const char glyph = kind_glyph(id);
        const char other_case = (char)(glyph ^ ('a' - 'A'));
        report_warning(builder->report, builder->overridden[id],
                       "'%c' is on no cell, so this changes nothing", glyph);
        if (id != KIND_PLAYER && (present & kind_bit(kind_of_glyph((unsigned char)other_case))))
            report_fix(builder->report, "did you mean '%c'?", other_case);
    }
}

/* Frees the builder. */
static Scenario *finish(ScenarioBuilder *builder, const LoadRequest *request,
                        const SeatedAnswers *answers, size_t errors_before) {
    Report *report = builder->report;
    compile_rules(builder, NULL);
    if (report->errors == errors_before)
        answers_check_actions(answers, builder);
    allowed_check_words(builder);
    for (KindId id = 0; id < KIND_COUNT; id++)
        if (builder->first_seen[id].file && !builder->rules->kinds[id])
            read_glyph_is_unknown(builder->rules, id, builder->first_seen[id], report);
    /* After an error, a grid of ours is still built if that could show more of them. */
    const bool has_more_to_check =
        builder->origin.grid_line > 0 && (builder->goal_is_stated || builder->placement_count > 0);
    Scenario *scenario =
        report->errors == errors_before || has_more_to_check ? build(builder, request) : NULL;
    if (scenario && report->errors == errors_before && builder->entry_place.file)
        seats_check(scenario, builder->entry_place, report);
    if (scenario && report->errors == errors_before && request->warns_of_absent_kinds)
        warn_of_absent_kinds(builder, scenario);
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

/* Answers are read before --set, so that it can change their params. But they need to know of any
 * --set that changes the seats. */
static void read_answers(ScenarioBuilder *builder, const LoadRequest *request,
                         SeatedAnswers *answers) {
    for (size_t i = 0; request->answer_count > 0 && i < request->sets.count; i++) {
        const Place setting = place_of_option("--set", request->sets.items[i]);
        Place ahead = setting;
        if (scan_key(&ahead, "entry") || scan_key(&ahead, "allow"))
            setting_read_dotted(builder, setting);
    }
    answers_read(answers, builder, request->answers, request->answer_count);
}

/* The arguments are as for map_layer_read. */
static Scenario *load_as(const Dialect *dialect, ImportFile *file, const LoadRequest *request,
                         Report *report) {
    const size_t errors_before = report->errors;
    ScenarioBuilder *builder = begin(&request->map, dialect ? dialect->name : OWN_FORMAT, report);
    if (!builder)
        return NULL;
    read_map(builder, &SHIPPED_MONSTERS[0], LAYER_BUILT_IN);
    map_layer_read(builder, file, dialect, request);
    if (request->rules.name)
        read_map(builder, &request->rules, LAYER_RULES);
    for (size_t i = 0; i < request->more_rule_count; i++)
        read_map(builder, &request->more_rules[i], LAYER_RULES);
    SeatedAnswers answers = {0};
    read_answers(builder, request, &answers);
    built_in_abilities_add(builder);
    for (size_t i = 0; i < request->sets.count; i++) {
        setting_read_dotted(builder, place_of_option("--set", request->sets.items[i]));
        built_in_abilities_add(builder);
    }
    for (size_t i = 0; i < request->places.count; i++)
        read_placement(builder, place_of_option("--place", request->places.items[i]));
    Scenario *scenario = finish(builder, request, &answers, errors_before);
    answers_free(&answers);
    return scenario;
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
    const size_t count = request->more_rule_count;
    LoadRequest decoded = *request;
    Buffer map = {0};
    Buffer rules = {0};
    Buffer *more_text = calloc(count + 1, sizeof *more_text);
    Source *more = calloc(count + 1, sizeof *more);
    decoded.more_rules = more;
    if (!more_text || !more)
        report_no_memory(report);
    bool ok =
        more_text && more && source_decode(&request->map, &map, &decoded.map, report) &&
        (!request->rules.name || source_decode(&request->rules, &rules, &decoded.rules, report));
    for (size_t i = 0; ok && i < count; i++)
        ok = source_decode(&request->more_rules[i], &more_text[i], &more[i], report);
    Scenario *scenario = ok ? load_decoded(&decoded, report) : NULL;
    for (size_t i = 0; more_text && i < count; i++)
        buffer_free(&more_text[i]);
    free(more_text);
    free(more);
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
    built_in_abilities_add(builder);
    /* Its seats were checked when it was first loaded, and it may lack kinds that have no actor. */
    builder->entry_place = builder->allow_place = (Place){0};
    return finish(builder, &(LoadRequest){.seed = 1}, &(SeatedAnswers){0}, errors_before);
}
