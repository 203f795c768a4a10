/* Makes a game's rule sheet, and compiles edited text in it. */
#include "load/rewrite/rule_sheet.h"

#include "load/format/built_in_abilities.h"
#include "load/format/read_map.h"
#include "load/format/setting.h"
#include "load/format/shipped.h"
#include "load/rewrite/amend.h"
#include "load/rewrite/sections.h"
#include "load/rules/compile.h"
#include "load/write/write_map.h"
#include "load/write/write_settings.h"

#include <string.h>

/* Amending a kind also changes those that are `like` it, which the next round then amends. */
enum { MOST_ROUNDS = 4 };

static void refuse_top(TextSection section, Report *report) {
    for (Place line; source_next_line(&section.source, &line);) {
        if (scan_peek(&line)) {
            report_error(report, line, "this line belongs to no monster");
            report_fix(report, "put it under a heading such as [monster x]");
            return;
        }
    }
}

/* Only scripts can be edited, and each of them once. */
static bool check_sections(Span text, Report *report) {
    const size_t errors_before = report->errors;
    SectionReader reader = sections_of(text);
    reader.rest.name = EDITED_TEXT_NAME;
    for (TextSection section, first; sections_next(&reader, &section);) {
        if (section.heading.line == 0)
            refuse_top(section, report);
        else if (!section_is_script(&section))
            report_error(report, section.heading,
                         "a heading here is [monster G], [player] or [ability NAME]");
        else if (sections_find(text, section.name, &first) &&
                 first.heading.line != section.heading.line)
            report_error(report, section.heading, "'%s' already has a section above", section.name);
    }
    return report->errors == errors_before;
}

static void read_section(ScenarioBuilder *builder, TextSection section, const char *name) {
    section.source.name = name;
    read_map(builder, &section.source, LAYER_RULES);
}

static void read_sections(ScenarioBuilder *builder, Span sheet, Span text) {
    TextSection section;
    TextSection other;
    for (SectionReader reader = sections_of(sheet); sections_next(&reader, &section);) {
        if (sections_find(text, section.name, &other))
            read_section(builder, other, EDITED_TEXT_NAME);
        else
            read_section(builder, section, "the map");
    }
    for (SectionReader reader = sections_of(text); sections_next(&reader, &section);)
        if (!sections_find(sheet, section.name, &other))
            read_section(builder, section, EDITED_TEXT_NAME);
}

/* The why panel goes on naming the file and the lines that an unedited script came from. */
static void keep_origins(Rulebook *rules, const Rulebook *old_rules, Span text) {
    for (ScriptId id = 0; id < SCRIPT_COUNT; id++) {
        Kind *script = rules->kinds[id];
        if (!script)
            continue;
        const bool is_ability = script_is_ability(id);
        const Kind *old =
            old_rules->kinds[is_ability ? rulebook_find_ability(old_rules, script->name) : id];
        if (!old || old->rule_count != script->rule_count ||
            old->trigger_count != script->trigger_count ||
            sections_find(text, is_ability ? script->name : (char[]){script->glyph, '\0'},
                          &(TextSection){0}))
            continue;
        memcpy(script->rules_file, old->rules_file, sizeof script->rules_file);
        for (int32_t i = 0; i < script->rule_count; i++)
            script->rules[i].line = old->rules[i].line;
        for (int32_t i = 0; i < script->trigger_count; i++)
            script->triggers[i].line = old->triggers[i].line;
    }
}

Rulebook *rule_sheet_compile(Span sheet, Span text, const Rulebook *rules, Report *report) {
    const size_t errors_before = report->errors;
    Buffer keys = {0};
    write_settings(rules, KIND_NONE, &keys);
    ScenarioBuilder *builder = check_sections(text, report)
                                   ? builder_new(keys.failed ? NULL : rulebook_new(), report)
                                   : NULL;
    Rulebook *compiled = NULL;
    if (builder) {
        read_map(builder, &SHIPPED_MONSTERS[0], LAYER_BUILT_IN);
        read_map(builder, &(Source){.name = "the map", .text = buffer_span(&keys)}, LAYER_RULES);
        read_sections(builder, sheet, text);
        built_in_abilities_add(builder);
        compile_rules(builder, NULL);
    }
    if (builder && report->errors == errors_before) {
        compiled = builder->rules;
        builder->rules = NULL;
        keep_origins(compiled, rules, text);
    }
    builder_free(builder);
    buffer_free(&keys);
    return compiled;
}

