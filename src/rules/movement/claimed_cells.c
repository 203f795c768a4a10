/* Notes which cells a pack's leaders claim, and how much of the map that depends on. */
#include "rules/movement/claimed_cells.h"

#include <string.h>

void claimed_cells_begin(ClaimedCells *claims, RouteCost last_leader) {
    if (!claims)
        return;
    claims->count = 0;
    /* If a leader must cross spikes, a hunter at any distance might have a cheaper route. */
    claims->reach = route_spikes(last_leader) ? REACH_ANYWHERE : (int32_t)route_steps(last_leader);
}

void claimed_cells_add(ClaimedCells *claims, Pos cell) {
    if (!claims || claims->reach == REACH_ANYWHERE)
        return;
    uint32_t *cells =
        array_reserve(claims->cells, &claims->capacity, claims->count + 1, sizeof *cells);
    if (!cells) {
        claims->reach = REACH_ANYWHERE;
        return;
    }
    claims->cells = cells;
    cells[claims->count++] = pos_pack(cell);
}

static bool has_come_to(const Search *search, const Grid *grid, Pos cell) {
    return grid_contains(grid, cell) && search_known(search, cell) != ROUTE_NONE;
}

/* Whether the search has come to the edge of a square. If it has not, it is all inside. */
static bool touches_square(const Search *search, const Grid *grid, Pos centre, int32_t radius) {
    for (int32_t along = -radius; along <= radius; along++)
        if (has_come_to(search, grid, (Pos){centre.x + along, centre.y - radius}) ||
            has_come_to(search, grid, (Pos){centre.x + along, centre.y + radius}) ||
            has_come_to(search, grid, (Pos){centre.x - radius, centre.y + along}) ||
            has_come_to(search, grid, (Pos){centre.x + radius, centre.y + along}))
            return true;
    return false;
}

void claimed_cells_cover_search(ClaimedCells *claims, const Situation *situation,
                                const Search *search) {
    if (!claims || claims->reach == REACH_ANYWHERE)
        return;
    int32_t radius = 1;
    while (touches_square(search, situation_ground(situation), situation->target.pos, radius))
        radius += 1 + radius / 8;
    const int32_t to_corner =
        moves_distance(situation->world->rules->moves, (Pos){0, 0}, (Pos){radius, radius});
    claims->reach = int_max(claims->reach, to_corner);
}

bool claimed_cells_have(const ClaimedCells *claims, Pos cell) {
    for (size_t i = 0; i < claims->count; i++)
        if (claims->cells[i] == pos_pack(cell))
            return true;
    return false;
}

bool claimed_cells_are_same(const ClaimedCells *a, const ClaimedCells *b) {
    return a->count == b->count &&
           (a->count == 0 || memcmp(a->cells, b->cells, a->count * sizeof *a->cells) == 0);
}
