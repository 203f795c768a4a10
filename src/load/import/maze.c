/* Knows a maze, and reads its arrows and underscores. */
#include "load/import/maze.h"

#include <stdlib.h>

enum { LEAST_ROWS = 3 };

#define WEST_ARROWS "←⇐⇦⬅◀◄"
#define NORTH_ARROWS "↑⇑⇧⬆▲"
#define EAST_ARROWS "→⇒⇨➡▶►"
#define SOUTH_ARROWS "↓⇓⇩⬇▼"
#define ARROWS WEST_ARROWS NORTH_ARROWS EAST_ARROWS SOUTH_ARROWS

static size_t count_lines_and_blocks(const AsciiGrid *grid) {
    size_t count = ascii_grid_count(grid, "-" USUAL_SOLID_WALLS);
    for (size_t i = 0; i < grid->symbol_count; i++)
        count += usual_is_line_or_block(grid->symbols[i].code) ? grid->symbols[i].count : 0;
    return count;
}

/* Our walls and floor, a start and a goal, and nothing else. */
static bool has_only_marks(const AsciiGrid *grid) {
    const size_t marks = ascii_grid_count(grid, MAZE_STARTS MAZE_EXITS ARROWS);
    return ascii_grid_count(grid, "#") > 0 &&
           ascii_grid_size(grid) == ascii_grid_count(grid, "#" USUAL_FLOORS) + marks &&
           ((ascii_grid_count(grid, MAZE_STARTS) == 1 && marks > 1) ||
            ascii_grid_count(grid, ARROWS) == 2);
}

/* Walls that we never draw, and more than a typo's worth of them. Beside an '@', an 'o' is an
 * owlbeast. Where nothing else is floor, `-` is. */
static bool has_foreign_walls(const AsciiGrid *grid) {
    const size_t walls = count_lines_and_blocks(grid) + ascii_grid_count(grid, "|_");
    const size_t others = ascii_grid_size(grid) - walls -
                          ascii_grid_count(grid, "+o@>" USUAL_FLOORS MAZE_STARTS MAZE_EXITS ARROWS);
    const MapSymbol *border = ascii_grid_border_symbol(grid);
    const bool has_floor = ascii_grid_count(grid, "_" USUAL_FLOORS) > 0;
    return grid->height >= LEAST_ROWS && walls > (size_t)grid->height && has_floor &&
           ascii_grid_count(grid, "@") < LEAST_ROWS &&
           (walls > others || usual_is_line_or_block(border->code)) &&
           (others == 0 ||
            (others == ascii_grid_count(grid, "#") && ascii_grid_count(grid, "-") == 0) ||
            usual_is_line_or_block(border->code) ||
            symbol_is_one_of(border, "_" MAZE_LINES USUAL_FLOORS) ||
            (border->code == '#' && ascii_grid_count(grid, "|") > 0)) &&
           !(ascii_grid_count(grid, "@") && ascii_grid_count(grid, "o"));
}

bool maze_fits(const AsciiGrid *grid) {
    return has_only_marks(grid) || has_foreign_walls(grid);
}

static bool points_inwards(const AsciiGrid *grid, const MapSymbol *arrow, Pos pos) {
    if (symbol_is_one_of(arrow, WEST_ARROWS EAST_ARROWS))
        return symbol_is_one_of(arrow, EAST_ARROWS) == (2 * pos.x < grid->width);
    return symbol_is_one_of(arrow, SOUTH_ARROWS) == (2 * pos.y < grid->height);
}

/* An arrow that points into the maze is the way in, and any other is a way out. One symbol may be
 * both, so its exits are split off as a symbol that the legend does not list. */
static void read_arrow(AsciiGrid *grid, MapSymbol *arrow, uint8_t exit) {
    uint32_t starts = 0;
    uint32_t exits = 0;
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++) {
        for (pos.x = 0; pos.x < grid->width; pos.x++) {
            if (ascii_grid_at(grid, pos) != arrow)
                continue;
            if (points_inwards(grid, arrow, pos)) {
                starts++;
            } else {
                *ascii_grid_cell(grid, pos) = exit;
                exits++;
            }
        }
    }
    arrow->meaning = starts ? '@' : '>';
    arrow->count = starts ? starts : exits;
}

