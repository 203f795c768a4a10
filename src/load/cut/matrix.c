/* Finds a matrix of whole numbers and its header, and cuts it into cells. */
#include "load/cut/matrix.h"

#include "load/cut/matrix_scan.h"
#include "load/format/grid_errors.h"
#include "load/text/scan.h"

#include <inttypes.h>

enum {
    HEADER_ROWS = 3,  /* the size, the start and the end */
    SIDE_DIGITS = 4,  /* in a size that stands alone above packed rows */
    LEAST_LABELS = 3, /* "0,1" is a row, but "0,1,2" over 0s and 1s names the columns */
    LEAST_LEVEL_ROWS = 3,
    DETECT_BYTES = 1 << 20,          /* enough for a header and two of the longest rows */
    MOST_VALUES = MOST_SYMBOLS - 64, /* the rest are for values that --legend names */
};

/* Tiled keeps a tile's flips and rotation in the top four bits of its number. */
enum { TILE_BITS = 28, MOST_TILES = 1 << 20 };

typedef struct {
    Cursor rows; /* at the first */
    size_t width, height;
    Field header[2 * HEADER_ROWS];
    size_t header_count;
} Matrix;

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

/* Skips what a data frame writes: numbered columns, and an empty field above the rows' names. */
static void skip_labels(Cursor *cursor) {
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
    skip_labels(cursor);
    cursor->packed = sample.width == 1;
    for (size_t i = 0; i < sample.first.text.length; i++)
        cursor->packed &= text_is_digit((uint8_t)sample.first.text.start[i]);
    return true;
}

/* Two rows of numbers and nothing else. No glyph of ours is a digit. */
bool matrix_detect(const Source *source) {
    Source top = *source;
    if (top.text.length > DETECT_BYTES)
        top.text.length = DETECT_BYTES;
    Matrix matrix;
    if (!find_rows(&top, &matrix))
        return false;
    const RowShape first = matrix_take_row(&matrix.rows);
    if (first.width < 2 || first.numbers < first.width || !matrix_next_row(&matrix.rows))
        return false;
    return matrix_take_row(&matrix.rows).numbers > 1;
}

/* Measures the matrix. If another follows it after a gap, `rest` is moved to that one, and
 * otherwise to the end. A few numbers under the last row, such as a level's number, are no part of
 * it. */
