/* Imports a matrix of whole numbers: CSV, spaced or packed digits, or nested lists. */
#include "base/array.h"
#include "load/import.h"
#include "load/scan.h"

#include <inttypes.h>
#include <string.h>

enum {
    HEADER_ROWS = 3,   /* the size, the start and the end */
    SIDE_DIGITS = 4,   /* in a size that stands alone above packed rows */
    LEAST_LABELS = 3,  /* "0,1" is a row, but "0,1,2" over 0s and 1s names the columns */
    MOST_EXPONENT = 9, /* in 1.0e+00 */
    MOST_RANGES = 256,
    ASCII_COUNT = 128,
    MOST_FIELDS = GRID_MAX_SIDE + 2, /* too many, even if one is the row's name */
};

/* A wall may have a gap in each ten cells; a short one, two entrances if it has four cells each. */
enum { BORDER_PER_GAP = 10, ENTRANCES = 2, BORDER_PER_ENTRANCE = 4 };

/* Cells that hold the first or second value met, until the border says which is wall. */
enum { FIRST_VALUE = '0', SECOND_VALUE = '1' };

/* Walks the fields of the rows. Copy it to look ahead. */
typedef struct {
    Source rest;
    Place at;
    Place title;          /* the first line of words that is not a row of labels */
    size_t depth;         /* of brackets */
    size_t lead;          /* empty fields before the first on this line */
    size_t labels_lead;   /* those on the latest line of words */
    bool decimal_comma;   /* on this line, since it has semicolons */
    bool packed, indexed; /* each digit is a field; each row starts with its name */
} Cursor;

typedef struct {
    Span text;
    Place place;
    bool follows_gap; /* an empty field comes before it */
} Field;

typedef struct {
    size_t width, numbers;
    Field first;
    bool counts_up, is_binary;
} RowShape;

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

static Span take_digits(Span *rest) {
    Span digits = {rest->start, 0};
    while (digits.length < rest->length && text_is_digit((uint8_t)rest->start[digits.length]))
        digits.length++;
    *rest = span_skip(*rest, digits.length);
    return digits;
}

static bool take_one_of(Span *rest, const char *bytes) {
    if (rest->length == 0 || !strchr(bytes, rest->start[0]))
        return false;
    *rest = span_skip(*rest, 1);
    return true;
}

/* Reads 7, -1, 1.0, 1. and 1.3e+01, but nothing with a fraction left over. */
static bool to_value(Span text, int64_t *value) {
    if (text.length == 0)
        return false;
    Span rest = text;
    const uint32_t first = scan_fold(utf8_take(&rest));
    if (rest.length == 0) {
        *value = (int64_t)first - '0';
        return text_is_digit(first);
    }
    const bool negative = take_one_of(&text, "-");
    uint64_t whole;
    uint64_t exponent = 0;
    if (!span_to_number(take_digits(&text), UINT32_MAX, &whole))
        return false;
    Span fraction = take_one_of(&text, ".,") ? take_digits(&text) : span_of("");
    if (take_one_of(&text, "eE")) {
        take_one_of(&text, "+");
        if (!span_to_number(take_digits(&text), MOST_EXPONENT, &exponent))
            return false;
    }
    for (; exponent > 0; exponent--, fraction = span_skip(fraction, 1))
        whole = whole * 10 + (fraction.length ? (uint64_t)(fraction.start[0] - '0') : 0);
    while (take_one_of(&fraction, "0"))
        continue;
    *value = negative ? -(int64_t)whole : (int64_t)whole;
    return text.length == 0 && fraction.length == 0;
}

typedef enum { ROLE_FIELD, ROLE_FILLER, ROLE_SEPARATOR, ROLE_OPEN, ROLE_CLOSE, ROLE_END } Role;

/* The character at the cursor, full-width forms folded, and its length. 0 at the end of the line.
 */
static uint32_t current(const Cursor *cursor, size_t *length) {
    const Place *at = &cursor->at;
    *length = 1;
    if (at->offset >= at->text.length)
        return 0;
    if ((uint8_t)at->text.start[at->offset] < ASCII_COUNT)
        return (uint8_t)at->text.start[at->offset];
    Span rest = scan_rest(at);
    const uint32_t code = scan_fold(utf8_take(&rest));
    *length = at->text.length - at->offset - rest.length;
    return code;
}