/* False if the sheet could not be brought to give the rules. */
static bool amend_until_true(Buffer *sheet, const Rulebook *rules) {
    for (int round = 0; round < MOST_ROUNDS; round++) {
        Report report = {0};
        Rulebook *given = rule_sheet_compile(buffer_span(sheet), span_of(""), rules, &report);
        sheet->failed |= report_lacks_memory(&report);
        if (!given)
            return false;
        const bool differs = amend_files(sheet, 1, given, rules);
        rulebook_free(given);
        if (!differs)
            return true;
    }
    return false;
}

/* If the map's words cannot be made true, the sheet starts from nothing. Failing that too, as when
 * the goal names a monster that only the map defines, every script is written out in full. */
void rule_sheet_make(Span map, const Rulebook *rules, Buffer *sheet) {
    buffer_clear(sheet);
    sections_get_scripts(map, sheet);
    if (amend_until_true(sheet, rules))
        return;
    buffer_clear(sheet);
    if (amend_until_true(sheet, rules))
        return;
    Buffer written = {0};
    write_rules(rules, ALL_KINDS, &written);
    buffer_clear(sheet);
    sections_get_scripts(buffer_span(&written), sheet);
    sheet->failed |= written.failed;
    buffer_free(&written);
}

/* The monster that a built-in ability spawns has no section, and takes whichever letter is free. So
 * its text is written out in full, with a section that holds the ability to that letter. */
static void add_spawned_monster(Span sheet, const Rulebook *rules, const char *glyph, Buffer *out) {
    Buffer text = {0};
    write_rules(rules, ALL_KINDS, &text);
    sections_get(buffer_span(&text), glyph, out);
    for (ScriptId id = FIRST_ABILITY; id < SCRIPT_COUNT && rules->kinds[id]; id++) {
        if (rules->kinds[id]->glyph != glyph[0])
            continue;
        buffer_clear(&text);
        sections_get(sheet, rules->kinds[id]->name, &text);
        if (text.length == 0)
            buffer_printf(&text, "[ability %s]\n", rules->kinds[id]->name);
        buffer_printf(out, "\n%sglyph = %s\n", buffer_text(&text), glyph);
    }
    out->failed |= text.failed;
    buffer_free(&text);
}

void rule_sheet_add_text(Span sheet, const Rulebook *rules, KindId id, Buffer *out) {
    const Kind *kind = rules->kinds[id];
    const char glyph[] = {kind_glyph(id), '\0'};
    char heading[WORD_SIZE];
    text_format(heading, sizeof heading, id == KIND_PLAYER ? "[player]" : "[monster %s]", glyph);
    if (!kind) {
        buffer_printf(out, "%s\nname = monster\nhp = 50\ndamage = 10\notherwise: chase path\n",
                      heading);
        return;
    }
    const Span paragraph = shipped_paragraph(&SHIPPED_MONSTERS[0], heading).text;
    Buffer section = {0};
    sections_get(sheet, glyph, &section);
    if (section.length == 0 && paragraph.length == 0 && id != KIND_PLAYER)
        add_spawned_monster(sheet, rules, glyph, &section);
    else if (section.length == 0)
        buffer_printf(&section, "%s\n", heading);
    if (strchr(FIRST_BUILT_INS, glyph[0]) || !sections_find(sheet, glyph, &(TextSection){0}))
        amend_with_inherited(&section, paragraph);
    buffer_add_span(out, buffer_span(&section));
    for (int32_t i = 0; i < kind->ability_count; i++) {
        buffer_clear(&section);
        sections_get(sheet, rulebook_ability(rules, kind, i)->name, &section);
        buffer_printf(out, "%s%s", section.length > 0 ? "\n" : "", buffer_text(&section));
    }
    out->failed |= section.failed;
    buffer_free(&section);
}

KindId rule_sheet_subject(Span text) {
    SectionReader reader = sections_of(text);
    for (TextSection section; sections_next(&reader, &section);)
        if (section_kind(&section) != KIND_NONE)
            return section_kind(&section);
    return KIND_NONE;
}
