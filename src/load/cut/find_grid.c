/* Finds the grid in a file. Each line is first judged on its own. Doubtful lines that touch a row
 * and look like it then become rows too. Each unbroken run of rows is a grid. */
#include "load/cut/find_grid.h"

#include "base/array.h"
#include "load/cut/find_fenced.h"
#include "load/cut/line_shape.h"
#include "load/text/scan.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_LEVEL_ROWS = 3 };
enum { MOST_NOTES = 2 }; /* lines of words that a map of ours may have by mistake */

typedef struct {
    LineShape *items;
    size_t count, capacity;
} Lines;

/* The lines from `first` up to, but not including, `end`. */
typedef struct {
    size_t first, end;
} Run;

/* A row of blank floor has as many blanks as the row above it has characters. */
static bool is_blank_row(const LineShape *line, const LineShape *above) {
    return line->raw_width > 0 && line->raw_width == above->raw_width &&
           strspn(scan_rest(&line->place).start, " ") == line->raw_width;
}

/* Keeps each line that has ink, and each that may be a row of blanks. */
static bool read_lines(Source rest, Lines *lines, Report *report) {
    size_t rows = 0;
    Place line;
    for (size_t seen = 0; rows <= GRID_MAX_SIDE && source_next_line(&rest, &line); seen++) {
        if (seen == MOST_LINES)
            return report_error(report, line, "the file is too long; the limit is %d lines",
                                MOST_LINES);
        const LineShape shape = line_shape_of(line);
        rows = shape.kind == LINE_ROW ? rows + 1 : 0;
        if (shape.kind == LINE_BLANK &&
            !(lines->count > 0 && is_blank_row(&shape, &lines->items[lines->count - 1]))) {
            source_skip_blank(&rest);
            continue;
        }
        LineShape *items =
            array_reserve(lines->items, &lines->capacity, lines->count + 1, sizeof *items);
        if (!items)
            return report_no_memory(report);
        lines->items = items;
        items[lines->count++] = shape;
    }
    return true;
}

/* The line one above (`step` is -1) or below (1) in the file, or NULL if that was not kept. */
static LineShape *neighbour(const Lines *lines, size_t index, int step) {
    const size_t other = index + (size_t)step;
    const uint32_t number = lines->items[index].place.line + (uint32_t)step;
    return other < lines->count && lines->items[other].place.line == number ? &lines->items[other]
                                                                            : NULL;
}

/* A small grid of letters may have no line that looks like a row on its own. */
static void find_rows_in_threes(Lines *lines) {
    for (size_t i = 0; i < lines->count; i++) {
        const LineShape *above = neighbour(lines, i, -1);
        const LineShape *below = neighbour(lines, i, 1);
        if (above && below && line_shape_is_middle_row(above, &lines->items[i], below))
            lines->items[i].kind = LINE_ROW;
    }
}

/* Sweeps down the file (`step` is 1) or up it, extending each run of rows as far as it goes. */
static void extend_rows(Lines *lines, int step) {
    for (size_t i = step > 0 ? 0 : lines->count - 1; i < lines->count; i += (size_t)step) {
        const LineShape *row = neighbour(lines, i, -step);
        if (row && row->kind == LINE_ROW &&
            line_shape_continues(&lines->items[i], row, neighbour(lines, i, step)))
            lines->items[i].kind = LINE_ROW;
    }
}

/* Finds the next run of rows at or after `from`. Rows of blanks count only between other rows. */
static Run next_run(const Lines *lines, size_t from) {
    while (from < lines->count && lines->items[from].kind != LINE_ROW)
        from++;
    Run run = {from, from < lines->count ? from + 1 : from};
    for (size_t i = run.end; i < lines->count && neighbour(lines, i, -1); i++) {
        if (lines->items[i].kind == LINE_ROW)
            run.end = i + 1;
        else if (lines->items[i].kind != LINE_BLANK)
            break;
    }
    return run;
}

static size_t height_of(Run run) {
    return run.end - run.first;
}

/* Words in a box of `#` or `*` look like a small room. They are a banner if a grid follows. */
static void skip_boxed_title(Lines *lines) {
    const Run box = next_run(lines, 0);
    size_t worded = 0;
    for (size_t i = box.first; i < box.end; i++)
        worded += lines->items[i].has_word;
    if (worded == 0 || 3 * worded + 2 < height_of(box) ||
        height_of(next_run(lines, box.end)) < LEAST_LEVEL_ROWS)
        return;
    for (size_t i = box.first; i < box.end; i++)
        lines->items[i].kind = LINE_RULE;
}