static Role peek(const Cursor *cursor) {
    size_t length;
    switch (current(cursor, &length)) {
    case 0:
        return ROLE_END;
    case '#': /* a comment, unless it is a spreadsheet's #REF! */
        return span_starts_with(scan_rest(&cursor->at), "# ") ? ROLE_END : ROLE_FIELD;
    case ' ':
    case '"':
    case '\'':
        return ROLE_FILLER;
    case ',':
        return cursor->decimal_comma ? ROLE_FIELD : ROLE_SEPARATOR;
    case ';':
    case '\t':
    case '|':
        return ROLE_SEPARATOR;
    case '[':
    case '{':
    case '(':
        return ROLE_OPEN;
    case ']':
    case '}':
    case ')':
        return ROLE_CLOSE;
    default:
        return ROLE_FIELD;
    }
}

/* Passes the character whose role has just been peeked at, and returns it. */
static uint32_t pass(Cursor *cursor, Role role) {
    size_t length;
    const uint32_t code = current(cursor, &length);
    cursor->depth += role == ROLE_OPEN;
    cursor->depth -= role == ROLE_CLOSE && cursor->depth > 0;
    cursor->at.offset += length;
    return code;
}

/* Passes a `;` comment, and the `maze = np.array(` of a line of code. */
static bool next_line(Cursor *cursor) {
    if (!source_next_line(&cursor->rest, &cursor->at))
        return false;
    const Span line = scan_rest(&cursor->at);
    Span code = line;
    if (span_contains(line, '='))
        span_cut(&code, '=');
    Span list = code;
    const size_t skipped = span_cut(&list, span_contains(code, '[') ? '[' : '{').length;
    const bool has_list = skipped < code.length;
    if (has_list && (code.length < line.length || span_contains((Span){code.start, skipped}, '(')))
        cursor->at.offset += line.length - code.length + skipped;
    cursor->decimal_comma = cursor->depth == 0 && !has_list && span_contains(line, ';');
    cursor->lead = 0;
    if (span_starts_with(line, "; "))
        cursor->at.offset = cursor->at.text.length;
    return true;
}

/* False at the end of the row. That is the end of the line, except in a list within a list. */
static bool next_field(Cursor *cursor, Field *field) {
    size_t separators = 0;
    for (Role role; (role = peek(cursor)) != ROLE_FIELD;) {
        if (role == ROLE_CLOSE || (role == ROLE_END && (cursor->depth < 2 || !next_line(cursor))))
            return false;
        if (role == ROLE_END)
            continue;
        if (pass(cursor, role) == ';' && cursor->depth > 0)
            return false;
        separators += role == ROLE_SEPARATOR;
    }
    field->place = cursor->at;
    field->follows_gap = separators > 1 && cursor->depth == 0;
    do
        pass(cursor, ROLE_FIELD);
    while (!cursor->packed && peek(cursor) == ROLE_FIELD);
    field->text = (Span){cursor->at.text.start + field->place.offset,
                         cursor->at.offset - field->place.offset};
    return true;
}

/* Passes the rest of a row, or enough of it to show that it is too wide. */
static RowShape take_row(Cursor *cursor) {
    RowShape shape = {.first.text = span_of(""), .counts_up = true, .is_binary = true};
    int64_t before = 0;
    for (Field field; shape.width < MOST_FIELDS && next_field(cursor, &field); shape.width++) {
        int64_t value = 0;
        shape.numbers += to_value(field.text, &value);
        shape.counts_up &= shape.width == 0 || value == before + 1;
        shape.is_binary &= value == 0 || value == 1;
        if (shape.width == 0)
            shape.first = field;
        before = value;
    }
    return shape;
}

/* Mostly words, from the first on. A row with one slip in it is still a row. */
static bool is_prose(Cursor cursor) {
    if (text_is_digit((uint8_t)cursor.at.text.start[cursor.at.offset]))
        return false;
    cursor.packed = false;
    cursor.rest.text.length = 0;
    const RowShape shape = take_row(&cursor);
    return 2 * shape.numbers <= shape.width;
}

/* A title is one field, where labels are several and `sep=;` is neither. */
static void pass_prose(Cursor *cursor) {
    Place words = cursor->at;
    while (strchr(",;\t\" ", span_end(words.text)[-1]) && words.text.length > words.offset + 1)
        words.text.length--;
    const Span text = scan_rest(&words);
    if (!cursor->title.file && cursor->lead == 0 && !span_contains(text, ',') &&
        !span_contains(text, ';') && !span_contains(text, '\t') && !span_contains(text, '='))
        cursor->title = words;
    cursor->labels_lead = cursor->lead;
    cursor->at.offset = cursor->at.text.length;
}

