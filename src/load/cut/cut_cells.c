/* Cuts the rows of a picture into cells. */
#include "load/cut/cut_cells.h"

#include "base/hash.h"
#include "load/cut/usual_symbols.h"
#include "load/format/grid_errors.h"
#include "load/text/scan.h"

/* As cell_layout_take, with no call for the plain ASCII cells that make up most large grids. */
static inline Span take_cell(CellLayout layout, Span *rest) {
    const char *text = rest->start;
    if (rest->length < 3 || (uint8_t)(text[0] | text[1]) >= ASCII_COUNT)
        return cell_layout_take(layout, rest);
    size_t length = 1;
    size_t step = 0;
    if (layout.kind == LAYOUT_CHARACTERS) {
        step = 1;
    } else if (layout.kind == LAYOUT_PAIRS) {
        step = length = 2;
    } else if (layout.kind == LAYOUT_SPACED) {
        step = layout.pitch == 2 ? 2 : 0;
    } else if (layout.kind == LAYOUT_SEPARATED && layout.separator != ' ') {
        length = text[0] != layout.separator;
        step = text[length] == layout.separator ? length + 1 : 0;
    }
    if (step == 0)
        return cell_layout_take(layout, rest);
    *rest = (Span){text + step, rest->length - step};
    return (Span){text, length};
}

static size_t count_cells(CellLayout layout, Span row) {
    if (layout.kind == LAYOUT_CHARACTERS && !span_contains(row, '\xEF'))
        return scan_count(row); /* it has no emoji selector, so every character is a cell */
    size_t count = 0;
    for (; row.length > 0; count++)
        take_cell(layout, &row);
    return count;
}

static bool check_new_symbol(const AsciiGrid *grid, uint32_t code, Place place, Report *report) {
    if (code == '\t') {
        grid_error_tab(place, report);
        return report_fix(report, "use spaces");
    }
    if (text_is_control(code))
        return grid_error_control(code, place, report);
    return grid->symbol_count < MOST_SYMBOLS ||
           report_error(report, place, "the grid has too many different symbols; the limit is %d",
                        MOST_SYMBOLS);
}

/* Finds or adds the symbol for a cell's text. Blanks in the text do not count, so `S ` and ` S` are
 * one symbol. It stands for its first character that is not floor, unless it is a number. */
static bool intern(AsciiGrid *grid, Span cell, const Place *place, uint8_t *index, Report *report) {
    char text[SYMBOL_SIZE];
    size_t length = 0;
    uint32_t chief = ' ';
    uint64_t key = 0;
    bool is_number = false;
    while (cell.length > 0 && length + UTF8_MAX_BYTES < sizeof text) {
        const uint32_t code = scan_take(&cell);
        if (code == ' ' || code == EMOJI_SELECTOR)
            continue;
        is_number |= length > 0 && text_is_digit(code) && code != chief;
        if (length == 0 || text_is_control(code) || usual_is_floor(chief))
            chief = code;
        key = length == 0 ? code : hash_mix(key << 32, code);
        length += utf8_encode(code, text + length);
    }
    text[length] = '\0';
    *index = length ? ascii_grid_find(grid, key) : BLANK_SYMBOL;
    if (length == 0 || *index != BLANK_SYMBOL)
        return true;
    if (!check_new_symbol(grid, chief, *place, report))
        return false;
    *index = ascii_grid_add(grid, key, is_number ? 0 : chief, text);
    return true;
}

/* Remembers the symbol for each recent cell of up to four bytes, which spares nearly every cell of
 * a large grid from being decoded and looked up. */
typedef struct {
    uint32_t bytes[LEGEND_CAPACITY];
    uint8_t index[LEGEND_CAPACITY];
} SymbolCache;

static bool cut_row(AsciiGrid *grid, CellLayout layout, int32_t y, Place place, SymbolCache *cache,
                    Report *report) {
    Pos pos = {0, y};
    for (Span rest = scan_rest(&place); rest.length > 0; pos.x++) {
        place.offset = (size_t)(rest.start - place.text.start);
        const Span cell = take_cell(layout, &rest);
        uint32_t bytes = 0;
        for (size_t i = 0; i < cell.length && cell.length <= sizeof bytes; i++)
            bytes = bytes << 8 | (uint8_t)cell.start[i];
        const size_t slot = bytes * UINT32_C(0x9E3779B1) >> 24;
        if (cell.length == 0)
            continue; /* it is blank already */
        if (bytes == 0 || cache->bytes[slot] != bytes) {
            if (!intern(grid, cell, &place, &cache->index[slot], report))
                return false;
            cache->bytes[slot] = bytes;
        }
        ascii_grid_put(grid, pos, cache->index[slot], &place);
    }
    return true;
}

bool cut_cells(const GridLines *lines, CellLayout layout, AsciiGrid *grid, Report *report) {
    if (lines->count > GRID_MAX_SIDE)
        return grid_error_too_large("grid", "tall", lines->rows[0], report);
    size_t width = 0;
    for (size_t y = 0; y < lines->count; y++) {
        const Span row = scan_rest(&lines->rows[y]);
        const size_t count = row.length > width ? count_cells(layout, row) : 0;
        width = count > width ? count : width;
    }
    if (!ascii_grid_init(grid, width, lines->count, lines->rows[0], report))
        return false;
    SymbolCache cache = {0};
    for (int32_t y = 0; y < grid->height; y++)
        if (!cut_row(grid, layout, y, lines->rows[y], &cache, report))
            return false;
    ascii_grid_finish(grid);
    return true;
}
