/* Finds and reads a picture in someone else's legend. */
#include "load/import/picture.h"

#include "load/format/grid_errors.h"
#include "load/format/scan.h"

#include <string.h>

enum { PROSE_SAMPLE = 256 };

static char cell_of(const Legend *legend, uint32_t glyph) {
    if (glyph < LEGEND_SIZE)
        return legend->ascii[glyph];
    if (legend->beyond_ascii)
        return legend->beyond_ascii(glyph);
    return CELL_UNKNOWN;
}

/* Generous, so that a row with a slip in it is reported and not passed over as prose. */
static bool is_row(const Legend *legend, Place line) {
    if (line.text.length == 0 || !scan_peek(&line))
        return false;
    Span rest = scan_cells(line);
    const bool walled = rest.length > 1 && rest.start[0] == '#' && span_end(rest)[-1] == '#';
    size_t drawn = 0;
    size_t written = 0;
    bool has_wall = false;
    while (rest.length > 0 && (drawn + written < PROSE_SAMPLE || legend->wall_in_every_row)) {
        const uint32_t glyph = scan_take(&rest);
        const char cell = cell_of(legend, glyph);
        const bool wordy = text_is_letter(glyph) || text_is_digit(glyph);
        has_wall |= cell == '#';
        if (cell == CELL_UNKNOWN)
            written += wordy || glyph >= LEGEND_SIZE;
        else
            drawn += glyph != ' ' && (!wordy || cell == '#' || cell == '.');
    }
    return (has_wall || !legend->wall_in_every_row) && (written == 0 || written < drawn || walled);
}

bool picture_next(Source *rest, const Legend *legend, Picture *picture) {
    Place line;
    do {
        source_skip_blank(rest);
        *picture = (Picture){.legend = legend, .rows = *rest};
        if (!source_next_line(rest, &line))
            return false;
    } while (!is_row(legend, line));

    picture->top = picture->widest = line;
    Span indent = {scan_rest(&line).start, strspn(scan_rest(&line).start, " \t\f")};
    Source ahead = *rest;
    do {
        *rest = ahead;
        indent = source_shared_indent(indent, scan_rest(&line));
        const Span cells = scan_cells(line);
        const size_t count = cells.length > picture->width ? scan_count(cells) : 0;
        if (count > picture->width) {
            picture->width = count;
            picture->widest = line;
        }
        picture->height++;
    } while (picture->height <= GRID_MAX_SIDE && source_next_line(&ahead, &line) &&
             is_row(legend, line));
    picture->rows.text.length -= rest->text.length;
    picture->rows.margin += indent.length;
    picture->top.offset += indent.length;
    picture->width -= indent.length;
    return true;
}

bool picture_check_height(const Picture *picture, Report *report) {
    return picture->height <= GRID_MAX_SIDE ||
           grid_error_too_large("grid", "tall", picture->top, report);
}

bool picture_only(const Source *source, const Legend *legend, Picture *picture, Report *report) {
    Source rest = *source;
    if (!picture_next(&rest, legend, picture)) {
        report_error(report, place_of_file(source->name), "there is no grid here for %s",
                     legend->noun);
        return report_fix(report, "%s holds %s", legend->noun, legend->glyphs);
    }
    if (!picture_check_height(picture, report))
        return false;
    Picture another;
    if (!picture_next(&rest, legend, &another))
        return true;
    grid_error_gap("grid", picture->top.line + (uint32_t)picture->height, another.top, report);
    return report_fix(report, "%s is one grid, with its rows together", legend->noun);
}

Tally picture_tally(const Picture *picture) {
    Tally tally = {0};
    Source rows = picture->rows;
    Place line;
    for (size_t y = 0; y < GRID_MAX_SIDE && source_next_line(&rows, &line); y++) {
        Span rest = scan_cells(line);
        for (size_t x = 0; x < GRID_MAX_SIDE && rest.length > 0; x++)
            tally.of[(unsigned char)cell_of(picture->legend, scan_take(&rest))]++;
    }
    return tally;
}

size_t picture_row_width(Place row) {
    return scan_count(scan_cells(row));
}

Place picture_place_of(const Picture *picture, Pos pos) {
    Source rows = picture->rows;
    Place line = picture->top;
    for (int32_t y = 0; y <= pos.y; y++)
        source_next_line(&rows, &line);
    Span rest = scan_rest(&line);
    for (int32_t x = 0; x < pos.x && rest.length > 0; x++)
        utf8_take(&rest);
    line.offset = line.text.length - rest.length;
    return line;
}

static bool refuse_glyph(const Legend *legend, uint32_t glyph, Place place, Report *report) {
    if (glyph == '\t') {
        grid_error_tab(place, report);
        return report_fix(report, "use spaces");
    }
    char bytes[UTF8_MAX_BYTES];
    report_error(report, place, "unknown glyph '%.*s' in %s", (int)utf8_encode(glyph, bytes), bytes,
                 legend->noun);
    return report_fix(report, "%s holds %s", legend->noun, legend->glyphs);
}

bool picture_draw(const Picture *picture, GlyphGrid *glyphs, Report *report) {
    if (!glyph_grid_init(glyphs, picture->width, picture->height, '.', picture->widest, report))
        return false;
    Source rows = picture->rows;
    uint32_t player_line = 0;
    Place line;
    for (Pos pos = {0, 0}; source_next_line(&rows, &line); pos.y++) {
        pos.x = 0;
        for (Span rest = scan_cells(line); rest.length > 0; pos.x++) {
            const uint32_t glyph = scan_take(&rest);
            const char cell = cell_of(picture->legend, glyph);
            if (cell == CELL_UNKNOWN)
                return refuse_glyph(picture->legend, glyph, picture_place_of(picture, pos), report);
            if (cell == '@' && player_line)
                return grid_error_second("player", player_line, picture_place_of(picture, pos),
                                         report);
            if (cell == '@')
                player_line = line.line;
            *glyph_grid_at(glyphs, pos) = cell;
        }
    }
    return true;
}

static bool find_title_in(Span text, Imported *out) {
    Source rest = {.text = text};
    for (Place line; source_next_filled_line(&rest, &line);)
        if (import_take_title(out, line))
            return true;
    return false;
}

void picture_find_title(const Picture *picture, const Source *source, Imported *out) {
    const Span rows = picture->rows.text;
    if (!find_title_in(span_between(source->text.start, rows.start), out))
        find_title_in(span_between(span_end(rows), span_end(source->text)), out);
}
