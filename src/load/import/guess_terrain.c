/* Chooses the wall and the floor: the border is wall, and the commonest other symbol is floor. */
#include "load/cut/flood.h"
#include "load/cut/usual_symbols.h"
#include "load/import/guess.h"

enum { LEAST_WALLS = 3, MOST_SYMBOLS_WITHOUT_BORDER = 16, CELLS_PER_INNER_WALL = 8 };
enum { CORNERS = 4, ENTRANCES = 2 };

static const char LINE_WALLS[] = "-|+";
/* Often wall, in order of preference, and often floor; but not so often as to need no evidence. */
static const char LIKELY_WALLS[] = "Xx1*Ww=";
static const char LIKELY_FLOORS[] = "0Oo-_,";

/* The commonest undecided symbol other than `except`, or NULL. */
static MapSymbol *find_commonest(AsciiGrid *grid, const MapSymbol *except) {
    MapSymbol *best = NULL;
    for (MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++)
        if (symbol_is_undecided(symbol) && symbol != except &&
            (!best || symbol->count > best->count))
            best = symbol;
    return best;
}

static void warn_of_wall(const MapSymbol *wall, const char *reason, Report *report) {
    report_warning(report, wall->places[0],
                   "'%s' was taken for wall, as %s; if it is not, use --legend '%s=floor'",
                   wall->text, reason, wall->text);
}

/* Whether the symbol on the border is the floor of an open field, in spite of where it is. */
static bool border_is_floor(AsciiGrid *grid, const MapSymbol *border) {
    const size_t blanks = grid->symbols[BLANK_SYMBOL].count;
    if (usual_is_floor(border->code))
        return 10 * border->on_border < 9 * grid->border || 4 * blanks < border->count ||
               ascii_grid_count(grid, "#") > 0;
    if (ascii_grid_means(grid, '.') || ascii_grid_count(grid, USUAL_FLOORS) > 0)
        return false;
    const MapSymbol *other = find_commonest(grid, border);
    if (ascii_grid_means(grid, '#'))
        return !other || other->count == 1;
    return other && symbol_is_one_of(border, LIKELY_FLOORS) &&
           (usual_is_wall(other->code) ||
            (symbol_is_one_of(other, LIKELY_WALLS) && other->on_border > 2 &&
             10 * other->on_border > grid->border) ||
            (flood_is_scattered(grid, other) && !flood_is_scattered(grid, border)));
}

/* A frame may have one character for its top, another for its sides and a third for its corners. */
static bool is_part_of_frame(const AsciiGrid *grid, const MapSymbol *symbol,
                             const MapSymbol *border) {
    if (symbol_is_one_of(border, LINE_WALLS) && symbol_is_one_of(symbol, LINE_WALLS))
        return true;
    if (text_is_letter(symbol->code) && text_is_letter(border->code))
        return false;
    const int32_t side = int_min(grid->width, grid->height) - 2;
    bool is_corner = false;
    for (int32_t corner = 0; corner < CORNERS && symbol->count <= CORNERS; corner++)
        is_corner |= symbol == ascii_grid_at(grid, (Pos){corner % 2 * (grid->width - 1),
                                                         corner / 2 * (grid->height - 1)});
    return !usual_is_floor(symbol->code) && !symbol_is_one_of(symbol, USUAL_STARTS USUAL_EXITS) &&
           2 * symbol->on_border > symbol->count &&
           (is_corner || symbol->on_border >= 2 * (size_t)int_max(side, 1));
}

static void choose_border(AsciiGrid *grid, Report *report) {
    MapSymbol *border = &grid->symbols[ascii_grid_border_symbol(grid) - grid->symbols];
    size_t framed = 0;
    for (const MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++)
        if (symbol == border || is_part_of_frame(grid, symbol, border))
            framed += symbol->on_border;
    if (!symbol_is_undecided(border) || border->count < LEAST_WALLS ||
        3 * framed < 2 * grid->border || border_is_floor(grid, border))
        return;
    border->meaning = '#';
    const size_t inside = ascii_grid_size(grid) - grid->border;
    const bool fills_inside = 5 * (border->count - border->on_border) > 3 * inside;
    const bool is_patchy = grid->border - framed > ENTRANCES && 5 * framed < 4 * grid->border;
    if (!usual_is_wall(border->code) &&
        (is_patchy || (fills_inside && symbol_is_one_of(border, LIKELY_FLOORS))))
        warn_of_wall(border, "it makes up most of the border", report);
    if (8 * framed < 7 * grid->border)
        return;
    for (MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++)
        if (symbol_is_undecided(symbol) && is_part_of_frame(grid, symbol, border) &&
            (ascii_grid_count(grid, USUAL_FLOORS) > 0 || symbol != find_commonest(grid, NULL)))
            symbol->meaning = '#';
}

