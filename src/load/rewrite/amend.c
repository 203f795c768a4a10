/* Changes what a file says by touching as few of its lines as will do. */
#include "load/rewrite/amend.h"

#include "load/format/keep_line.h"
#include "load/format/setting.h"
#include "load/rewrite/sections.h"
#include "load/write/write_map.h"

#include <string.h>

/* These have a space in them so that no name can be the same. */
#define RULE_LINES "rule lines"
#define TRIGGERS "trigger lines"
#define HEADING "the heading"

/* Its text is empty for a comment or a blank line. */
static Word key_of(Span line) {
    Place at = {.text = line};
    Word key = {.text = ""};
    if (scan_sign(&at, "["))
        return (Word){.text = HEADING};
    if (keep_line_is_rule(at))
        return (Word){.text = RULE_LINES};
    if (!scan_word(&at, &key))
        return key;
    const bool is_followed_by_word = text_is_letter(scan_peek(&at));
    if (is_followed_by_word && strcmp(key.text, "on") == 0)
        return (Word){.text = TRIGGERS};
    if (is_followed_by_word && (strcmp(key.text, "param") == 0 || strcmp(key.text, "var") == 0 ||
                                strcmp(key.text, "let") == 0))
        scan_word(&at, &key);
    const Setting *setting = setting_scan_key(&at, &key);
    if (setting)
        text_copy(key.text, sizeof key.text, span_of(setting->name));
    return key;
}

static bool has_key(Span line, const char *key) {
    return strcmp(key_of(line).text, key) == 0;
}

static bool is_group(const char *key) {
    return strcmp(key, RULE_LINES) == 0 || strcmp(key, TRIGGERS) == 0;
}

/* Replaces `out` with the lines that have a key. */
static Span lines_of(Span section, const char *key, Buffer *out) {
    buffer_clear(out);
    while (section.length > 0) {
        const Span line = span_cut(&section, '\n');
        if (has_key(line, key))
            buffer_printf(out, "%.*s\n", (int)line.length, line.start);
    }
    return buffer_span(out);
}

/* A line's comment with the blanks before it, or else nothing. */
static Span comment_of(Span line) {
    size_t at = 1;
    while (at < line.length && !(line.start[at] == ';' && strchr(" \t", line.start[at - 1])))
        at++;
    while (at < line.length && at > 0 && strchr(" \t", line.start[at - 1]))
        at--;
    return span_skip(line, at);
}

/* Where a key's lines go in a section that lacks them: rule lines and triggers at the end, and any
 * other after the last key that stands above those. */
static const char *place_for_new(Span section, const char *key) {
    const char *place = section.start;
    for (Span rest = section; rest.length > 0 && !is_group(key);) {
        const Word found = key_of(span_cut(&rest, '\n'));
        if (is_group(found.text))
            break;
        place = found.text[0] ? rest.start : place;
    }
    return is_group(key) ? span_end(section) : place;
}

/* Puts `lines` in the place of those that have the key. The comments on those are kept. */
static void set_lines(Buffer *section, const char *key, Span lines) {
    const Span old = buffer_span(section);
    Buffer out = {.failed = section->failed};
    bool is_found = false;
    for (Span rest = old; rest.length > 0;) {
        const Span line = span_cut(&rest, '\n');
        if (!has_key(line, key)) {
            buffer_printf(&out, "%.*s\n", (int)line.length, line.start);
            continue;
        }
        const Span comment = comment_of(line);
        const bool takes_new_line = !is_found && !is_group(key) && lines.length > 0;
        if (takes_new_line)
            buffer_add_span(&out, span_cut(&lines, '\n'));
        if (takes_new_line || comment.length > 0)
            buffer_printf(&out, "%.*s\n", (int)comment.length, comment.start);
        buffer_add_span(&out, is_found ? span_of("") : lines);
        is_found = true;
    }
    if (!is_found) {
        const char *place = place_for_new(old, key);
        buffer_clear(&out);
        buffer_add_span(&out, span_between(old.start, place));
        buffer_add_span(&out, lines);
        buffer_add_span(&out, span_between(place, span_end(old)));
    }
    buffer_free(section);
    *section = out;
}

