/* Imports a matrix of whole numbers: CSV, spaced or packed digits, or nested lists. */
#include "base/array.h"
#include "load/format/grid_errors.h"
#include "load/format/scan.h"
#include "load/import/import.h"
#include "load/import/matrix_scan.h"

enum {
    HEADER_ROWS = 3,  /* the size, the start and the end */
    SIDE_DIGITS = 4,  /* in a size that stands alone above packed rows */
    LEAST_LABELS = 3, /* "0,1" is a row, but "0,1,2" over 0s and 1s names the columns */
    MOST_RANGES = 256,
};

/* A wall may have a gap in each ten cells; a short one, two entrances if it has four cells each. */
enum { BORDER_PER_GAP = 10, ENTRANCES = 2, BORDER_PER_ENTRANCE = 4 };

/* Cells that hold the first or second value met, until the border says which is wall. */
enum { FIRST_VALUE = '0', SECOND_VALUE = '1' };

typedef struct {
    Cursor rows; /* at the first */
    size_t width, height;
    Field header[2 * HEADER_ROWS];
    size_t header_count;
} Matrix;

typedef struct {
    int64_t least, most;
} Range;

typedef struct {
    Range items[MOST_RANGES];
    size_t count;
} Ranges;

/* The shape of a row that is past any header. */
static RowShape sample_row(Cursor cursor) {
    RowShape shape = matrix_take_row(&cursor);
    for (int i = 0; i < HEADER_ROWS && matrix_next_row(&cursor); i++)
        shape = matrix_take_row(&cursor);
    return shape;
}

static bool is_header(RowShape row, RowShape sample) {
    if (sample.width > 1)
        return row.width <= 2 && sample.width > 2;
    const size_t digits = row.first.text.length;
    return row.width == 2 ||
           (row.width == 1 && digits <= SIDE_DIGITS && 2 * digits < sample.first.text.length);
}

static bool counts_rows(Cursor cursor) {
    int64_t first;
    int64_t second;
    return matrix_to_value(matrix_take_row(&cursor).first.text, &first) &&
           matrix_next_row(&cursor) &&
           matrix_to_value(matrix_take_row(&cursor).first.text, &second) && second == first + 1;
}

/* Passes what a data frame writes: numbered columns, and an empty field above the rows' names. */
static void pass_labels(Cursor *cursor) {
    Cursor second = *cursor;
    const RowShape top = matrix_take_row(&second);
    if (top.counts_up && matrix_next_row(&second)) {
        Cursor third = second;
        if (cursor->lead > second.lead ||
            (top.width >= LEAST_LABELS && matrix_take_row(&third).is_binary)) {
            second.labels_lead = cursor->lead;
            *cursor = second;
        }
    }
    cursor->indexed = cursor->labels_lead > cursor->lead && counts_rows(*cursor);
}

/* Finds the first row and the header above it. False if there are no numbers. */
static bool find_rows(const Source *source, Matrix *matrix) {
    *matrix = (Matrix){.rows = {.rest = *source, .at = place_of_file(source->name)}};
    Cursor *cursor = &matrix->rows;
    if (!matrix_next_row(cursor))
        return false;
    const RowShape sample = sample_row(*cursor);
    for (int i = 0; i < HEADER_ROWS; i++) {
        Cursor ahead = *cursor;
        if (!is_header(matrix_take_row(&ahead), sample) || !matrix_next_row(&ahead))
            break;
        for (Field field; matrix_next_field(cursor, &field);)
            matrix->header[matrix->header_count++] = field;
        *cursor = ahead;
    }
    pass_labels(cursor);
    cursor->packed = sample.width == 1;
    for (size_t i = 0; i < sample.first.text.length; i++)
        cursor->packed &= text_is_digit((uint8_t)sample.first.text.start[i]);
    return true;
}

/* Two rows of numbers and nothing else. No glyph of ours is a digit. */
static bool detect(const Source *source) {
    Matrix matrix;
    if (!find_rows(source, &matrix))
        return false;
    const RowShape first = matrix_take_row(&matrix.rows);
    if (first.width < 2 || first.numbers < first.width || !matrix_next_row(&matrix.rows))
        return false;
    return matrix_take_row(&matrix.rows).numbers > 1;
}

