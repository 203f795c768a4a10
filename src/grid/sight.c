/* Lines of sight over the terrain, in whole numbers. */
#include "grid/sight.h"

#include "base/int.h"

bool sight_is_clear(const Grid *grid, Pos a, Pos b) {
    const Pos gap = pos_gap(a, b);
    const bool wide = int_abs(gap.x) >= int_abs(gap.y);
    const int32_t length = int_abs(wide ? gap.x : gap.y);
    const int32_t rise = int_abs(wide ? gap.y : gap.x);
    const Direction along =
        wide ? direction_of(int_sign(gap.x), 0) : direction_of(0, int_sign(gap.y));
    const Direction aside =
        wide ? direction_of(0, int_sign(gap.y)) : direction_of(int_sign(gap.x), 0);
    Pos cell = a;
    /* How far the line is to that side of the cell's centre, where `length` is half a cell. */
    int32_t off = 0;
    for (int32_t step = 1; step < length; step++) {
        cell = pos_step(cell, along);
        off += 2 * rise;
        if (off > length) {
            cell = pos_step(cell, aside);
            off -= 2 * length;
        }
        if (terrain_is_opaque(grid_at(grid, cell)) &&
            (off < length || terrain_is_opaque(grid_at(grid, pos_step(cell, aside)))))
            return false;
    }
    return true;
}

bool sight_reaches(const Grid *grid, Moves moves, int32_t radius, Pos from, Pos to) {
    return moves_distance(moves, from, to) <= radius && sight_is_clear(grid, from, to);
}
