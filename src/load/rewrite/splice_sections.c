/* Gets sections out of a whole file, and puts changed ones back. */
#include "load/rewrite/sections.h"

#include "load/text/scan.h"

#include <string.h>

/* Decodes a file into `storage`, which is marked as failed if that cannot be done. */
static SectionReader read_file(Span file, Buffer *storage) {
    SectionReader reader = sections_of(span_of(""));
    if (!source_decode(&(Source){.name = "", .text = file}, storage, &reader.rest, &(Report){0}))
        storage->failed = true;
    bool has_grid_heading = false;
    TextSection section;
    for (SectionReader ahead = reader; !has_grid_heading && sections_next(&ahead, &section);)
        has_grid_heading = strcmp(section.name, GRID_SECTION) == 0;
    reader.has_bare_grid = !has_grid_heading;
    return reader;
}

static void add_lines(Span text, Span ending, Buffer *out) {
    while (text.length > 0) {
        buffer_add_span(out, span_cut(&text, '\n'));
        buffer_add_span(out, ending);
    }
}

static Span line_ending_of(Span file) {
    Span ending;
    source_cut_line(&file, &ending);
    return ending.length > 0 ? ending : span_of("\n");
}

void sections_add_lines(Span text, Span file, Buffer *out) {
    add_lines(text, line_ending_of(file), out);
}

static void add_joined(SectionReader reader, const char *name, Buffer *out) {
    bool is_first = true;
    for (TextSection section; sections_next(&reader, &section);) {
        if (strcmp(section.name, name) != 0)
            continue;
        for (Place line; source_next_line(&section.source, &line);) {
            if (!is_first && line.line == section.heading.line)
                line.text = span_skip(line.text, scan_cells(line).length); /* keep its comment */
            buffer_add_span(out, line.text);
            buffer_add_char(out, '\n');
        }
        is_first = false;
    }
}

void sections_get(Span file, const char *name, Buffer *out) {
    Buffer storage = {0};
    add_joined(read_file(file, &storage), name, out);
    out->failed |= storage.failed;
    buffer_free(&storage);
}

static bool has_section(SectionReader reader, const char *name) {
    for (TextSection section; sections_next(&reader, &section);)
        if (strcmp(section.name, name) == 0)
            return true;
    return false;
}

void sections_get_scripts(Span file, Buffer *out) {
    Buffer storage = {0};
    const SectionReader all = read_file(file, &storage);
    SectionReader reader = all;
    for (TextSection section; sections_next(&reader, &section);) {
        if (!section_is_script(&section) ||
            has_section(sections_of(buffer_span(out)), section.name))
            continue;
        buffer_add(out, out->length > 0 ? "\n" : "");
        add_joined(all, section.name, out);
    }
    out->failed |= storage.failed;
    buffer_free(&storage);
}

/* How many lines go before a new section. A script follows the other scripts, so that it can be
 * `like` any of them, and none of those changes by being `like` it. */
static uint32_t place_for_new(SectionReader reader, const char *name) {
    const bool is_script = name[0] != '[';
    uint32_t after_scripts = 0;
    uint32_t before_grid = UINT32_MAX;
    uint32_t end = 0;
    for (TextSection section; strcmp(name, TOP_SECTION) != 0 && sections_next(&reader, &section);) {
        end = section.source.lines_before + section.line_count;
        if (section_is_script(&section))
            after_scripts = end;
        else if (strcmp(section.name, GRID_SECTION) == 0 && section.heading.line > 0)
            before_grid = section.source.lines_before;
    }
    if (is_script && after_scripts > 0)
        return after_scripts;
    return is_script && before_grid < end ? before_grid : end;
}

/* Copies a file from top to bottom, with some lines left out and others put in. */
typedef struct {
    Span rest;
    uint32_t lines_passed;
    Span ending; /* the file's own */
    LineType last_copied;
    Buffer out;
} Copier;

static void pass_lines(Copier *copier, uint32_t until, bool copies) {
    for (; copier->lines_passed < until && copier->rest.length > 0; copier->lines_passed++) {
        Span ending;
        const Span line = source_cut_line(&copier->rest, &ending);
        if (!copies)
            continue;
        buffer_add_span(&copier->out, line);
        buffer_add_span(&copier->out, ending.length > 0 ? ending : copier->ending);
        copier->last_copied = sections_line_type(line);
    }
}

