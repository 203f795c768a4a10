/* Imports the grid maps of the Moving AI pathfinding benchmarks. */
#include "load/format/scan.h"
#include "load/import/picture.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_LINES_ABOVE = 3, SCENARIO_FIELDS = 9 };

static const Legend LEGEND = {
    .noun = "a Moving AI map",
    .glyphs = ". G S for floor, @ O T for wall and W for water",
    .ascii = {['.'] = '.',
              ['G'] = '.',
              ['g'] = '.',
              ['S'] = '.',
              ['s'] = '.',
              ['@'] = '#',
              ['O'] = '#',
              ['o'] = '#',
              ['T'] = '#',
              ['t'] = '#',
              ['W'] = '~',
              ['w'] = '~'},
};

/* A width or height as the header gives it; 0 until it does. */
typedef struct {
    uint64_t cells;
    Place place;
} Side;

/* Passes blank lines and comments. */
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

static bool detect(const Source *source) {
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

/* No row of this format ends in a space, so a short one has lost cells. */
static bool check_size(const Picture *picture, Side width, Side height, Report *report) {
    if (picture->height != height.cells)
        return report_error(report, height.place,
                            "the header says height %" PRIu64 ", but the grid has %zu row%s",
                            height.cells, picture->height, text_plural(picture->height));
    Source rows = picture->rows;
    for (Place line; source_next_line(&rows, &line);) {
        const size_t cells = picture_row_width(line);
        if (cells != width.cells)
            return report_error(report, line,
                                "the header says width %" PRIu64 ", but this row has %zu cell%s",
                                width.cells, cells, text_plural(cells));
    }
    return true;
}

static bool read_movingai(const Source *source, const ImportOptions *options, Imported *out,
                          Report *report) {
    (void)options;
    Source rest = *source;
    Side width = {0};
    Side height = {0};
    Picture picture;
    if (!read_type(&rest, report) || !read_size(&rest, &width, &height, report) ||
        !picture_only(&rest, &LEGEND, &picture, report) ||
        !check_size(&picture, width, height, report))
        return false;
    Source top = *source;
    Place first;
    if (next_line(&top, &first) && !scan_keyword(&first, "type"))
        import_take_title(out, first);
    return picture_draw(&picture, &out->glyphs, report);
}

const Importer IMPORT_MOVINGAI = {
    .name = "movingai",
    .help = "Moving AI benchmark maps, which start with 'type octile'",
    .detect = detect,
    .read = read_movingai,
};
