/* Decides which values of a matrix are wall. */
#include "load/import/matrix_walls.h"

#include "load/cut/flood.h"
#include "load/cut/matrix_scan.h"

#include <string.h>

/* A wall may have a gap in each ten cells; a short one, two entrances if it has four cells each. */
enum { BORDER_PER_GAP = 10, ENTRANCES = 2, BORDER_PER_ENTRANCE = 4 };
/* A matrix with more values is a tile map, in which any number of them could be wall. */
enum { MOST_GUESSED_VALUES = 10, LEAST_ROWS = 3 };

void matrix_apply_walls(AsciiGrid *grid, const Ranges *walls) {
    for (MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++) {
        int64_t value;
        if (symbol->meaning == MEANING_NONE && matrix_to_value(span_of(symbol->text), &value))
            symbol->meaning = ranges_contain(walls, value) ? '#' : '.';
    }
}

static size_t count_values(const AsciiGrid *grid) {
    return grid->symbol_count - 1; /* all but the blank */
}

static const MapSymbol *find_value(const AsciiGrid *grid, const char *text) {
    for (size_t i = 0; i < grid->symbol_count; i++)
        if (strcmp(grid->symbols[i].text, text) == 0)
            return &grid->symbols[i];
    return NULL;
}

/* The index of the value that fills the border but for a few entrances; 0 if there is none. */
static size_t find_border_value(const AsciiGrid *grid) {
    const MapSymbol *wall = ascii_grid_border_symbol(grid);
    const size_t gaps = grid->border - wall->on_border;
    if (gaps * BORDER_PER_GAP > grid->border &&
        (gaps > ENTRANCES || gaps * BORDER_PER_ENTRANCE > grid->border))
        return 0;
    return (size_t)(wall - grid->symbols);
}

/* Counts the squares of two by two cells that hold one symbol. Floor has them, and walls do not. */
static size_t count_squares(const AsciiGrid *grid, const MapSymbol *symbol) {
    const uint8_t index = (uint8_t)(symbol - grid->symbols);
    size_t count = 0;
    for (Pos pos = {0, 1}; pos.y < grid->height; pos.y++) {
        const uint8_t *row = ascii_grid_cell(grid, pos);
        const uint8_t *above = row - grid->width;
        for (int32_t x = 1; x < grid->width; x++)
            count += row[x] == index && row[x - 1] == index && above[x] == index &&
                     above[x - 1] == index;
    }
    return count;
}

bool matrix_is_tiled(const AsciiGrid *grid) {
    const MapSymbol *empty = find_value(grid, "-1");
    if (!empty || count_values(grid) < 2)
        return false;
    const MapSymbol *border = &grid->symbols[find_border_value(grid)];
    if (count_values(grid) > 2) {
        const size_t zeros = ascii_grid_count(grid, "0");
        return (4 * empty->count >= ascii_grid_size(grid) || (zeros == 0 && empty->count > 1)) &&
               2 * zeros < ascii_grid_size(grid) - empty->count;
    }
    if (border != empty)
        return border == &grid->symbols[BLANK_SYMBOL];
    /* People do draw -1 walls around a floor of 0 or 1. */
    const MapSymbol *other = &grid->symbols[empty == &grid->symbols[1] ? 2 : 1];
    return !symbol_is_one_of(other, "01") ||
           count_squares(grid, empty) > count_squares(grid, other);
}

static bool choose_of_two(AsciiGrid *grid, Report *report) {
    size_t wall = count_values(grid) == 2 ? find_border_value(grid) : 0;
    const MapSymbol *zero = find_value(grid, "0");
    const MapSymbol *one = find_value(grid, "1");
    /* With no border, or a border of 0 around scattered ones, it is an open field. */
    if (zero && one && &grid->symbols[wall] != one && (!wall || flood_is_scattered(grid, one)) &&
        !flood_is_scattered(grid, zero)) {
        wall = (size_t)(one - grid->symbols);
        report_warning(report, one->places[0],
                       "1 was taken for wall, as the zeros are connected and no wall goes all "
                       "round; if 0 is wall, use --walls 0");
    }
    if (!wall) {
        report_error(report, place_of_file(grid->top.file),
                     "the border of this matrix does not show which value is wall");
        return report_fix(report, "name it with --walls, as in --walls 1");
    }
    for (size_t i = BLANK_SYMBOL + 1; i < grid->symbol_count; i++)
        if (!grid->symbols[i].is_given)
            grid->symbols[i].meaning = i == wall ? '#' : '.';
    return true;
}

bool matrix_choose_walls(AsciiGrid *grid, Report *report) {
    if (ascii_grid_is_given(grid, '#') || ascii_grid_is_given(grid, '.'))
        return true;
    if (count_values(grid) <= 2)
        return choose_of_two(grid, report);
    const bool has_border = 4 * ascii_grid_border_symbol(grid)->on_border >= 3 * grid->border;
    const bool is_mostly_binary = ascii_grid_count(grid, "0") > 1 &&
                                  ascii_grid_count(grid, "1") > 1 &&
                                  4 * ascii_grid_count(grid, "01") >= 3 * ascii_grid_size(grid);
    if (grid->height >= LEAST_ROWS && count_values(grid) <= MOST_GUESSED_VALUES &&
        (has_border || is_mostly_binary))
        return true;
    report_error(report, grid->symbols[3].places[0],
                 "this matrix has more than two values, and does not say which are wall");
    return report_fix(report, "name them with --walls, as in --walls 3,7,10-20");
}

void matrix_warn_of_other_readings(const AsciiGrid *grid, Report *report) {
    const MapSymbol *empty = find_value(grid, "-1");
    const MapSymbol *border = ascii_grid_border_symbol(grid);
    if (empty == border && empty->meaning == '#')
        report_warning(report, grid->top,
                       "-1 was taken for wall; if it is Tiled's empty cell, use --from tiled");
    else if (empty == border && ascii_grid_count(grid, "01") > 0 && count_values(grid) == 2)
        report_warning(report, grid->top,
                       "-1 was taken for Tiled's empty cell; if it is wall, use --walls -1");
    else if (border->meaning == '#' && count_values(grid) > 2 &&
             4 * border->count > 3 * ascii_grid_size(grid))
        report_warning(report, grid->top,
                       "%s was taken for wall, as it is on the border, but it fills most of the "
                       "matrix; if it is floor, name the walls with --walls",
                       border->text);
}
