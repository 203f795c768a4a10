/* Reads the map's own file into a builder, in our format or a dialect, with any --legend. */
#include "load/map_layer.h"

#include "load/format/grid_errors.h"
#include "load/format/read_map.h"
#include "load/import/import.h"
#include "load/text/scan.h"

#include <string.h>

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
    const Legend *changes = file->options.changes;
    for (size_t i = 0; i < file->given.count; i++) {
        const LegendEntry *given = &file->given.entries[i];
        const KindId kind = kind_of_glyph((uint8_t)given->meaning);
        const bool is_typed = !(changes && legend_meaning(changes, given->symbol));
        if (is_typed && legend_meaning(found, given->symbol) == MEANING_NONE &&
            strcmp(given->symbol, " ") != 0)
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

void map_layer_read(ScenarioBuilder *builder, ImportFile *file, const Dialect *dialect,
                    const LoadRequest *request) {
    if (dialect)
        read_imported(builder, file, dialect, request);
    else if (file && file->given.count > 0)
        read_ours_with_legend(builder, file, request);
    else
        read_ours(builder, request);
}
