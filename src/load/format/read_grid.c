/* Reads the rows of a map file into the builder's GlyphGrid. */
#include "load/format/read_grid.h"

#include "base/array.h"
#include "load/format/grid_errors.h"
#include "load/text/scan.h"
#include "load/text/source.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_PROSE_LINES = 16, PROSE_SAMPLE = 1024 };
/* Fewer monsters than this in a line are not taken for a word, nor fewer unknown glyphs for a
 * sentence that mentions '#' or '@'. */
enum { LEAST_WORD = 4, LEAST_UNKNOWN = 6 };

void rows_add(Rows *rows, Place line, Report *report) {
    if (rows->too_many)
        return;
    rows->too_many = rows->count == GRID_MAX_SIDE + MOST_PROSE_LINES;
    if (rows->too_many) {
        grid_error_too_large("grid", "tall", rows->lines[0], report);
        return;
    }
    Place *lines = array_reserve(rows->lines, &rows->capacity, rows->count + 1, sizeof *lines);
    if (!lines) {
        rows->too_many = !report_no_memory(report);
        return;
    }
    rows->lines = lines;
    lines[rows->count++] = line;
}

void rows_free(Rows *rows) {
    free(rows->lines);
    *rows = (Rows){0};
}

static bool is_ground(uint32_t glyph) {
    return glyph == ' ' || glyph_is_scenery(glyph);
}

/* The entry that --legend has for a character, or NULL. */
static LegendEntry *find_override(const ScenarioBuilder *builder, uint32_t glyph) {
    if (!builder->legend)
        return NULL;
    char symbol[UTF8_MAX_BYTES + 1] = "";
    utf8_encode(glyph, symbol);
    return legend_find(builder->legend, symbol);
}

/* Skips the `# ` or `## ` that starts a Markdown heading, if the line has one. */
static Place skip_heading(Place line) {
    Place at = line;
    while (scan_peek(&at) == '#' && scan_rest(&at).length > 1 && scan_rest(&at).start[1] == '#')
        scan_next(&at);
    const bool heading = span_starts_with(scan_rest(&at), "# ") && scan_next(&at);
    return heading ? at : line;
}

/* Box drawing and pictograms are other people's walls, not words. */
static bool is_wordy(uint32_t glyph) {
    return text_is_letter(glyph) ||
           (glyph >= 0xC0 && (glyph < 0x2000 || glyph > 0x2BFF) && glyph != UNICODE_REPLACEMENT);
}

/* What a line is made of, for telling a title from a row. */
typedef struct {
    size_t letters, marks;
    size_t unknown; /* glyphs that no row of this map could hold */
    bool has_word, has_inner_mark, has_row_mark;
} LineProfile;

static LineProfile profile_line(const ScenarioBuilder *builder, Span rest) {
    LineProfile profile = {0};
    for (uint32_t before = ' ';
         rest.length > 0 && profile.letters + profile.marks < PROSE_SAMPLE;) {
        uint32_t glyph = scan_take(&rest);
        if (glyph != ' ' && find_override(builder, glyph))
            glyph = (uint8_t)find_override(builder, glyph)->meaning;
        const KindId kind = kind_of_glyph(glyph);
        const bool numbered = glyph == '#' && rest.length && text_is_digit((uint8_t)rest.start[0]);
        const bool is_mark = !is_wordy(glyph) && glyph != ' ' && !text_is_digit(glyph);
        profile.has_row_mark |= (glyph == '#' && !numbered) || (glyph == '@' && !profile.unknown);
        profile.has_inner_mark |= is_mark && glyph != '"' && rest.length > 0;
        profile.letters += is_wordy(glyph);
        profile.marks += is_mark;
        profile.has_word |=
            is_wordy(glyph) && (glyph >= ASCII_COUNT || (is_wordy(before) && glyph != before));
        profile.unknown += kind == KIND_NONE ? !is_ground(glyph) : !builder_knows(builder, kind);
        before = glyph;
    }
    return profile;
}

/* Prose is mostly letters, with a word in it. If every letter in it is also a monster's glyph, it
 * must also look different from the row next to it. A line that could be either is an error. */
static bool is_prose(const ScenarioBuilder *builder, bool bare, Place line, Place neighbour) {
    Place at = skip_heading(line);
    const LineProfile profile = profile_line(builder, scan_cells(at));
    if (!profile.has_word || profile.letters <= profile.marks)
        return false;
    if (profile.has_row_mark)
        return profile.unknown >= LEAST_UNKNOWN && scan_peek(&at) != '#';
    const bool same_width = scan_count(scan_cells(line)) == scan_count(scan_cells(neighbour));
    const bool apart = line.line + 1 != neighbour.line && neighbour.line + 1 != line.line;
    if (profile.unknown > 0 || apart)
        return true;
    const bool after_wall = scan_peek(&line) == '#'; /* or else that marks a heading */
    if (profile.has_inner_mark || (after_wall && (!bare || profile.letters < LEAST_WORD)))
        return false;
    if (scan_peek(&neighbour) == '#')
        return bare || !same_width;
    if (!bare || profile.letters < LEAST_WORD)
        return false;
    if (!same_width)
        return true;
    report_error(builder->report, line, "this line could be a title or a row of monsters");
    return report_fix(builder->report, "start it with 'title =', or put [map] above the grid");
}

static void take_as_title(ScenarioBuilder *builder, Place line) {
    Place at = skip_heading(line);
    if (!builder->rules->title[0]) {
        scan_text(&at, builder->rules->title, TITLE_SIZE, builder->report);
        return;
    }
    scan_peek(&line);
    report_error(builder->report, line, "this line is not a row of the grid, and there is a title");
    report_fix(builder->report, "start it with ';' to make it a comment");
}

