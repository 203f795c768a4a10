/* Works out how the rows of a picture divide into cells. Each layout is tried in turn, and must fit
 * every row. One character to a cell is what is left. */
#include "load/cut/cell_layout.h"

#include "base/array.h"
#include "load/cut/usual_symbols.h"
#include "load/text/scan.h"

#include <string.h>

enum { LEAST_CELLS = 3, LEAST_ROWS = 3, MOST_PITCH = 4, SAMPLE_ROWS = 64 };

static Span row_of(const GridLines *lines, size_t y) {
    return scan_rest(&lines->rows[y]);
}

static bool starts_with_one_of(Span text, const char *set) {
    return text.length > 0 && strchr(set, text.start[0]);
}

static Span trim(Span text, const char *front, const char *back) {
    while (starts_with_one_of(text, front))
        text = span_skip(text, 1);
    while (text.length > 0 && strchr(back, span_end(text)[-1]))
        text.length--;
    return text;
}

/* The field may be quoted, and may open or close a list, as in `['#', ' ', '#'],`. */
static Span take_field(char separator, Span *rest) {
    if (separator == ' ')
        *rest = trim(*rest, " ", "");
    Span field = trim(span_cut(rest, separator), " ", " ");
    if (field.length > 1)
        field = trim(field, "[{( ", "]}); ");
    if (field.length > 1 && starts_with_one_of(field, "'\"") && span_end(field)[-1] == *field.start)
        field = (Span){field.start + 1, field.length - 2};
    return field;
}

/* Removes one character, with the mark that may follow it to ask for its emoji form. */
static inline uint32_t take_character(Span *rest) {
    const uint32_t code = scan_take(rest);
    if (code >= ASCII_COUNT && span_starts_with(*rest, "\uFE0F"))
        scan_take(rest);
    return code;
}

static bool starts_narrow(Span text) {
    return text.length > 0 && (uint8_t)text.start[0] < ASCII_COUNT;
}

Span cell_layout_take(CellLayout layout, Span *rest) {
    if (layout.kind == LAYOUT_SEPARATED)
        return take_field(layout.separator, rest);
    const Span start = *rest;
    take_character(rest);
    if ((layout.kind == LAYOUT_PAIRS && rest->length > 0) ||
        (layout.kind == LAYOUT_WIDE && starts_narrow(start) && starts_narrow(*rest)))
        take_character(rest);
    const Span cell = span_between(start.start, rest->start);
    for (size_t i = 1; layout.kind == LAYOUT_SPACED && i < layout.pitch && rest->length > 0; i++)
        scan_take(rest);
    return cell;
}

static bool is_number(Span text) {
    uint64_t value;
    return span_to_number(span_skip(text, starts_with_one_of(text, "-")), UINT32_MAX, &value) &&
           text.length <= LEAST_CELLS;
}

/* Every field is one character or a short number. Blanks separate fields only if each row has as
 * many as the first, since otherwise they are floor. */
static bool is_separated(const GridLines *lines, char separator) {
    size_t top_fields = 0;
    size_t filled = 0;
    for (size_t y = 0; y < lines->count && y < SAMPLE_ROWS; y++) {
        size_t fields = 0;
        for (Span rest = row_of(lines, y); rest.length > 0; fields++) {
            const Span field = take_field(separator, &rest);
            Span after = field;
            if (after.length > 0)
                take_character(&after);
            if (after.length > 0 && !is_number(field))
                return false;
            filled += field.length > 0 && y == 0;
        }
        top_fields = y == 0 ? fields : top_fields;
        if (separator == ' ' && fields != top_fields)
            return false;
    }
    return top_fields >= LEAST_CELLS && filled >= 2;
}

/* All the ink is in every second, third or fourth column. */
static bool is_spaced(const GridLines *lines, size_t pitch) {
    size_t most_ink = 0;
    for (size_t y = 0; y < lines->count; y++) {
        size_t ink = 0;
        size_t x = 0;
        for (Span rest = row_of(lines, y); rest.length > 0; x++) {
            const bool is_ink = take_character(&rest) != ' ';
            if (is_ink && x % pitch != 0)
                return false;
            ink += is_ink;
        }
        most_ink = ink > most_ink ? ink : most_ink;
    }
    return most_ink >= LEAST_CELLS;
}

