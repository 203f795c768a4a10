/* Reads the header of a Moving AI map, and cuts the grid below it. */
#include "load/cut/movingai.h"

#include "base/array.h"
#include "load/cut/cut_cells.h"
#include "load/cut/line_shape.h"
#include "load/format/grid_errors.h"
#include "load/text/scan.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_LINES_ABOVE = 3, SCENARIO_FIELDS = 9 };

/* A width or height as the header gives it; 0 until it does. */
typedef struct {
    uint64_t cells;
    Place place;
} Side;

/* Skips blank lines and comments. */
static bool next_line(Source *rest, Place *line) {
    while (source_next_filled_line(rest, line))
        if (scan_peek(line))
            return true;
    return false;
}

static bool scan_heading(Place *at, const char *key) {
    if (!scan_keyword(at, key))
        return false;
    scan_equals(at);
    return true;
}

/* Moves `rest` past the `type` line, which a title may come before. */
static bool find_type(Source *rest, Word *type) {
    Place line;
    for (int above = 0; above <= MOST_LINES_ABOVE && next_line(rest, &line); above++)
        if (scan_heading(&line, "type") && scan_word(&line, type))
            return true;
    return false;
}

/* A .scen file: `version 1`, then rows of a bucket, a map's name and seven numbers. */
static bool is_scenario_list(Source rest) {
    Place line;
    if (!next_line(&rest, &line) || !scan_keyword(&line, "version") || !next_line(&rest, &line) ||
        !text_is_digit(scan_peek(&line)))
        return false;
    const Span row = scan_rest(&line);
    size_t fields = 1;
    for (size_t i = 1; i < row.length; i++)
        fields += strchr(" \t", row.start[i - 1]) && !strchr(" \t", row.start[i]);
    return fields >= SCENARIO_FIELDS;
}

bool movingai_detect(const Source *source) {
    Source rest = *source;
    Word type;
    Place line;
    if (!find_type(&rest, &type))
        return is_scenario_list(*source);
    return strcmp(type.text, "octile") == 0 ||
           (next_line(&rest, &line) &&
            (scan_heading(&line, "height") || scan_heading(&line, "width")));
}

static bool read_type(Source *rest, Report *report) {
    const Place top = place_of_line(rest->name, 1, 1);
    if (is_scenario_list(*rest)) {
        report_error(report, top, "this is a Moving AI .scen file, a list of routes and not a map");
        return report_fix(report, "open the .map file that its second column names");
    }
    Word type;
    if (!find_type(rest, &type))
        return report_error(report, top, "a Moving AI map starts with the line 'type octile'");
    if (strcmp(type.text, "octile") == 0)
        return true;
    report_error(report, type.place, "the Moving AI type '%s' is a different format", type.text);
    return report_fix(report, "only 'type octile' can be read");
}

static bool read_side(Place at, Side *side, Report *report) {
    scan_peek(&at);
    side->place = at;
    if (scan_whole(&at, 1, GRID_MAX_SIDE, &side->cells, report))
        return scan_end(&at, report);
    return report_fix(report, "the limit is %d cells a side", GRID_MAX_SIDE);
}

/* Reads up to and including the `map` line. */
static bool read_size(Source *rest, Side *width, Side *height, Report *report) {
    for (Place line; next_line(rest, &line);) {
        if (width->cells && height->cells)
            return scan_heading(&line, "map") ? scan_end(&line, report)
                                              : scan_expected(&line, "'map'", report);
        Side *side = !height->cells && scan_heading(&line, "height") ? height
                     : !width->cells && scan_heading(&line, "width") ? width
                                                                     : NULL;
        if (!side)
            return scan_expected(&line, height->cells ? "'width'" : "'height'", report);
        if (!read_side(line, side, report))
            return false;
    }
    return report_error(report, place_of_file(rest->name), "the file ends inside its header");
}

/* Gathers the lines below the header, up to any words that follow the grid. */
static bool find_rows(Source rest, GridLines *lines, Report *report) {
    size_t capacity = 0;
    for (Place line; lines->count <= GRID_MAX_SIDE && next_line(&rest, &line);) {
        line.offset = 0;
        line.text.length = scan_cells(line).length;
        const Place *above = lines->count ? &lines->rows[lines->count - 1] : NULL;
        const bool follows = above && above->line + 1 == line.line;
        if (above && !(follows && above->text.length == line.text.length) &&
            line_shape_of(line).kind != LINE_ROW)
            break;
        if (above && !follows)
            return grid_error_gap("grid", above->line + 1, line, report);
        Place *rows = array_reserve(lines->rows, &capacity, lines->count + 1, sizeof *rows);
        if (!rows)
            return report_no_memory(report);
        lines->rows = rows;
        rows[lines->count++] = line;
    }
    grid_lines_unindent(lines);
    return true;
}

/* No row of this format ends in a space, so a short one has lost cells. */
static bool check_size(const GridLines *lines, Side width, Side height, Report *report) {
    if (lines->count != height.cells)
        return report_error(report, height.place,
                            "the header says height %" PRIu64 ", but the grid has %zu row%s",
                            height.cells, lines->count, text_plural(lines->count));
    for (size_t y = 0; y < lines->count; y++) {
        const size_t cells = scan_count(scan_rest(&lines->rows[y]));
        if (cells != width.cells)
            return report_error(report, lines->rows[y],
                                "the header says width %" PRIu64 ", but this row has %zu cell%s",
                                width.cells, cells, text_plural(cells));
    }
    return true;
}

bool movingai_cut(const Source *source, CutGrid *cut, Report *report) {
    Source top = *source;
    Place first;
    if (next_line(&top, &first) && !scan_keyword(&first, "type"))
        cut->title = first;
    cut->level_count = 1;
    Source rest = *source;
    Side width = {0};
    Side height = {0};
    GridLines lines = {0};
    const bool ok = read_type(&rest, report) && read_size(&rest, &width, &height, report) &&
                    find_rows(rest, &lines, report) && check_size(&lines, width, height, report) &&
                    cut_cells(&lines, (CellLayout){.kind = LAYOUT_CHARACTERS}, &cut->grid, report);
    grid_lines_free(&lines);
    return ok;
}
