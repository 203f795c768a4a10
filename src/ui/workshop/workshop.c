/* The rule editor's state: the text that is opened, and what is wrong with it. */
#include "ui/workshop/workshop.h"

#include "load/format/keep_line.h"
#include "load/rewrite/rule_sheet.h"
#include "load/rewrite/sections.h"
#include "load/text/scan.h"

#include <string.h>

/* The end of the first rule line, which is the likeliest to be changed; or of a new one's name. */
static size_t first_cursor(Span text, bool is_new) {
    for (Span rest = text; rest.length > 0;) {
        Place line = {.text = span_cut(&rest, '\n')};
        if (is_new ? scan_key(&line, "name") : keep_line_is_rule(line))
            return (size_t)(line.text.start - text.start) +
                   scan_cells((Place){.text = line.text}).length;
    }
    return text.length;
}

bool workshop_rebase(Workshop *workshop, const WorkshopGame *game) {
    workshop->tried_version = 0;
    buffer_clear(&workshop->opened_text);
    if (!rule_preview_start(&workshop->preview, game))
        return false;
    rule_sheet_add_text(rule_preview_sheet(&workshop->preview), game->play->timeline->world->rules,
                        workshop->kind, &workshop->opened_text);
    return !workshop->opened_text.failed;
}

/* The text that the map's file gives the kind. If it gives none, that is a new monster's. */
static void find_stored_text(Workshop *workshop, const Rulebook *rules, Span stored) {
    Rulebook *as_stored = rule_sheet_compile(stored, span_of(""), rules, &(Report){0});
    rule_sheet_add_text(stored, as_stored ? as_stored : rules, workshop->kind,
                        &workshop->stored_text);
    rulebook_free(as_stored);
}

bool workshop_open(Workshop *workshop, const WorkshopGame *game, KindId kind) {
    const Rulebook *rules = game->play->timeline->world->rules;
    workshop->kind = kind;
    find_stored_text(workshop, rules, game->stored);
    if (!workshop_rebase(workshop, game) || workshop->stored_text.failed ||
        !text_area_start(&workshop->area, buffer_span(&workshop->opened_text)))
        return false;
    text_area_move(&workshop->area,
                   first_cursor(text_area_text(&workshop->area), !rules->kinds[kind]));
    return true;
}

void workshop_free(Workshop *workshop) {
    rule_preview_free(&workshop->preview);
    text_area_free(&workshop->area);
    buffer_free(&workshop->opened_text);
    buffer_free(&workshop->stored_text);
}

bool workshop_text_is(const Workshop *workshop, Span text) {
    return span_same(sections_trim(text_area_text(&workshop->area)), sections_trim(text));
}

bool workshop_is_changed(const Workshop *workshop) {
    return !workshop_text_is(workshop, buffer_span(&workshop->opened_text));
}

void workshop_try_text(Workshop *workshop) {
    if (workshop->tried_version == workshop->area.content.version + 1)
        return;
    workshop->tried_version = workshop->area.content.version + 1;
    rule_preview_try(&workshop->preview, text_area_text(&workshop->area));
}

static size_t offset_of(const Workshop *workshop, const Problem *problem) {
    return strcmp(problem->file, EDITED_TEXT_NAME) == 0 && problem->line > 0
               ? text_area_offset(&workshop->area, problem->line, problem->column)
               : SIZE_MAX;
}

const Problem *workshop_problem(const Workshop *workshop, size_t *offset) {
    const Report *report = &workshop->preview.report;
    const Span text = text_area_text(&workshop->area);
    uint32_t cursor_line = 1;
    for (size_t at = 0; at < workshop->area.cursor; at++)
        cursor_line += text.start[at] == '\n';
    const Problem *chosen = report->errors ? report_first_error(report) : report->problems;
    for (size_t i = report->kept; i-- > 0;) {
        const Problem *problem = &report->problems[i];
        if (problem->line == cursor_line && problem->severity == chosen->severity &&
            offset_of(workshop, problem) != SIZE_MAX)
            chosen = problem;
    }
    *offset = report->kept > 0 ? offset_of(workshop, chosen) : SIZE_MAX;
    return report->kept > 0 ? chosen : NULL;
}
