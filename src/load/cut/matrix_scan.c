/* Splits text into the rows and fields of a matrix. */
#include "load/cut/matrix_scan.h"

#include "grid/grid.h"
#include "load/text/scan.h"

#include <string.h>

enum {
    MOST_PLAIN_DIGITS = 9,           /* that cannot overflow */
    MOST_EXPONENT = 9,               /* in 1.0e+00 */
    MOST_FIELDS = GRID_MAX_SIDE + 2, /* too many, even if one is the row's name */
};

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

static bool read_long_value(Span text, int64_t *value) {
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

bool matrix_to_value(Span text, int64_t *value) {
    if (text.length == 0)
        return false;
    const bool is_negative = text.start[0] == '-';
    size_t end = is_negative;
    int64_t size = 0;
    while (end < text.length && end < MOST_PLAIN_DIGITS && text.start[end] >= '0' &&
           text.start[end] <= '9')
        size = 10 * size + (text.start[end++] - '0');
    *value = is_negative ? -size : size;
    if (end == text.length)
        return end > (size_t)is_negative;
    /* Fold full-width digits and the typographic minus sign. */
    char plain[MESSAGE_SIZE];
    size_t length = 0;
    for (uint32_t code; text.length > 0 && length < sizeof plain; plain[length++] = (char)code)
        if ((code = scan_take(&text)) >= ASCII_COUNT)
            return false;
    return text.length == 0 && read_long_value((Span){plain, length}, value);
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

/* Consumes the character whose role has just been peeked at, and returns it. */
static uint32_t pass(Cursor *cursor, Role role) {
    size_t length;
    const uint32_t code = current(cursor, &length);
    cursor->depth += role == ROLE_OPEN;
    cursor->depth -= role == ROLE_CLOSE && cursor->depth > 0;
    cursor->at.offset += length;
    return code;
}

/* Skips a `;` comment, and the `maze = np.array(` of a line of code. */
static bool next_line(Cursor *cursor) {
    source_skip_blank(&cursor->rest);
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

size_t matrix_take_plain_numbers(Cursor *cursor, int32_t *values, size_t most) {
    const char *text = cursor->at.text.start;
    const size_t length = cursor->at.text.length;
    const size_t most_digits = cursor->packed ? 1 : MOST_PLAIN_DIGITS;
    if (cursor->at.offset >= length)
        return 0;
    const char separator = text[cursor->at.offset];
    const bool is_separated =
        separator == ' ' || separator == '\t' ||
        (cursor->decimal_comma ? separator == ';' && cursor->depth == 0 : separator == ',');
    if (is_separated == cursor->packed)
        return 0;
    size_t count = 0;
    size_t done = cursor->at.offset;
    for (size_t at = done + is_separated; count < most && at + 1 < length;
         at = done + is_separated) {
        const bool is_negative = text[at] == '-' && is_separated;
        const size_t first = at += is_negative;
        int32_t size = 0;
        while (at < length && at - first < most_digits && text[at] >= '0' && text[at] <= '9')
            size = 10 * size + (text[at++] - '0');
        if (at == first || (is_separated && (at == length || text[at] != separator)))
            break;
        values[count++] = is_negative ? -size : size;
        done = at;
    }
    cursor->at.offset = done;
    return count;
}

bool matrix_next_field(Cursor *cursor, Field *field) {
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

static void add_value(RowShape *shape, int64_t value, int64_t *before) {
    shape->counts_up &= shape->width == 0 || value == *before + 1;
    shape->is_binary &= value == 0 || value == 1;
    shape->width++;
    *before = value;
}

RowShape matrix_take_row(Cursor *cursor) {
    RowShape shape = {.first.text = span_of(""), .counts_up = true, .is_binary = true};
    int64_t before = 0;
    for (Field field; shape.width < MOST_FIELDS && matrix_next_field(cursor, &field);) {
        int64_t value = 0;
        shape.numbers += matrix_to_value(field.text, &value);
        if (shape.width == 0)
            shape.first = field;
        add_value(&shape, value, &before);
        int32_t values[MOST_FIELDS];
        const size_t count = matrix_take_plain_numbers(cursor, values, MOST_FIELDS - shape.width);
        shape.numbers += count;
        for (size_t i = 0; i < count; i++)
            add_value(&shape, values[i], &before);
    }
    return shape;
}

/* Whether a line is a size such as 9x7, or mostly words from the first on. A row with one typo in
 * it is still a row. */
static bool is_prose(Cursor cursor) {
    Span rest = scan_rest(&cursor.at);
    const bool starts_with_number = take_digits(&rest).length > 0;
    if (starts_with_number && take_one_of(&rest, "x"))
        return take_digits(&rest).length > 0 && rest.length == 0;
    if (starts_with_number) {
        /* It may explain a value, as in `1 = wall`. */
        const bool is_spaced = span_starts_with(rest, " ") || span_starts_with(rest, ": ");
        while (take_one_of(&rest, " =:-"))
            continue;
        return (is_spaced || rest.start[-1] == '=') && rest.length > 2 &&
               text_is_letter((uint8_t)rest.start[0]) && text_is_letter((uint8_t)rest.start[1]);
    }
    cursor.packed = false;
    cursor.rest.text.length = 0;
    const RowShape shape = matrix_take_row(&cursor);
    return 2 * shape.numbers <= shape.width;
}

/* A title is one field, where labels are several and `sep=;` is neither. */
static void skip_prose(Cursor *cursor) {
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

bool matrix_next_row(Cursor *cursor) {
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
            skip_prose(cursor);
            cursor->depth = depth;
        } else {
            return true;
        }
    }
}
