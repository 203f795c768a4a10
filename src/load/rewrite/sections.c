/* Divides the text of a map or a rules file into its sections. */
#include "load/rewrite/sections.h"

#include "load/format/glyph_grid.h"
#include "load/text/scan.h"
#include "world/scenario.h"

#include <string.h>

LineType sections_line_type(Span text) {
    Place at = {.text = text};
    if (scan_peek(&at))
        return LINE_FILLED;
    return scan_rest(&at).length > 0 ? LINE_COMMENT : LINE_BLANK;
}

/* `at` is just after the opening bracket. */
static void name_heading(Place at, char name[WORD_SIZE]) {
    Word word;
    const char *found = OTHER_SECTION;
    if (scan_keyword(&at, "map")) {
        found = GRID_SECTION;
    } else if (scan_keyword(&at, "place")) {
        found = PLACE_SECTION;
    } else if (scan_keyword(&at, "ability")) {
        found = scan_word(&at, &word) && word.text[1] ? word.text : found;
    } else if (scan_keyword(&at, "player")) {
        found = "@";
    } else if (scan_keyword(&at, "monster")) {
        const KindId kind =
            scan_keyword(&at, "player") ? KIND_PLAYER : kind_of_glyph(scan_next(&at));
        if (kind != KIND_NONE) {
            text_format(word.text, sizeof word.text, "%c", kind_glyph(kind));
            found = word.text;
        }
    }
    text_copy(name, WORD_SIZE, span_of(found));
}

/* Whether a line is the first row of a grid that has no heading. `# some words` is a comment. */
static bool begins_bare_grid(Place at, const char *section) {
    const uint32_t first = scan_next(&at);
    const Span rest = scan_rest(&at);
    if (strcmp(section, GRID_SECTION) == 0 ||
        (first == '#' && span_starts_with(rest, " ") && !span_contains(rest, '#')))
        return false;
    return glyph_is_scenery(first) || (first == '@' && strcmp(section, PLACE_SECTION) != 0);
}

SectionReader sections_of(Span text) {
    return (SectionReader){.rest = {.name = "", .text = text}};
}

bool sections_next(SectionReader *reader, TextSection *section) {
    source_skip_blank(&reader->rest);
    *section = (TextSection){.name = TOP_SECTION, .source = reader->rest};
    const uint32_t start = reader->rest.lines_before;
    Source ahead = reader->rest;
    Source end = ahead;                 /* after the last line that is not blank */
    Source end_before_comments = ahead; /* the same, before the comments that are being passed */
    for (Place line; source_next_line(&ahead, &line);) {
        const LineType type = sections_line_type(line.text);
        Place at = line;
        const bool is_heading = scan_sign(&at, "[");
        const bool is_row =
            type == LINE_FILLED && reader->has_bare_grid && begins_bare_grid(line, section->name);
        if ((is_heading || is_row) && end_before_comments.lines_before > start) {
            end = end_before_comments;
            break;
        }
        if (is_heading) {
            section->heading = line;
            name_heading(at, section->name);
        } else if (is_row) {
            text_copy(section->name, WORD_SIZE, span_of(GRID_SECTION));
        }
        end = type == LINE_BLANK ? end : ahead;
        end_before_comments = type == LINE_COMMENT ? end_before_comments : end;
    }
    section->source.text = span_between(section->source.text.start, end.text.start);
    section->line_count = end.lines_before - start;
    reader->rest = end;
    return section->line_count > 0;
}

bool sections_find(Span text, const char *name, TextSection *section) {
    for (SectionReader reader = sections_of(text); sections_next(&reader, section);)
        if (strcmp(section->name, name) == 0)
            return true;
    return false;
}

bool section_is_script(const TextSection *section) {
    return section->name[0] != '[';
}

KindId section_kind(const TextSection *section) {
    return section->name[1] ? KIND_NONE : kind_of_glyph((unsigned char)section->name[0]);
}

Span sections_trim(Span text) {
    while (text.length > 0 && span_end(text)[-1] == '\n')
        text.length--;
    return text;
}