static void choose_usual_floors(AsciiGrid *grid) {
    for (MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++)
        if (symbol->meaning == MEANING_NONE && usual_is_floor(symbol->code))
            symbol->meaning = '.';
}

/* `#` and the like are wall wherever they are, unless nothing else could be the floor. */
static void choose_usual_walls(AsciiGrid *grid) {
    for (MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++) {
        if (!symbol_is_undecided(symbol) || !usual_is_wall(symbol->code) ||
            (symbol->code == '%' && symbol->count < LEAST_WALLS))
            continue;
        const MapSymbol *other = find_commonest(grid, symbol);
        if (!ascii_grid_means(grid, '#') || ascii_grid_means(grid, '.') ||
            (other && other->count > symbol->count))
            symbol->meaning = '#';
    }
}

static bool choose_wall_without_border(AsciiGrid *grid, Report *report) {
    MapSymbol *wall = ascii_grid_means(grid, '.') ? find_commonest(grid, NULL) : NULL;
    if (wall && wall->count == 1)
        wall = NULL;
    for (const char *likely = LIKELY_WALLS; !wall && *likely; likely++) {
        MapSymbol *symbol = &grid->symbols[ascii_grid_find(grid, (uint8_t)*likely)];
        if (symbol_is_undecided(symbol) && symbol->count > 1)
            wall = symbol;
    }
    if (wall && grid->symbol_count <= MOST_SYMBOLS_WITHOUT_BORDER) {
        wall->meaning = '#';
        warn_of_wall(wall, "the grid has no border to go by", report);
        return true;
    }
    const MapSymbol *commonest = find_commonest(grid, NULL);
    if (!commonest || (commonest->count == 1 && grid->symbol_count <= MOST_SYMBOLS_WITHOUT_BORDER &&
                       ascii_grid_means(grid, '.')))
        return true; /* it is an open field */
    report_error(report, grid->top, "this grid has no border to show which symbol is wall");
    return report_fix(report, "say what the symbols mean, as in --legend '%s=wall'",
                      commonest->text);
}

static bool has_inner_walls(const AsciiGrid *grid) {
    for (const MapSymbol *symbol = grid->symbols; symbol < symbols_end(grid); symbol++)
        if (symbol->meaning == '#' && (symbol->is_given || symbol->count > symbol->on_border))
            return true;
    return false;
}

/* If the walls so far are only a frame, a second common symbol may be the walls inside it. Of that
 * and the floor, the one with the larger connected area is the real floor. */
static void choose_inner_wall(AsciiGrid *grid, MapSymbol *floor, Report *report) {
    MapSymbol *wall = find_commonest(grid, NULL);
    if (!wall || has_inner_walls(grid) || wall->count < LEAST_WALLS ||
        wall->count * CELLS_PER_INNER_WALL < ascii_grid_size(grid) - grid->border ||
        !(symbol_is_one_of(wall, LIKELY_WALLS) || wall->code == '0'))
        return;
    if (floor && flood_largest_patch(grid, wall) > flood_largest_patch(grid, floor)) {
        wall->meaning = '.';
        wall = floor;
    }
    wall->meaning = '#';
    warn_of_wall(wall, "the border's symbol is nowhere inside it", report);
}

/* Makes floor of the commonest symbol that is left and returns it, unless a floor is known already.
 * Blanks that it outnumbers do not count as one, since they may be only the outside. */
static MapSymbol *choose_floor(AsciiGrid *grid) {
    MapSymbol *floor = find_commonest(grid, NULL);
    if (!floor || symbol_is_one_of(floor, "@$>") ||
        (floor->count == 1 && usual_is_start(floor->code)) || ascii_grid_is_given(grid, '.') ||
        (ascii_grid_means(grid, '.') &&
         (floor->count < LEAST_WALLS || ascii_grid_count(grid, ".") > 0 ||
          floor->count <= ascii_grid_count(grid, USUAL_FLOORS))))
        return NULL;
    floor->meaning = '.';
    return floor;
}

bool guess_terrain(AsciiGrid *grid, Report *report) {
    choose_border(grid, report);
    choose_usual_floors(grid);
    choose_usual_walls(grid);
    const MapSymbol *border = ascii_grid_border_symbol(grid);
    if (ascii_grid_means(grid, '#') || (border->is_given && border->meaning != '.')) {
        choose_inner_wall(grid, choose_floor(grid), report);
        return true;
    }
    if (ascii_grid_is_given(grid, '.')) {
        /* The user has named the floor, so the commonest other symbol is wall. */
        MapSymbol *wall = find_commonest(grid, NULL);
        if (wall && wall->count > 1)
            wall->meaning = '#';
        return true;
    }
    if (!choose_wall_without_border(grid, report))
        return false;
    choose_floor(grid);
    return true;
}