static void strip_prose(ScenarioBuilder *builder, Rows *rows) {
    size_t first = 0;
    size_t end = rows->count;
    while (end - first > 1 &&
           is_prose(builder, rows->is_bare, rows->lines[first], rows->lines[first + 1]))
        take_as_title(builder, rows->lines[first++]);
    while (end - first > 1 &&
           is_prose(builder, rows->is_bare, rows->lines[end - 1], rows->lines[end - 2]))
        end--;
    for (size_t i = end; i < rows->count; i++)
        take_as_title(builder, rows->lines[i]);
    rows->count = end - first;
    memmove(rows->lines, rows->lines + first, rows->count * sizeof(Place));
}

static void remove_indent(Rows *rows) {
    Place first = rows->lines[0];
    scan_peek(&first);
    Span indent = span_between(scan_rest(&rows->lines[0]).start, scan_rest(&first).start);
    for (size_t i = 1; i < rows->count; i++)
        indent = source_shared_indent(indent, scan_rest(&rows->lines[i]));
    for (size_t i = 0; i < rows->count; i++)
        rows->lines[i].offset += indent.length;
}

typedef struct {
    ScenarioBuilder *builder;
    char cell_for[ASCII_COUNT]; /* 0 where a glyph needs a closer look */
    bool refused[ASCII_COUNT + 1];
} GridReader;

static void refuse_glyph(GridReader *reader, uint32_t glyph, Place place) {
    Report *report = reader->builder->report;
    bool *refused = &reader->refused[glyph < ASCII_COUNT ? glyph : ASCII_COUNT];
    if (*refused)
        return;
    *refused = true;
    char bytes[UTF8_MAX_BYTES];
    if (glyph == '\t') {
        grid_error_tab(place, report);
        report_fix(report, "use spaces or '.' for floor");
    } else if (glyph == '@') {
        grid_error_second("player", reader->builder->first_seen[KIND_PLAYER].line, place, report);
        report_fix(report, "a map has one '@' at most");
    } else if (text_is_control(glyph)) {
        grid_error_control(glyph, place, report);
    } else {
        report_error(report, place, "unknown glyph '%.*s'", (int)utf8_encode(glyph, bytes), bytes);
        report_fix(report, "a grid holds # . ~ + \" ^ > $ ! @, and letters for monsters");
    }
}

/* Reads a glyph that is not in `cell_for`, and adds it there if it needs no check next time. */
static char read_rare_glyph(GridReader *reader, uint32_t drawn, Place place) {
    LegendEntry *override = find_override(reader->builder, drawn);
    const uint32_t glyph = override ? (uint8_t) override->meaning : drawn;
    if (override)
        override->count = 1;
    const KindId kind = kind_of_glyph(glyph);
    Place *first_seen = kind == KIND_NONE ? NULL : &reader->builder->first_seen[kind];
    if (first_seen ? kind == KIND_PLAYER && first_seen->file : !is_ground(glyph)) {
        refuse_glyph(reader, glyph, place);
        if (drawn < ASCII_COUNT)
            reader->cell_for[drawn] = '.'; /* one error is enough */
        return '.';
    }
    if (first_seen && !first_seen->file)
        *first_seen = place;
    const char cell = (char)(glyph == ' ' ? '.' : glyph);
    if (kind != KIND_PLAYER && drawn < ASCII_COUNT)
        reader->cell_for[drawn] = cell;
    return cell;
}

static void read_row(GridReader *reader, Place line, char *cell) {
    for (Span rest = scan_cells(line); rest.length > 0; cell++) {
        line.offset = (size_t)(rest.start - line.text.start);
        const uint32_t glyph = scan_take(&rest);
        if (glyph < ASCII_COUNT && reader->cell_for[glyph])
            *cell = reader->cell_for[glyph];
        else
            *cell = read_rare_glyph(reader, glyph, line);
    }
}

static bool rows_are_together(const Rows *rows, Report *report) {
    for (size_t i = 1; i < rows->count; i++) {
        if (rows->lines[i].line != rows->lines[i - 1].line + 1) {
            grid_error_gap("grid", rows->lines[i - 1].line + 1, rows->lines[i], report);
            return report_fix(report, "keep its rows together, and write an empty row as dots");
        }
    }
    return true;
}

void read_grid(ScenarioBuilder *builder, Rows *rows, const char *file) {
    if (rows->too_many)
        return;
    if (rows->count == 0) {
        report_error(builder->report, place_of_line(file, 1, 1), "there is no grid in this file");
        report_fix(builder->report, "draw one under a [map] line, with # for wall and @ for you");
        return;
    }
    strip_prose(builder, rows);
    if (!rows_are_together(rows, builder->report))
        return;
    remove_indent(rows);
    size_t width = 0;
    Place widest = rows->lines[0];
    for (size_t i = 0; i < rows->count; i++) {
        const Span cells = scan_cells(rows->lines[i]);
        const size_t count = cells.length > width ? scan_count(cells) : 0;
        if (count > width) {
            width = count;
            widest = rows->lines[i];
        }
    }
    /* A short row ends in floor, as it would if its trailing spaces had not been trimmed. */
    if (!glyph_grid_init(&builder->glyphs, width, rows->count, '.', widest, builder->report))
        return;
    GridReader reader = {.builder = builder};
    for (int32_t y = 0; y < builder->glyphs.height; y++)
        read_row(&reader, rows->lines[y], glyph_grid_at(&builder->glyphs, (Pos){0, y}));
    builder->origin.grid_line = rows->lines[0].line;
    builder->origin.grid_column =
        (uint32_t)utf8_count((Span){widest.text.start, widest.offset}) + 1;
}