static bool ends_in_comment(Span text) {
    LineType last = LINE_BLANK;
    while (text.length > 0)
        last = sections_line_type(span_cut(&text, '\n'));
    return last == LINE_COMMENT;
}

/* A blank line sets a new section off, and keeps a last comment from joining the next heading. */
static void insert_section(Copier *copier, Span text, bool is_new) {
    Span ahead = copier->rest;
    const bool has_neighbour =
        sections_line_type(source_cut_line(&ahead, &(Span){0})) != LINE_BLANK;
    if (is_new && copier->last_copied != LINE_BLANK)
        buffer_add_span(&copier->out, copier->ending);
    add_lines(text, copier->ending, &copier->out);
    if (has_neighbour && (is_new || ends_in_comment(text)))
        buffer_add_span(&copier->out, copier->ending);
}

void sections_put(Buffer *file, const char *name, Span text) {
    Buffer storage = {0};
    SectionReader reader = read_file(buffer_span(file), &storage);
    Copier copier = {.rest = utf8_skip_mark(buffer_span(file))};
    buffer_add_span(&copier.out, span_between(buffer_text(file), copier.rest.start));
    copier.ending = line_ending_of(copier.rest);

    bool is_put = !has_section(reader, name);
    if (is_put) {
        pass_lines(&copier, place_for_new(reader, name), true);
        insert_section(&copier, text, true);
    }
    for (TextSection section; sections_next(&reader, &section);) {
        if (strcmp(section.name, name) != 0)
            continue;
        pass_lines(&copier, section.source.lines_before, true);
        pass_lines(&copier, section.source.lines_before + section.line_count, false);
        if (!is_put)
            insert_section(&copier, text, false);
        is_put = true;
    }
    buffer_add_span(&copier.out, copier.rest);
    copier.out.failed |= file->failed || storage.failed;
    buffer_free(&storage);
    buffer_free(file);
    *file = copier.out;
}

Buffer *sections_owner(Buffer *files, size_t count, const char *name) {
    Buffer section = {0};
    while (--count > 0) {
        sections_get(buffer_span(&files[count]), name, &section);
        if (section.length > 0)
            break;
    }
    buffer_free(&section);
    return &files[count];
}

void sections_put_scripts(Buffer *files, size_t count, Span text) {
    Buffer wanted = {0}; /* comments at the top of the text go with the section below them */
    Buffer present = {0};
    SectionReader reader = sections_of(text);
    for (TextSection section; sections_next(&reader, &section);) {
        add_lines(section.source.text, span_of("\n"), &wanted);
        if (!section_is_script(&section))
            continue;
        Buffer *file = sections_owner(files, count, section.name);
        buffer_clear(&present);
        sections_get(buffer_span(file), section.name, &present);
        if (!span_same(buffer_span(&present), buffer_span(&wanted)))
            sections_put(file, section.name, buffer_span(&wanted));
        buffer_clear(&wanted);
    }
    files->failed |= wanted.failed;
    buffer_free(&wanted);
    buffer_free(&present);
}

static bool is_script_line(Span file, uint32_t line) {
    Buffer storage = {0};
    bool is_found = false;
    SectionReader reader = read_file(file, &storage);
    for (TextSection section; sections_next(&reader, &section);)
        is_found |= section_is_script(&section) && line > section.heading.line &&
                    line <= section.source.lines_before + section.line_count;
    buffer_free(&storage);
    return is_found;
}

bool sections_blank_script_line(Buffer *file, uint32_t line) {
    Span rest = buffer_span(file);
    if (!is_script_line(rest, line))
        return false;
    for (; line > 1; line--)
        source_cut_line(&rest, &(Span){0});
    const Span text = source_cut_line(&rest, &(Span){0});
    memset(file->bytes + (text.start - file->bytes), ' ', text.length);
    return true;
}

bool sections_check_conflict(Span base, Span theirs, Span ours, Report *report) {
    SectionReader reader = sections_of(theirs);
    for (TextSection their, other; sections_next(&reader, &their);) {
        const Span text = their.source.text;
        if (sections_find(ours, their.name, &other) && !span_same(other.source.text, text) &&
            !(sections_find(base, their.name, &other) && span_same(other.source.text, text)))
            return report_error(
                report, place_of_file(NULL),
                "the text of '%s' has been changed elsewhere; saving again writes over that",
                their.name);
    }
    return true;
}
