/* Sorts the lines of a file in our own format into sections, and hands each to its reader. */
#include "load/format/read_map.h"

#include "base/array.h"
#include "base/suggest.h"
#include "load/format/expect_lines.h"
#include "load/format/keep_line.h"
#include "load/format/read_grid.h"
#include "load/format/read_setting.h"
#include "load/format/setting.h"
#include "load/format/shipped.h"
#include "load/text/read_glyph.h"
#include "turn/command.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ERRORS = 1000 }; /* a file this wrong is not a map: stop reading */

typedef enum {
    SECTION_MAP,
    SECTION_PLAYER,
    SECTION_MONSTER,
    SECTION_PLACE,
    SECTION_EXPECT,
    SECTION_ABILITY,
    SECTION_BROKEN, /* its heading had an error, so its lines are skipped */
    SECTION_TOP,
} Section;

static const char *const SECTION_NAMES[] = {"map",   "player", "monster",
                                            "place", "expect", "ability"};

typedef struct {
    ScenarioBuilder *builder;
    Source rest; /* the lines below the one being read */
    Layer layer;
    bool has_map_section;
    Section section;
    ScriptId kind;      /* or the ability */
    bool kind_is_fresh; /* no line of its section has been read */
    Rows rows;
} MapReader;

bool read_placement(ScenarioBuilder *builder, Place at) {
    Report *report = builder->report;
    scan_peek(&at);
    Placement placement = {.place = at};
    placement.start.kind = read_glyph(&at, report);
    if (placement.start.kind == KIND_NONE)
        return false;
    if (!scan_equals(&at))
        return scan_expected(&at, "'=' and a cell, as in h=3,4", report);
    return scan_cell(&at, &placement.start.pos, report) && scan_end(&at, report) &&
           builder_add_placement(builder, placement);
}

static bool open_kind(MapReader *reader, Section section, Place *at) {
    ScenarioBuilder *builder = reader->builder;
    scan_peek(at);
    const Place glyph = *at;
    reader->kind = section == SECTION_PLAYER ? KIND_PLAYER : read_glyph(at, builder->report);
    if (reader->kind == KIND_NONE)
        return false;
    if (reader->layer == LAYER_MAP)
        builder->origin.kind_lines[reader->kind] = at->line;
    else if (reader->layer == LAYER_RULES)
        builder->overridden[reader->kind] = glyph;
    reader->kind_is_fresh = true;
    const KindSet bit = kind_bit(reader->kind);
    if (reader->layer == LAYER_BUILT_IN) {
        if (section == SECTION_MONSTER && !strchr(FIRST_BUILT_INS, kind_glyph(reader->kind)))
            builder->later_built_ins |= bit;
    } else if (builder->later_built_ins & bit) {
        builder->later_built_ins &= ~bit;
        free(builder->rules->kinds[reader->kind]);
        builder->rules->kinds[reader->kind] = NULL;
        builder->scripts[reader->kind] = (ScriptText){0};
    }
    return rulebook_define(builder->rules, reader->kind) || report_no_memory(builder->report);
}

static bool section_has_rule_line(Source rest) {
    for (Place line; source_next_filled_line(&rest, &line) && scan_peek(&line) != '[';)
        if (keep_line_is_rule(line))
            return true;
    return false;
}

/* A section with rule lines is the map's own ability, and takes nothing from a built-in one of the
 * same name. So adding a built-in ability changes no older map, and a written map reads back. */
static bool open_ability(MapReader *reader, Place *at) {
    const Rulebook *rules = reader->builder->rules;
    Report *report = reader->builder->report;
    Word name;
    if (!scan_name(at, &name, "a name for the ability", report))
        return false;
    if (strlen(name.text) == 1 || command_of_word(name.text) != COMMAND_NONE ||
        strcmp(name.text, "player") == 0 || strcmp(name.text, "none") == 0)
        return report_error(
            report, name.place,
            "'%s' could be taken for a command or a glyph, so no ability can have that name",
            name.text);
    reader->kind = rulebook_find_ability(rules, name.text);
    if (reader->kind != KIND_NONE)
        return true;
    reader->kind = builder_add_ability(reader->builder, name.text, name.place);
    if (reader->kind != KIND_NONE && !section_has_rule_line(reader->rest))
        read_built_in(reader->builder, reader->kind, shipped_ability(name.text));
    return reader->kind != KIND_NONE;
}