/* `before` and `after` are sections as write_rules gives them. Returns whether they differ. */
static bool amend_section(Buffer *section, Span before, Span after) {
    Buffer was = {0};
    Buffer now = {0};
    bool differs = false;
    const Span both[] = {after, before};
    for (size_t i = 0; i < 2; i++) {
        for (Span rest = both[i]; rest.length > 0;) {
            const Word key = key_of(span_cut(&rest, '\n'));
            if (strcmp(key.text, HEADING) == 0 ||
                span_same(lines_of(before, key.text, &was), lines_of(after, key.text, &now)))
                continue;
            /* An inherited `about` cannot be taken away, and does not bear on play. */
            if (strcmp(key.text, "about") == 0 && now.length == 0 &&
                lines_of(buffer_span(section), key.text, &was).length == 0)
                continue;
            differs = true;
            set_lines(section, key.text, buffer_span(&now));
        }
    }
    section->failed |= was.failed || now.failed;
    buffer_free(&was);
    buffer_free(&now);
    return differs;
}

static Span find_written(Span written, const char *name) {
    TextSection section;
    return sections_find(written, name, &section) ? section.source.text : span_of("");
}

static bool amend_in_file(Buffer *files, size_t count, Span before, const TextSection *after) {
    if (span_same(before, after->source.text))
        return false;
    Buffer *file = count > 0 ? sections_owner(files, count, after->name) : NULL;
    Buffer section = {0};
    if (file)
        sections_get(buffer_span(file), after->name, &section);
    if (section.length == 0 && after->heading.line > 0)
        buffer_printf(&section, "%.*s\n", (int)after->heading.text.length,
                      after->heading.text.start);
    const bool differs = amend_section(&section, before, after->source.text);
    if (file && differs)
        sections_put(file, after->name, buffer_span(&section));
    if (file)
        file->failed |= section.failed;
    buffer_free(&section);
    return differs;
}

bool amend_files(Buffer *files, size_t count, const Rulebook *before, const Rulebook *after) {
    Buffer was = {0};
    Buffer now = {0};
    write_rules(before, ALL_KINDS, &was);
    write_rules(after, ALL_KINDS, &now);
    bool differs = false;
    SectionReader reader = sections_of(buffer_span(&now));
    for (TextSection section; sections_next(&reader, &section);)
        differs |=
            amend_in_file(files, count, find_written(buffer_span(&was), section.name), &section);
    if (count > 0)
        files->failed |= was.failed || now.failed;
    buffer_free(&was);
    buffer_free(&now);
    return differs;
}

void amend_with_inherited(Buffer *section, Span paragraph) {
    Buffer lines = {0};
    const bool is_copy = lines_of(buffer_span(section), "like", &lines).length > 0;
    const bool has_rule_lines = lines_of(buffer_span(section), RULE_LINES, &lines).length > 0;
    for (Span rest = paragraph; rest.length > 0 && !is_copy;) {
        const Word key = key_of(span_cut(&rest, '\n'));
        const bool is_dropped = has_rule_lines && strcmp(key.text, "about") == 0;
        if (key.text[0] && !is_dropped &&
            lines_of(buffer_span(section), key.text, &lines).length == 0)
            set_lines(section, key.text, lines_of(paragraph, key.text, &lines));
    }
    section->failed |= lines.failed;
    buffer_free(&lines);
}

void amend_without_inherited(Buffer *section, Span opened, Span own) {
    Buffer was = {0};
    Buffer now = {0};
    for (Span rest = opened; rest.length > 0;) {
        const Word key = key_of(span_cut(&rest, '\n'));
        if (key.text[0] && lines_of(own, key.text, &was).length == 0 &&
            span_same(lines_of(opened, key.text, &was),
                      lines_of(buffer_span(section), key.text, &now)))
            set_lines(section, key.text, span_of(""));
    }
    section->failed |= was.failed || now.failed;
    buffer_free(&was);
    buffer_free(&now);
}

void amend_heading(Buffer *section, Span heading, Buffer *old) {
    Span rest = buffer_span(section);
    Span line = span_of("");
    while (rest.length > 0 && !has_key(line, HEADING))
        line = span_cut(&rest, '\n');
    const bool is_found = has_key(line, HEADING);
    Buffer out = {.failed = section->failed};
    if (is_found)
        buffer_add_span(&out, span_between(buffer_text(section), line.start));
    if (is_found && old)
        buffer_add_span(old, span_between(line.start, rest.start));
    buffer_add_span(&out, heading);
    buffer_add_span(&out, is_found ? rest : buffer_span(section));
    buffer_free(section);
    *section = out;
}

void amend_top_key(Buffer *file, const char *key, Span value) {
    Buffer section = {0};
    Buffer line = {0};
    if (value.length > 0)
        buffer_printf(&line, "%s = %.*s\n", key, (int)value.length, value.start);
    sections_get(buffer_span(file), TOP_SECTION, &section);
    set_lines(&section, key, buffer_span(&line));
    sections_put(file, TOP_SECTION, buffer_span(&section));
    file->failed |= section.failed || line.failed;
    buffer_free(&section);
    buffer_free(&line);
}