/* Moves to the first field of the next row. False if there is none. */
static bool next_row(Cursor *cursor) {
    for (size_t depth = cursor->depth;;) {
        const Role role = peek(cursor);
        if (role == ROLE_END) {
            if (!next_line(cursor))
                return false;
            depth = cursor->depth;
        } else if (role != ROLE_FIELD) {
            const uint32_t sign = pass(cursor, role);
            cursor->lead += (sign == ',' || sign == ';') && cursor->depth == 0;
        } else if (is_prose(*cursor)) {
            pass_prose(cursor);
            cursor->depth = depth;
        } else {
            return true;
        }
    }
}

/* The shape of a row that is past any header. */
static RowShape sample_row(Cursor cursor) {
    RowShape shape = take_row(&cursor);
    for (int i = 0; i < HEADER_ROWS && next_row(&cursor); i++)
        shape = take_row(&cursor);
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
    return to_value(take_row(&cursor).first.text, &first) && next_row(&cursor) &&
           to_value(take_row(&cursor).first.text, &second) && second == first + 1;
}

/* Passes what a data frame writes: numbered columns, and an empty field above the rows' names. */
static void pass_labels(Cursor *cursor) {
    Cursor second = *cursor;
    const RowShape top = take_row(&second);
    if (top.counts_up && next_row(&second)) {
        Cursor third = second;
        if (cursor->lead > second.lead ||
            (top.width >= LEAST_LABELS && take_row(&third).is_binary)) {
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
    if (!next_row(cursor))
        return false;
    const RowShape sample = sample_row(*cursor);
    for (int i = 0; i < HEADER_ROWS; i++) {
        Cursor ahead = *cursor;
        if (!is_header(take_row(&ahead), sample) || !next_row(&ahead))
            break;
        for (Field field; next_field(cursor, &field);)
            matrix->header[matrix->header_count++] = field;
        *cursor = ahead;
    }
    pass_labels(cursor);
    Span digits = sample.first.text;
    take_digits(&digits);
    cursor->packed = sample.width == 1 && digits.length == 0;
    return true;
}

/* Two rows of numbers and nothing else. No glyph of ours is a digit. */
static bool detect(const Source *source) {
    Matrix matrix;
    if (!find_rows(source, &matrix))
        return false;
    const RowShape first = take_row(&matrix.rows);
    if (first.width < 2 || first.numbers < first.width || !next_row(&matrix.rows))
        return false;
    return take_row(&matrix.rows).numbers > 1;
}

static bool measure(Matrix *matrix, Report *report) {
    Cursor cursor = matrix->rows;
    uint32_t last_line = cursor.at.line;
    do {
        const Place row = cursor.at;
        if (row.line > last_line + 1 && cursor.depth == 0) {
            report_error(report, row, "the matrix broke off at line %" PRIu32 " and goes on here",
                         last_line + 1);
            return report_mend(report, "a file holds one matrix, with its rows together");
        }
        if (cursor.lead != matrix->rows.lead)
            return report_error(report, row, "this row starts in another column than the first");
        const size_t width = take_row(&cursor).width - cursor.indexed;
        if (++matrix->height > GRID_MAX_SIDE || width > GRID_MAX_SIDE)
            return report_error(report, row, "the matrix is too %s; the limit is %d cells a side",
                                matrix->height > GRID_MAX_SIDE ? "tall" : "wide", GRID_MAX_SIDE);
        matrix->width = width > matrix->width ? width : matrix->width;
        last_line = cursor.at.line;
    } while (next_row(&cursor));
    return true;
}

static bool read_value(Field field, int64_t *value, Report *report) {
    if (field.follows_gap) {
        report_error(report, field.place, "the cell before this one is empty");
        return report_mend(report, "give every cell a number");
    }
    if (to_value(field.text, value))
        return true;
    char word[WORD_SIZE];
    text_copy(word, sizeof word, field.text);
    return report_error(report, field.place, "expected a whole number, not '%s'", word);
}

static bool scan_value(Place *at, int64_t *value, Report *report) {
    const bool negative = scan_sign(at, "-");
    uint64_t size;
    if (!scan_whole(at, 0, UINT32_MAX, &size, report))
        return report_mend(report, "list values and ranges, as in --walls 3,7,10-20");
    *value = negative ? -(int64_t)size : (int64_t)size;
    return true;
}

static bool read_walls(const char *text, Ranges *walls, Report *report) {
    Place at = {"--walls", 1, span_of(text), 0};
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
static bool draw(const Matrix *matrix, const Ranges *walls, Ranges *met, Sketch *sketch,
                 Report *report) {
    Cursor cursor = matrix->rows;
    for (Pos pos = {0, 0}; pos.y < sketch->height; pos.y++, next_row(&cursor)) {
        Field field;
        if (cursor.indexed)
            next_field(&cursor, &field);
        for (pos.x = 0; next_field(&cursor, &field); pos.x++) {
            int64_t value = 0;
            if (!read_value(field, &value, report))
                return false;
            if (walls) {
                *sketch_at(sketch, pos) = ranges_find(walls, value) < walls->count ? '#' : '.';
                continue;
            }
            const size_t which = ranges_find(met, value);
            if (which == 2) {
                report_error(
                    report, field.place,
                    "this matrix has more than two values, and does not say which are wall");
                return report_mend(report, "name them with --walls, as in --walls 3,7,10-20");
            }
            met->items[which] = (Range){value, value};
            met->count += which == met->count;
            *sketch_at(sketch, pos) = which ? SECOND_VALUE : FIRST_VALUE;
        }
    }
    return true;
}

/* The value that fills the border but for a few entrances; 0 if neither does. */
static char find_wall(const Sketch *sketch) {
    size_t firsts = 0;
    size_t seconds = 0;
    for (Pos pos = {0, 0}; pos.y < sketch->height; pos.y++) {
        const bool whole_row = pos.y == 0 || pos.y == sketch->height - 1 || sketch->width == 1;
        for (pos.x = 0; pos.x < sketch->width; pos.x += whole_row ? 1 : sketch->width - 1) {
            firsts += *sketch_at(sketch, pos) == FIRST_VALUE;
            seconds += *sketch_at(sketch, pos) == SECOND_VALUE;
        }
    }
    const size_t gaps = firsts < seconds ? firsts : seconds;
    const size_t border = firsts + seconds;
    if (gaps * BORDER_PER_GAP > border && (gaps > ENTRANCES || gaps * BORDER_PER_ENTRANCE > border))
        return 0;
    return firsts < seconds ? SECOND_VALUE : FIRST_VALUE;
}

static bool settle_walls(const Ranges *met, Sketch *sketch, Place file, Report *report) {
    const char wall = find_wall(sketch);
    if (!wall || met->count < 2) {
        report_error(report, file, "the border of this matrix does not show which value is wall");
        return report_mend(report, "name it with --walls, as in --walls 1");
    }
    const size_t size = (size_t)sketch->width * (size_t)sketch->height;
    for (char *cell = sketch->cells; cell < sketch->cells + size; cell++)
        *cell = *cell == wall || *cell == '#' ? '#' : '.';
    return true;
}

/* Reads the header's numbers, as x then y. If its size is rows then columns, so are its cells. */
static bool read_header(const Matrix *matrix, int64_t pairs[HEADER_ROWS][2], Report *report) {
    const size_t count = matrix->header_count;
    const Place top = matrix->header[0].place;
    if (count > 2 && count != COUNT_OF(matrix->header)) {
        report_error(report, top, "these short rows are not a header that can be read");
        return report_mend(report, "a header is the size, or the size, the start and the end");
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

static bool mark(Sketch *sketch, const int64_t pair[2], char glyph, Place place, Report *report) {
    const char *name = glyph == '@' ? "start" : "end";
    if (pair[0] < 0 || pair[1] < 0 || pair[0] >= sketch->width || pair[1] >= sketch->height)
        return report_error(report, place, "the %s is outside the matrix", name);
    char *cell = sketch_at(sketch, (Pos){(int32_t)pair[0], (int32_t)pair[1]});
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
    Sketch *sketch = &out->sketch;
    if ((options->walls && !read_walls(options->walls, &walls, report)) ||
        !measure(&matrix, report) ||
        (matrix.header_count > 0 && !read_header(&matrix, pairs, report)) ||
        !sketch_init(sketch, matrix.width, matrix.height, '#', file, report) ||
        !draw(&matrix, options->walls ? &walls : NULL, &met, sketch, report) ||
        (!options->walls && !settle_walls(&met, sketch, file, report)))
        return false;
    if (matrix.rows.title.file)
        import_take_title(out, matrix.rows.title);
    buffer_add(&out->settings, "moves = 4\n");
    return matrix.header_count < COUNT_OF(matrix.header) ||
           (mark(sketch, pairs[1], '@', matrix.header[2].place, report) &&
            mark(sketch, pairs[2], '>', matrix.header[4].place, report));
}

const Importer IMPORT_MATRIX = {
    .name = "matrix",
    .help = "0/1 matrices and CSV tile maps; --walls names the values that are wall",
    .extensions = {".csv"},
    .has_walls = true,
    .detect = detect,
    .read = read_matrix,
};