static Section read_heading(MapReader *reader, Place at) {
    Report *report = reader->builder->report;
    Word name;
    scan_word(&at, &name);
    Section section = SECTION_MAP;
    while (section < SECTION_BROKEN && strcmp(name.text, SECTION_NAMES[section]) != 0)
        section++;
    if (section == SECTION_BROKEN) {
        Suggestion suggestion = suggest_start(name.text);
        for (size_t i = 0; i < COUNT_OF(SECTION_NAMES); i++)
            suggest_offer(&suggestion, SECTION_NAMES[i]);
        report_error(report, name.place, "unknown section '%s'", name.text);
        suggest_fix(&suggestion, report);
        return SECTION_BROKEN;
    }
    if ((section == SECTION_MAP || section == SECTION_EXPECT) && reader->layer != LAYER_MAP) {
        report_error(report, name.place, "a rules file cannot hold %s",
                     section == SECTION_MAP ? "a grid" : "expectations");
        return SECTION_BROKEN;
    }
    if ((section == SECTION_PLAYER || section == SECTION_MONSTER) &&
        !open_kind(reader, section, &at))
        return SECTION_BROKEN;
    if (section == SECTION_ABILITY && !open_ability(reader, &at))
        return SECTION_BROKEN;
    if (scan_sign(&at, "]") || scan_expected(&at, "']'", report))
        scan_end(&at, report);
    return section;
}

/* Reports a line that starts with a misspelling of `when`, `otherwise` or `param`. */
static bool refuse_near_keyword(ScenarioBuilder *builder, const Kind *kind, Place at) {
    Word word;
    scan_word(&at, &word);
    if (setting_find(word.text) || kind_find_param(kind, word.text) != NO_INDEX ||
        kind_find_var(kind, word.text) != NO_INDEX || kind_find_let(kind, word.text) != NO_INDEX)
        return false;
    Suggestion suggestion = suggest_start(word.text);
    suggest_offer(&suggestion, "when");
    suggest_offer(&suggestion, "otherwise");
    suggest_offer(&suggestion, "param");
    if (strcmp(word.text, "if") == 0 || strcmp(word.text, "else") == 0)
        suggestion.best = word.text[0] == 'i' ? "when" : "otherwise";
    if (!suggestion.best)
        return false;
    report_error(builder->report, word.place, "a line cannot start with '%s'", word.text);
    return !suggest_fix(&suggestion, builder->report);
}

static void read_like(MapReader *reader, Place at) {
    ScenarioBuilder *builder = reader->builder;
    char name[NAME_SIZE];
    scan_peek(&at);
    const Place start = at;
    if (!reader->kind_is_fresh) {
        report_error(builder->report, start, "'like' must be the first line of its section");
    } else if (scan_text(&at, name, sizeof name, builder->report)) {
        const Kind *model =
            rulebook_find(builder->rules, name, builder->copies, start, builder->report);
        builder->copies |= kind_bit(reader->kind);
        if (model)
            builder_copy_kind(builder, reader->kind, kind_of_glyph((unsigned char)model->glyph));
    }
}

static void read_kind_line(MapReader *reader, Place at) {
    ScenarioBuilder *builder = reader->builder;
    Kind *kind = builder->rules->kinds[reader->kind];
    Place ahead = at;
    if (keep_line(builder, reader->kind, at))
        return;
    if (scan_keyword(&at, "param")) {
        setting_read_param(builder, reader->kind, at);
    } else if (reader->section != SECTION_ABILITY && kind_find_param(kind, "like") == NO_INDEX &&
               scan_key(&ahead, "like")) {
        read_like(reader, ahead);
    } else if (!refuse_near_keyword(builder, kind, at)) {
        setting_read(builder, reader->kind, at);
    }
}

void read_built_in(ScenarioBuilder *builder, ScriptId id, Source paragraph) {
    MapReader reader = {.builder = builder,
                        .section = script_is_ability(id) ? SECTION_ABILITY : SECTION_MONSTER,
                        .kind = id};
    const uint32_t layer = builder->layer;
    builder->layer = BUILT_IN_LAYER;
    for (Place line; source_next_filled_line(&paragraph, &line);)
        if (scan_peek(&line) && scan_peek(&line) != '[')
            read_kind_line(&reader, line);
    builder->layer = layer;
}

void read_section_line(ScenarioBuilder *builder, KindId id, bool is_first, Place at) {
    MapReader reader = {builder, .section = SECTION_MONSTER, .kind = id, .kind_is_fresh = is_first};
    read_kind_line(&reader, at);
}

/* Tells a setting, even one with a typo such as `spike damage = 3`, from a row or a title such as
 * "Level 1: the pit". */
static bool is_setting(Place at) {
    Word key;
    if (!scan_word(&at, &key))
        return false;
    const Setting *setting = setting_scan_key(&at, &key);
    if ((setting && !setting->of_kind && !setting->is_new) ||
        (scan_peek(&at) == ':' && setting_is_near(key.text)))
        return true;
    scan_word(&at, &key);
    return scan_peek(&at) == '=';
}