/* The rows line up better when each character beyond ASCII is taken to be two columns wide. */
static bool is_wide(const GridLines *lines) {
    size_t characters_above = 0;
    size_t columns_above = 0;
    int balance = 0;
    for (size_t y = 0; y < lines->count && y < SAMPLE_ROWS; y++) {
        size_t characters = 0;
        size_t columns = 0;
        for (Span rest = row_of(lines, y); rest.length > 0; characters++) {
            const bool narrow = starts_narrow(rest);
            if (!narrow && columns % 2 != 0)
                return false;
            columns += narrow ? 1 : 2;
            take_character(&rest);
        }
        balance += (columns == columns_above) - (characters == characters_above);
        characters_above = characters;
        columns_above = columns;
    }
    return balance > 0;
}

typedef struct {
    uint32_t left, right;
} Pair;

static inline Pair take_pair(Span *rest) {
    const uint32_t left = rest->length > 0 ? take_character(rest) : ' ';
    return (Pair){left, rest->length > 0 ? take_character(rest) : ' '};
}

/* The top row repeats one pair, such as `WG`, `[]` or `XX`, and that pair is never split. Release 1
 * read doubled walls of the usual characters as twice as thick, and those maps must not change, so
 * they are paired only if a mark is doubled too. */
static bool is_paired(const GridLines *lines) {
    Span top = row_of(lines, 0);
    const Pair wall = take_pair(&top);
    if (usual_is_floor(wall.left) || usual_is_floor(wall.right))
        return false;
    const bool is_doubled = wall.left == wall.right;
    size_t walls_on_top = 0;
    size_t walled_rows = 0;
    size_t doubled_starts = 0;
    for (size_t y = 0; y < lines->count; y++) {
        size_t x = 0;
        for (Span rest = row_of(lines, y); rest.length > 0; x++) {
            const Pair pair = take_pair(&rest);
            const bool is_wall = pair.left == wall.left && pair.right == wall.right;
            if (!is_wall && (pair.right == wall.left || (is_doubled && pair.left == wall.left)))
                return false;
            if (is_doubled && pair.left != pair.right && !usual_is_floor(pair.left) &&
                !usual_is_floor(pair.right))
                return false;
            walls_on_top += is_wall && y == 0;
            walled_rows += is_wall && x == 0;
            doubled_starts +=
                is_doubled && !is_wall && pair.left == pair.right && usual_is_start(pair.left);
        }
    }
    return walls_on_top >= LEAST_CELLS && 2 * walled_rows > lines->count + 1 &&
           (!is_doubled || doubled_starts == 1 || !usual_is_wall(wall.left));
}

CellLayout cell_layout_of(const GridLines *lines) {
    if (lines->fence != FENCE_NONE || lines->count < 2)
        return (CellLayout){.kind = LAYOUT_CHARACTERS};
    for (const char *separator = ",;\t"; *separator; separator++)
        if (is_separated(lines, *separator))
            return (CellLayout){.kind = LAYOUT_SEPARATED, .separator = *separator};
    for (size_t pitch = MOST_PITCH; pitch > 1; pitch--)
        if (is_spaced(lines, pitch))
            return (CellLayout){.kind = LAYOUT_SPACED, .pitch = pitch};
    if (is_separated(lines, ' '))
        return (CellLayout){.kind = LAYOUT_SEPARATED, .separator = ' '};
    if (is_wide(lines))
        return (CellLayout){.kind = LAYOUT_WIDE};
    if (lines->count >= LEAST_ROWS && is_paired(lines))
        return (CellLayout){.kind = LAYOUT_PAIRS};
    return (CellLayout){.kind = LAYOUT_CHARACTERS};
}

const char *cell_layout_name(CellLayout layout) {
    static const char *const names[] = {
        [LAYOUT_CHARACTERS] = NULL,
        [LAYOUT_SPACED] = "spaced cells",
        [LAYOUT_PAIRS] = "two characters a cell",
        [LAYOUT_WIDE] = "two columns a cell",
        [LAYOUT_SEPARATED] = "separated cells",
    };
    return names[layout.kind];
}