/* The columns from one corner of a cell to the next: 2 or 3 if the bars keep to that, else 0. */
static int32_t find_pitch(const AsciiGrid *grid) {
    bool by_twos = true;
    bool by_threes = true;
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            by_twos &= !ascii_grid_holds(grid, x, y, '|') || x % 2 == 0;
            by_threes &= !ascii_grid_holds(grid, x, y, '|') || x % 3 == 0;
        }
    }
    return by_twos ? 2 : by_threes ? 3 : 0;
}

/* A bar reaches the line above it, and `_ _` is unbroken where the space is a corner. */
static bool has_wall_beneath(const AsciiGrid *grid, int32_t x, int32_t y, int32_t pitch) {
    return ascii_grid_holds(grid, x, y, '_') || ascii_grid_at(grid, (Pos){x, y})->meaning == '#' ||
           ascii_grid_holds(grid, x, y + 1, '|') ||
           (pitch && x % pitch == 0 && ascii_grid_holds(grid, x - 1, y, '_') &&
            ascii_grid_holds(grid, x + 1, y, '_'));
}

/* `_` is floor with a wall beneath it, so each line makes two rows: its cells, and what is under
 * them. The top line is only a roof, and makes one. */
static bool unfold(AsciiGrid *grid, Report *report) {
    GlyphGrid tall;
    if (!glyph_grid_init(&tall, (size_t)grid->width, 2 * (size_t)grid->height - 1, BLANK_SYMBOL,
                         grid->top, report))
        return false;
    const uint8_t wall = ascii_grid_add_extra(grid, "", '#');
    const int32_t pitch = find_pitch(grid);
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++) {
        for (pos.x = 0; pos.x < grid->width; pos.x++) {
            *glyph_grid_at(&tall, (Pos){pos.x, int_max(0, 2 * pos.y - 1)}) =
                (char)*ascii_grid_cell(grid, pos);
            if ((pos.y > 0 || ascii_grid_at(grid, pos)->meaning == '.') &&
                has_wall_beneath(grid, pos.x, pos.y, pitch))
                *glyph_grid_at(&tall, (Pos){pos.x, 2 * pos.y}) = (char)wall;
        }
    }
    for (MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++)
        symbol->first.y = int_max(0, 2 * symbol->first.y - 1);
    free(grid->cells);
    grid->cells = (uint8_t *)tall.cells;
    grid->height = tall.height;
    return true;
}

/* Box lines survive being saved in an old DOS code page, but most marks become `?`. */
static bool refuse_lost_character(const AsciiGrid *grid, Report *report) {
    const MapSymbol *lost = &grid->symbols[ascii_grid_find(grid, '?')];
    if (lost->code != '?' || lost->is_given ||
        !usual_is_line_or_block(ascii_grid_border_symbol(grid)->code))
        return true;
    report_error(report, lost->places[0],
                 "unknown glyph '?' in a maze: a character may have been lost when it was saved");
    return report_fix(report, "say what it stands for, as in --legend '?=exit'");
}

bool maze_adjust(AsciiGrid *grid, Report *report) {
    const uint8_t exit = ascii_grid_add_extra(grid, "", '>');
    for (MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++) {
        if (symbol->meaning == MEANING_NONE && usual_is_line_or_block(symbol->code))
            symbol->meaning = '#';
        else if (symbol->meaning == MEANING_NONE && symbol_is_one_of(symbol, ARROWS))
            read_arrow(grid, symbol, exit);
    }
    const MapSymbol *underscore = &grid->symbols[ascii_grid_find(grid, '_')];
    const bool is_folded = underscore->code == '_' && !underscore->is_given &&
                           ascii_grid_count(grid, "|") > 0 &&
                           ascii_grid_count(grid, "#") + count_lines_and_blocks(grid) == 0;
    return refuse_lost_character(grid, report) && (!is_folded || unfold(grid, report));
}

void maze_warn_of_other_readings(const AsciiGrid *grid, Report *report) {
    if (ascii_grid_count(grid, ".") <= ascii_grid_count(grid, " "))
        return;
    if (ascii_grid_count(grid, "|") > 0 && ascii_grid_count(grid, "+#") == 0 &&
        ascii_grid_count(grid, "ASPBGE") > 0)
        report_warning(report, grid->top,
                       "the letters were taken for a maze's start and exit; if they are Rogue's "
                       "monsters, use --from rogue");
    else if (ascii_grid_count(grid, "#") > 0 && ascii_grid_count(grid, "P") == 1 &&
             ascii_grid_count(grid, "G") == 1)
        report_warning(report, grid->top,
                       "'G' was taken for a maze's goal; if it is a ghost and the dots are food, "
                       "use --from pacman");
}
