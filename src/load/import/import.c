/* Reads a file in a dialect, and says how it was read. */
#include "load/import/import.h"

#include "load/cut/sokoban.h"
#include "load/format/grid_errors.h"
#include "load/import/guess.h"
#include "load/import/matrix_walls.h"
#include "load/import/maze.h"
#include "load/import/paint.h"
#include "load/text/scan.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_SUMMARISED = 16 };

/* Takes a line as the title, less any `#`, rule or `Title:` around it. */
static void take_title(Place line, Imported *out) {
    while (scan_peek(&line) == '#')
        scan_next(&line);
    Span text = scan_rest(&line);
    if (text.length > 1 && strchr("-=*~_", text.start[0]) && text.start[0] == text.start[1]) {
        const char rule[] = {text.start[0], ' ', '\0'};
        while (line.text.length > line.offset && strchr(rule, span_end(line.text)[-1]))
            line.text.length--;
        while (scan_peek(&line) == (uint8_t)rule[0])
            scan_next(&line);
    }
    Place after_key = line;
    if (scan_keyword(&after_key, "title") && scan_sign(&after_key, ":"))
        line = after_key;
    if (scan_peek(&line))
        text_copy(out->title, sizeof out->title, scan_rest(&line));
}

static uint32_t level_of(const ImportFile *file) {
    return file->options.level ? file->options.level : 1;
}

static void choose_title(const ImportFile *file, Imported *out) {
    const CutGrid *cut = &file->cut;
    if (cut->level_count > 1)
        text_format(out->title, sizeof out->title, "Level %" PRIu32 " of %" PRIu32, level_of(file),
                    cut->level_count);
    if (cut->title.file && (cut->level_count == 1 || file->reader == READER_SOKOBAN))
        take_title(cut->title, out);
}

/* A file that is not Unicode is decoded as Windows-1252. That is wrong if its walls then come out
 * as several different accented letters. */
static bool check_encoding(const ImportFile *file, Report *report) {
    const AsciiGrid *grid = &file->cut.grid;
    size_t accented = 0;
    for (const MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++)
        accented += symbol->code >= ASCII_COUNT && symbol->on_border > 1;
    if (!file->source.is_legacy_encoding || accented < 2 || file->given.count > 0)
        return true;
    report_error(
        report, grid->top,
        "this grid is in an old encoding, such as GBK or a DOS code page; save it as UTF-8");
    return report_fix(report, "for example, with: iconv -f GBK -t UTF-8");
}

static bool check_grid(const ImportFile *file, const Dialect *dialect, Report *report) {
    const Place whole = place_of_file(file->source.name);
    const uint32_t count = file->cut.level_count;
    if (!file->cut.grid.cells) {
        report_error(report, whole, "there is no grid here for %s",
                     dialect->unknown == UNKNOWN_IS_GUESSED ? "a map" : dialect->noun);
        return report_fix(report, "draw one in rows, with a character such as # for wall");
    }
    if (file->reader == READER_PICTURE && file->lines.broken_row.file) {
        grid_error_gap("grid", file->lines.gap_line, file->lines.broken_row, report);
        return report_fix(report, "keep its rows together, with no empty line between them");
    }
    if (level_of(file) > count)
        return report_error(report, whole,
                            "there is no level %" PRIu32 ": the file has %" PRIu32 " level%s",
                            level_of(file), count, text_plural(count));
    if (file->options.walls && dialect->reader != READER_MATRIX &&
        ascii_grid_count(&file->cut.grid, "0123456789") == 0)
        return grid_error_walls_option(dialect->name, whole, report);
    return check_encoding(file, report);
}

static bool decide(ImportFile *file, const Dialect *dialect, bool is_named, Report *report) {
    AsciiGrid *grid = &file->cut.grid;
    paint_apply_legend(grid, &file->given);
    if (file->options.walls)
        matrix_apply_walls(grid, &file->walls);
    else if (dialect == dialect_by_name("matrix") && !matrix_choose_walls(grid, report))
        return false;
    if (!paint_decide(grid, dialect, &file->given, report))
        return false;
    if (is_named || file->options.walls || file->given.count > 0)
        return true;
    if (dialect->reader == READER_MATRIX)
        matrix_warn_of_other_readings(grid, report);
    else if (dialect == dialect_by_name("maze"))
        maze_warn_of_other_readings(grid, report);
    return true;
}

/* A picture is a roguelike's if it has an `@`, or nothing but our own glyphs. */
static bool moves_eight_ways(const ImportFile *file, const Dialect *dialect) {
    const AsciiGrid *grid = &file->cut.grid;
    if (dialect != dialect_by_name("picture"))
        return dialect->eight_ways;
    bool is_ours = true;
    for (const MapSymbol *symbol = grid->symbols + 1; symbol < symbols_end(grid); symbol++)
        is_ours &= symbol->code == (uint8_t)symbol->meaning || symbol->key == 0;
    return is_ours || ascii_grid_count(grid, "@") == 1;
}

static void summarise(const ImportFile *file, const Dialect *dialect, Imported *out) {
    Buffer *line = &out->summary;
    buffer_printf(line, "read in the %s format", dialect->name);
    if (out->level_count > 1)
        buffer_printf(line, ", level %" PRIu32 " of %" PRIu32, level_of(file), out->level_count);
    if (file->reader == READER_PICTURE && file->lines.has_frame)
        buffer_printf(line, ", lines %" PRIu32 " to %" PRIu32, file->lines.rows[0].line,
                      file->lines.rows[file->lines.count - 1].line);
    if (cell_layout_name(file->layout))
        buffer_printf(line, ", %s", cell_layout_name(file->layout));
    buffer_add(line, ": ");
    legend_write(&out->legend, MOST_SUMMARISED, line);
}

bool import_read(ImportFile *file, const Dialect *dialect, bool is_named, Imported *out,
                 Report *report) {
    if (!import_file_cut(file, dialect->reader, report) || !check_grid(file, dialect, report) ||
        !decide(file, dialect, is_named, report))
        return false;
    AsciiGrid *grid = &file->cut.grid;
    file->is_cut = false; /* painting takes the cells */
    if (!moves_eight_ways(file, dialect))
        buffer_add(&out->settings, "moves = 4\n");
    if (!paint_glyphs(grid, dialect, &out->glyphs, report) ||
        !matrix_mark_ends(&file->cut, &out->glyphs, report) ||
        (dialect->reader == READER_SOKOBAN &&
         !sokoban_finish(grid, &out->glyphs, &out->settings, report)))
        return false;
    out->level_count = file->cut.level_count;
    paint_list_legend(grid, &out->legend);
    choose_title(file, out);
    summarise(file, dialect, out);
    return !(out->settings.failed || out->summary.failed) || report_no_memory(report);
}