static bool measure(Matrix *matrix, Report *report) {
    Cursor cursor = matrix->rows;
    uint32_t last_line = cursor.at.line;
    do {
        const Place row = cursor.at;
        if (row.line > last_line + 1 && cursor.depth == 0) {
            grid_error_gap("matrix", last_line + 1, row, report);
            return report_fix(report, "a file holds one matrix, with its rows together");
        }
        if (cursor.lead != matrix->rows.lead)
            return report_error(report, row, "this row starts in another column than the first");
        const size_t width = matrix_take_row(&cursor).width - cursor.indexed;
        if (++matrix->height > GRID_MAX_SIDE || width > GRID_MAX_SIDE)
            return grid_error_too_large("matrix", matrix->height > GRID_MAX_SIDE ? "tall" : "wide",
                                        row, report);
        matrix->width = width > matrix->width ? width : matrix->width;
        last_line = cursor.at.line;
    } while (matrix_next_row(&cursor));
    return true;
}

static bool read_value(Field field, int64_t *value, Report *report) {
    if (field.follows_gap) {
        report_error(report, field.place, "the cell before this one is empty");
        return report_fix(report, "give every cell a number");
    }
    if (matrix_to_value(field.text, value))
        return true;
    char word[WORD_SIZE];
    text_copy(word, sizeof word, field.text);
    return report_error(report, field.place, "expected a whole number, not '%s'", word);
}

static bool scan_value(Place *at, int64_t *value, Report *report) {
    const bool negative = scan_sign(at, "-");
    uint64_t size;
    if (!scan_whole(at, 0, UINT32_MAX, &size, report))
        return report_fix(report, "list values and ranges, as in --walls 3,7,10-20");
    *value = negative ? -(int64_t)size : (int64_t)size;
    return true;
}

static bool read_walls(const char *text, Ranges *walls, Report *report) {
    Place at = place_of_option("--walls", text);
    do {
        const Place start = at;
        Range range = {0};
        if (!scan_value(&at, &range.least, report))
            return false;
        range.most = range.least;
        if (scan_sign(&at, "-") && !scan_value(&at, &range.most, report))
            return false;
        if (range.most < range.least)
            return report_error(report, start, "this range runs backwards");
        if (walls->count == MOST_RANGES)
            return report_error(report, start, "the limit is %d values and ranges", MOST_RANGES);
        walls->items[walls->count++] = range;
    } while (scan_sign(&at, ",") || scan_peek(&at));
    return scan_rest(&at).length == 0 || report_error(report, at, "expected ',', not ';'");
}

static size_t ranges_find(const Ranges *ranges, int64_t value) {
    size_t i = 0;
    while (i < ranges->count && (value < ranges->items[i].least || value > ranges->items[i].most))
        i++;
    return i;
}

/* With no `walls`, draws FIRST_VALUE and SECOND_VALUE, and keeps those values in `met`. */
static bool draw(const Matrix *matrix, const Ranges *walls, Ranges *met, GlyphGrid *glyphs,
                 Report *report) {
    Cursor cursor = matrix->rows;
    for (Pos pos = {0, 0}; pos.y < glyphs->height; pos.y++, matrix_next_row(&cursor)) {
        Field field;
        if (cursor.indexed)
            matrix_next_field(&cursor, &field);
        for (pos.x = 0; matrix_next_field(&cursor, &field); pos.x++) {
            int64_t value = 0;
            if (!read_value(field, &value, report))
                return false;
            if (walls) {
                *glyph_grid_at(glyphs, pos) = ranges_find(walls, value) < walls->count ? '#' : '.';
                continue;
            }
            const size_t which = ranges_find(met, value);
            if (which == 2) {
                report_error(
                    report, field.place,
                    "this matrix has more than two values, and does not say which are wall");
                return report_fix(report, "name them with --walls, as in --walls 3,7,10-20");
            }
            met->items[which] = (Range){value, value};
            met->count += which == met->count;
            *glyph_grid_at(glyphs, pos) = which ? SECOND_VALUE : FIRST_VALUE;
        }
    }
    return true;
}

/* The value that fills the border but for a few entrances; 0 if neither does. */
static char find_wall(const GlyphGrid *glyphs) {
    size_t firsts = 0;
    size_t seconds = 0;
    for (Pos pos = {0, 0}; pos.y < glyphs->height; pos.y++) {
        const bool whole_row = pos.y == 0 || pos.y == glyphs->height - 1 || glyphs->width == 1;
        for (pos.x = 0; pos.x < glyphs->width; pos.x += whole_row ? 1 : glyphs->width - 1) {
            firsts += *glyph_grid_at(glyphs, pos) == FIRST_VALUE;
            seconds += *glyph_grid_at(glyphs, pos) == SECOND_VALUE;
        }
    }
    const size_t gaps = firsts < seconds ? firsts : seconds;
    const size_t border = firsts + seconds;
    if (gaps * BORDER_PER_GAP > border && (gaps > ENTRANCES || gaps * BORDER_PER_ENTRANCE > border))
        return 0;
    return firsts < seconds ? SECOND_VALUE : FIRST_VALUE;
}