static bool is_misplaced_rule(Place at) {
    return keep_line_is_rule(at) && span_contains(scan_rest(&at), ':');
}

/* Whether the grid is to be found without a [map] line. */
static bool is_bare(const MapReader *reader) {
    return reader->layer == LAYER_MAP && !reader->has_map_section;
}

static bool has_letter_of_no_monster(const ScenarioBuilder *builder, Span rest) {
    while (rest.length > 0) {
        const KindId id = kind_of_glyph(scan_take(&rest));
        if (id != KIND_NONE && !builder_knows(builder, id))
            return true;
    }
    return false;
}

/* `# words` is a comment wherever it can be neither a row nor the title of a bare grid. */
static bool is_hash_comment(const MapReader *reader, Place at) {
    if (reader->section == SECTION_MAP || !scan_sign(&at, "#"))
        return false;
    if (!is_bare(reader))
        return text_is_letter(scan_peek(&at)) || scan_peek(&at) >= ASCII_COUNT;
    return reader->section != SECTION_TOP && span_starts_with(scan_rest(&at), " ") &&
           !span_contains(scan_rest(&at), '#') &&
           has_letter_of_no_monster(reader->builder, scan_rest(&at));
}

/* No line of a section starts with terrain or an item, and only one of [place] with the player. */
static bool starts_bare_grid(const MapReader *reader, uint32_t first) {
    return is_bare(reader) &&
           (glyph_is_scenery(first) || (first == '@' && reader->section != SECTION_PLACE));
}

/* With no [map] heading, a faulty line that has no `:` or `=` may be the grid's first row. */
static void read_script_line(MapReader *reader, Place at) {
    ScenarioBuilder *builder = reader->builder;
    const Span text = scan_rest(&at);
    if (builder->forgives_scripts &&
        (!is_bare(reader) || span_contains(text, ':') || span_contains(text, '='))) {
        Report *report = builder->report;
        Report ignored = {0};
        builder->report = &ignored;
        read_kind_line(reader, at);
        builder->report = report;
    } else {
        read_kind_line(reader, at);
    }
    reader->kind_is_fresh = false;
}

static void read_line(MapReader *reader, Place line) {
    Place at = line;
    const uint32_t first = scan_peek(&at);
    const bool bare = is_bare(reader);
    if (!first || is_hash_comment(reader, at))
        return;
    if (starts_bare_grid(reader, first))
        reader->section = SECTION_MAP;
    if (scan_sign(&at, "[")) {
        reader->section = read_heading(reader, at);
        if (reader->section == SECTION_EXPECT)
            expect_keep_line(&reader->builder->expectations, line);
    } else if (reader->section == SECTION_EXPECT) {
        expect_keep_line(&reader->builder->expectations, line);
    } else if (reader->section == SECTION_BROKEN) {
        return;
    } else if (reader->section == SECTION_PLACE) {
        read_placement(reader->builder, at);
    } else if (reader->section == SECTION_PLAYER || reader->section == SECTION_MONSTER ||
               reader->section == SECTION_ABILITY) {
        read_script_line(reader, at);
    } else if (is_misplaced_rule(at)) {
        report_error(reader->builder->report, at, "this rule line belongs to no monster");
        report_fix(reader->builder->report, "put it under [monster G] or [player]");
    } else if (is_setting(at) || !(bare || reader->section == SECTION_MAP)) {
        setting_read(reader->builder, KIND_NONE, at);
    } else {
        rows_add(&reader->rows, line, reader->builder->report);
    }
}

static bool has_map_section(Source rest) {
    if (!span_contains(rest.text, '[') && !span_contains(rest.text, '\xEF') &&
        !span_contains(rest.text, '\xE3'))
        return false; /* no bracket, plain or full-width */
    for (Place line; source_next_filled_line(&rest, &line);)
        if (scan_sign(&line, "[") && scan_keyword(&line, "map"))
            return true;
    return false;
}

void read_map(ScenarioBuilder *builder, const Source *source, Layer layer) {
    MapReader reader = {
        .builder = builder, .rest = *source, .layer = layer, .section = SECTION_TOP};
    builder->layer++;
    reader.has_map_section = has_map_section(*source);
    reader.rows.is_bare = is_bare(&reader);
    const size_t errors_before = builder->report->errors;
    for (Place line; builder->report->errors < MOST_ERRORS && !reader.rows.too_many &&
                     source_next_filled_line(&reader.rest, &line);)
        read_line(&reader, line);
    /* A grid that is missing after an error was most likely under the heading that had it. */
    if (layer == LAYER_MAP && (reader.rows.count > 0 || builder->report->errors == errors_before))
        read_grid(builder, &reader.rows, source->name);
    rows_free(&reader.rows);
}
