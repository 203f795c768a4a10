/* Tells a Rogue screen from a maze. */
#include "load/import/rogue.h"

/* A `+` where a `-` wall meets a `|` wall. */
static bool is_corner(const AsciiGrid *grid, int32_t x, int32_t y) {
    return ascii_grid_holds(grid, x, y, '+') &&
           (ascii_grid_holds(grid, x - 1, y, '-') || ascii_grid_holds(grid, x + 1, y, '-')) &&
           (symbol_is_one_of(ascii_grid_at(grid, (Pos){x, y - 1}), "|+") ||
            symbol_is_one_of(ascii_grid_at(grid, (Pos){x, y + 1}), "|+"));
}

/* A `#` that leads away from a doorway, with blank rock on both sides of it. */
static bool is_corridor(const AsciiGrid *grid, int32_t x, int32_t y) {
    return ascii_grid_holds(grid, x, y, '#') &&
           ((ascii_grid_holds(grid, x - 1, y, ' ') && ascii_grid_holds(grid, x + 1, y, ' ')) ||
            (ascii_grid_holds(grid, x, y - 1, ' ') && ascii_grid_holds(grid, x, y + 1, ' ')));
}

bool rogue_fits(const AsciiGrid *grid) {
    const size_t floors = ascii_grid_count(grid, ".");
    const size_t hashes = ascii_grid_count(grid, "#");
    if (ascii_grid_count(grid, "-") < 4 || ascii_grid_count(grid, "|") < 2 || floors < 2)
        return false;
    size_t corners = 0;
    size_t corridors = 0;
    size_t floors_by_blanks = 0;
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            corners += is_corner(grid, x, y);
            corridors += is_corridor(grid, x, y);
            floors_by_blanks +=
                ascii_grid_holds(grid, x, y, '.') &&
                (ascii_grid_holds(grid, x - 1, y, ' ') || ascii_grid_holds(grid, x, y - 1, ' '));
        }
    }
    /* In Rogue a wall always lies between the floor and the blank rock. */
    if (4 * floors_by_blanks > floors)
        return false;
    if (hashes > 0)
        return 3 * corridors >= hashes && corridors > 0;
    /* With no corridors, it takes a door, or an `@` with something that no maze has. */
    const size_t strange = ascii_grid_size(grid) - ascii_grid_count(grid, "-|+. @>ASPBGEo_");
    return corners == 0 &&
           (ascii_grid_count(grid, "+") > 0 ? !ascii_grid_holds(grid, 0, 0, '+')
                                            : strange > 0 && ascii_grid_count(grid, "@") == 1);
}

bool rogue_adjust(AsciiGrid *grid, Report *report) {
    (void)report;
    MapSymbol *door = &grid->symbols[ascii_grid_find(grid, '+')];
    if (door->code != '+' || door->is_given)
        return true;
    const uint8_t corner = ascii_grid_add_extra(grid, "", '#');
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++)
        for (pos.x = 0; pos.x < grid->width; pos.x++)
            if (is_corner(grid, pos.x, pos.y))
                *ascii_grid_cell(grid, pos) = corner;
    return true;
}