/* The first run that is tall enough to be a level, or else the tallest. */
static Run find_first_grid(const Lines *lines) {
    Run best = next_run(lines, 0);
    for (Run run = best; height_of(run) > 0 && height_of(best) < LEAST_LEVEL_ROWS;
         run = next_run(lines, run.end))
        if (height_of(run) > height_of(best))
            best = run;
    return best;
}

/* Whether two runs have most of their rows' first characters in common. */
static bool look_alike(const Lines *lines, Run run, Run model) {
    LineShape all = {0};
    for (size_t i = model.first; i < model.end; i++)
        for (size_t word = 0; word < COUNT_OF(all.ink.bits); word++)
            all.ink.bits[word] |= lines->items[i].ink.bits[word];
    size_t alike = 0;
    for (size_t i = run.first; i < run.end; i++)
        alike += line_shape_has(&all, lines->items[i].first_ink);
    return 2 * alike > height_of(run);
}

/* Whether two runs with only blank lines between them are the parts of one grid. They are if one is
 * too short to be a level, or if the upper has a top wall and no bottom wall. */
static bool is_broken(const Lines *lines, Run upper, Run lower) {
    return upper.end == lower.first &&
           (height_of(upper) < LEAST_LEVEL_ROWS || height_of(lower) < LEAST_LEVEL_ROWS ||
            (lines->items[upper.first].is_solid && !lines->items[upper.end - 1].is_solid));
}

static Run choose_level(const Lines *lines, uint32_t level, GridLines *found) {
    const Run first = find_first_grid(lines);
    Run chosen = first;
    Run above = {0, 0};
    for (Run run = next_run(lines, 0); height_of(run) > 0; run = next_run(lines, run.end)) {
        if (run.first != first.first && !look_alike(lines, run, first))
            continue;
        if (height_of(above) > 0 && !found->broken_row.file && is_broken(lines, above, run)) {
            found->broken_row = lines->items[run.first].place;
            found->gap_line = lines->items[above.end - 1].place.line + 1;
        }
        if ((run.first == first.first || height_of(run) >= LEAST_LEVEL_ROWS) &&
            ++found->level_count == level)
            chosen = run;
        above = run;
    }
    return chosen;
}

static void describe_the_rest(const Lines *lines, Run grid, GridLines *found) {
    size_t notes = 0;
    for (size_t i = 0; i < lines->count; i++) {
        const LineShape *line = &lines->items[i];
        const bool is_words = line->kind == LINE_WORDS;
        found->has_frame |=
            line->kind == LINE_NUMBERS || line->kind == LINE_RULE || (is_words && line->has_rule);
        found->has_extras |=
            (line->kind == LINE_BLANK && i > grid.first && i < grid.end) ||
            (is_words && ((line->has_digit && i >= grid.end) || ++notes > MOST_NOTES));
        /* Words with a number under the grid are a status line or an answer, and no title. */
        if (is_words && !found->title.file && (i < grid.first || !line->has_digit) &&
            (line->has_rule || !span_contains(line->place.text, '=')))
            found->title = line->place;
    }
}

static bool find_unfenced(const Source *source, uint32_t level, Lines *lines, GridLines *found,
                          Report *report) {
    if (!read_lines(*source, lines, report))
        return false;
    if (!lines->items)
        return true;
    find_rows_in_threes(lines);
    extend_rows(lines, 1);
    extend_rows(lines, -1);
    skip_boxed_title(lines);
    const Run grid = choose_level(lines, level, found);
    if (height_of(grid) == 0)
        return true;
    found->rows = calloc(height_of(grid), sizeof *found->rows);
    if (!found->rows)
        return report_no_memory(report);
    for (size_t i = grid.first; i < grid.end; i++)
        found->rows[found->count++] = lines->items[i].place;
    describe_the_rest(lines, grid, found);
    if (grid_lines_unquote(found))
        found->has_frame = true;
    else
        grid_lines_unindent(found);
    return true;
}

bool find_grid(const Source *source, uint32_t level, GridLines *found, Report *report) {
    grid_lines_free(found);
    if (!find_fenced(source, level, found, report))
        return false;
    Lines lines = {0};
    const bool ok = found->count > 0 || find_unfenced(source, level, &lines, found, report);
    free(lines.items);
    return ok;
}