static bool settle_walls(const Ranges *met, GlyphGrid *glyphs, Place file, Report *report) {
    const char wall = find_wall(glyphs);
    if (!wall || met->count < 2) {
        report_error(report, file, "the border of this matrix does not show which value is wall");
        return report_fix(report, "name it with --walls, as in --walls 1");
    }
    const size_t size = glyph_grid_size(glyphs);
    for (char *cell = glyphs->cells; cell < glyphs->cells + size; cell++)
        *cell = *cell == wall || *cell == '#' ? '#' : '.';
    return true;
}

/* Reads the header's numbers, as x then y. If its size is rows then columns, so are its cells. */
static bool read_header(const Matrix *matrix, int64_t pairs[HEADER_ROWS][2], Report *report) {
    const size_t count = matrix->header_count;
    const Place top = matrix->header[0].place;
    if (count > 2 && count != COUNT_OF(matrix->header)) {
        report_error(report, top, "these short rows are not a header that can be read");
        return report_fix(report, "a header is the size, or the size, the start and the end");
    }
    int64_t numbers[COUNT_OF(matrix->header)] = {0};
    for (size_t i = 0; i < count; i++)
        if (!read_value(matrix->header[i], &numbers[i], report))
            return false;
    const int64_t width = (int64_t)matrix->width;
    const int64_t height = (int64_t)matrix->height;
    const size_t x = numbers[0] == width ? 0 : 1;
    for (size_t i = 0; i < HEADER_ROWS; i++) {
        pairs[i][0] = numbers[2 * i + x];
        pairs[i][1] = numbers[2 * i + 1 - x];
    }
    if (count == 1 ? numbers[0] == height : pairs[0][0] == width && pairs[0][1] == height)
        return true;
    return report_error(report, top,
                        "the header's size is not that of the matrix, which is %zux%zu",
                        matrix->width, matrix->height);
}

static bool mark(GlyphGrid *glyphs, const int64_t pair[2], char glyph, Place place,
                 Report *report) {
    const char *name = glyph == '@' ? "start" : "end";
    if (pair[0] < 0 || pair[1] < 0 || pair[0] >= glyphs->width || pair[1] >= glyphs->height)
        return report_error(report, place, "the %s is outside the matrix", name);
    char *cell = glyph_grid_at(glyphs, (Pos){(int32_t)pair[0], (int32_t)pair[1]});
    if (*cell != '.')
        return report_error(report, place, "the %s is %s", name,
                            *cell == '#' ? "in a wall" : "where the start is");
    *cell = glyph;
    return true;
}

static bool read_matrix(const Source *source, const ImportOptions *options, Imported *out,
                        Report *report) {
    const Place file = place_of_file(source->name);
    Matrix matrix;
    if (!find_rows(source, &matrix))
        return report_error(report, file, "there is no matrix of numbers in this file");
    Ranges walls = {0};
    Ranges met = {0};
    int64_t pairs[HEADER_ROWS][2] = {0};
    GlyphGrid *glyphs = &out->glyphs;
    if ((options->walls && !read_walls(options->walls, &walls, report)) ||
        !measure(&matrix, report) ||
        (matrix.header_count > 0 && !read_header(&matrix, pairs, report)) ||
        !glyph_grid_init(glyphs, matrix.width, matrix.height, '#', file, report) ||
        !draw(&matrix, options->walls ? &walls : NULL, &met, glyphs, report) ||
        (!options->walls && !settle_walls(&met, glyphs, file, report)))
        return false;
    if (matrix.rows.title.file)
        import_take_title(out, matrix.rows.title);
    buffer_add(&out->settings, "moves = 4\n");
    return matrix.header_count < COUNT_OF(matrix.header) ||
           (mark(glyphs, pairs[1], '@', matrix.header[2].place, report) &&
            mark(glyphs, pairs[2], '>', matrix.header[4].place, report));
}

const Importer IMPORT_MATRIX = {
    .name = "matrix",
    .help = "0/1 matrices and CSV tile maps; --walls names the values that are wall",
    .extensions = {".csv"},
    .has_walls = true,
    .detect = detect,
    .read = read_matrix,
};