static bool measure(Matrix *matrix, Source *rest, Report *report) {
    Cursor cursor = matrix->rows;
    uint32_t last_line = cursor.at.line;
    size_t short_rows = 0;
    Source after_rows = cursor.rest;
    rest->text.length = 0;
    do {
        const Place row = cursor.at;
        const bool follows_gap = row.line > last_line + 1 && cursor.depth == 0;
        const bool is_aligned = cursor.lead == matrix->rows.lead;
        const size_t width = matrix_take_row(&cursor).width - cursor.indexed;
        if (matrix->height >= LEAST_LEVEL_ROWS && short_rows < HEADER_ROWS &&
            (2 * width < matrix->width && width <= (cursor.packed ? SIDE_DIGITS : 2))) {
            short_rows++;
            last_line += !follows_gap;
            continue;
        }
        if (follows_gap && matrix->height >= LEAST_LEVEL_ROWS) {
            *rest = after_rows;
            return true;
        }
        if (follows_gap) {
            grid_error_gap("matrix", last_line + 1, row, report);
            return report_fix(report, "keep its rows together, with no empty line between them");
        }
        if (!is_aligned)
            return report_error(report, row, "this row starts in another column than the first");
        matrix->height += 1 + short_rows;
        short_rows = 0;
        if (matrix->height > GRID_MAX_SIDE || width > GRID_MAX_SIDE)
            return grid_error_too_large("matrix", width > GRID_MAX_SIDE ? "wide" : "tall", row,
                                        report);
        matrix->width = width > matrix->width ? width : matrix->width;
        last_line = cursor.at.line;
        after_rows = cursor.rest;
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

static int64_t without_flips(int64_t value) {
    const int64_t tile = (uint32_t)value % (1U << TILE_BITS);
    return tile < MOST_TILES && value >= INT32_MIN && value <= UINT32_MAX ? tile : value;
}

/* A value's key is offset so that a digit's is its character. Returns BLANK_SYMBOL if the table of
 * symbols has no room. */
static uint8_t find_or_add(AsciiGrid *grid, int64_t value, const Legend *given) {
    const uint64_t key = (uint64_t)value + '0';
    const uint8_t index = ascii_grid_find(grid, key);
    if (index != BLANK_SYMBOL)
        return index;
    char text[SYMBOL_SIZE];
    text_format(text, sizeof text, "%" PRId64, value);
    if (grid->symbol_count < MOST_VALUES ||
        (grid->symbol_count < MOST_SYMBOLS && legend_meaning(given, text)))
        return ascii_grid_add(grid, key, text[1] ? 0 : (uint32_t)key, text);
    return BLANK_SYMBOL;
}

/* A value for which there is no room shares a symbol with another that will get the same meaning.
 * If there is none, it is added after all, which can happen only twice. */
static uint8_t find_stand_in(AsciiGrid *grid, int64_t value, const Ranges *walls,
                             const Legend *given) {
    const bool is_wall = ranges_contain(walls, value);
    for (size_t i = grid->symbol_count - 1; i > BLANK_SYMBOL; i--)
        if (ranges_contain(walls, (int64_t)(grid->symbols[i].key - '0')) == is_wall &&
            grid->symbols[i].key != (uint64_t)'0' - 1 &&
            !legend_meaning(given, grid->symbols[i].text))
            return (uint8_t)i;
    char text[SYMBOL_SIZE];
    text_format(text, sizeof text, "%" PRId64, value);
    return ascii_grid_add(grid, (uint64_t)value + '0', 0, text);
}

static uint8_t symbol_of(AsciiGrid *grid, int64_t value, const Ranges *walls, const Legend *given) {
    if (value != without_flips(value) && !ranges_contain(walls, value))
        value = without_flips(value);
    const uint8_t index = find_or_add(grid, value, given);
    return index != BLANK_SYMBOL ? index : find_stand_in(grid, value, walls, given);
}

/* The symbols of recent values, by their low bits, which spares most cells a search. */
typedef struct {
    int64_t values[UINT8_MAX + 1];
    uint8_t symbols[UINT8_MAX + 1];
} RecentValues;

/* Fills the cells that follow `pos` for as long as they hold plain numbers that have been met twice
 * already, and so need no Place. Returns how many that is. */
static int32_t fill_familiar(Cursor *cursor, const RecentValues *recent, AsciiGrid *grid, Pos pos) {
    enum { BATCH = 256 };
    uint8_t *cell = ascii_grid_cell(grid, pos) + 1;
    const size_t room = (size_t)(grid->width - pos.x - 1);
    int32_t values[BATCH];
    const size_t start = cursor->at.offset;
    const size_t count = matrix_take_plain_numbers(cursor, values, room < BATCH ? room : BATCH);
    size_t filled = 0;
    for (; filled < count; filled++) {
        const uint8_t slot = (uint8_t)values[filled];
        const uint8_t index = recent->symbols[slot];
        if (recent->values[slot] != values[filled] || grid->symbols[index].count < 2)
            break;
        grid->symbols[index].count++;
        cell[filled] = index;
    }
    if (filled < count) {
        cursor->at.offset = start;
        matrix_take_plain_numbers(cursor, values, filled);
    }
    return (int32_t)filled;
}

static bool fill(const Matrix *matrix, const Ranges *walls, const Legend *given, AsciiGrid *grid,
                 Report *report) {
    RecentValues recent = {0};
    Cursor cursor = matrix->rows;
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++, matrix_next_row(&cursor)) {
        Field field;
        if (cursor.indexed)
            matrix_next_field(&cursor, &field);
        for (pos.x = 0; pos.x < grid->width && matrix_next_field(&cursor, &field); pos.x++) {
            int64_t value = 0;
            if (!read_value(field, &value, report))
                return false;
            const uint8_t slot = (uint8_t)value;
            const bool is_recent = recent.symbols[slot] && recent.values[slot] == value;
            if (!is_recent) {
                recent.values[slot] = value;
                recent.symbols[slot] = symbol_of(grid, value, walls, given);
            }
            ascii_grid_put(grid, pos, recent.symbols[slot], &field.place);
            /* Among ever new values, reading ahead would only be wasted. */
            if (is_recent)
                pos.x += fill_familiar(&cursor, &recent, grid, pos);
        }
    }
    ascii_grid_finish(grid);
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

bool matrix_mark_ends(const CutGrid *cut, GlyphGrid *glyphs, Report *report) {
    if (!cut->has_ends)
        return true;
    /* --legend may have made some value the player, who then stays there. */
    return (ascii_grid_means(&cut->grid, '@') ||
            mark(glyphs, cut->ends[0], '@', cut->end_places[0], report)) &&
           mark(glyphs, cut->ends[1], '>', cut->end_places[1], report);
}

bool matrix_cut(const Source *source, uint32_t level, const Ranges *walls, const Legend *given,
                CutGrid *cut, Report *report) {
    Matrix matrix = {0};
    Source rest = *source;
    for (Matrix next; rest.text.length > 0 && find_rows(&rest, &next);) {
        if (!measure(&next, &rest, report))
            return false;
        if (cut->level_count > 0 && next.height < LEAST_LEVEL_ROWS)
            return grid_error_gap("matrix", next.rows.at.line - 1, next.rows.at, report);
        if (++cut->level_count == 1 || cut->level_count == level)
            matrix = next;
    }
    if (cut->level_count == 0)
        return report_error(report, place_of_file(source->name),
                            "there is no matrix of numbers in this file");
    int64_t pairs[HEADER_ROWS][2] = {0};
    if ((matrix.header_count > 0 && !read_header(&matrix, pairs, report)) ||
        !ascii_grid_init(&cut->grid, matrix.width, matrix.height, matrix.rows.at, report))
        return false;
    cut->title = matrix.rows.title;
    cut->has_ends = matrix.header_count == COUNT_OF(matrix.header);
    for (size_t i = 0; cut->has_ends && i < COUNT_OF(cut->ends); i++) {
        cut->ends[i][0] = pairs[i + 1][0];
        cut->ends[i][1] = pairs[i + 1][1];
        cut->end_places[i] = matrix.header[2 * i + 2].place;
    }
    return fill(&matrix, walls, given, &cut->grid, report);
}
