/* Sizes and sets up a pursuit table, and answers from it. */
#include "grid/pursuit/pursuit_table.h"

#include <assert.h>
#include <stdlib.h>

enum {
    MIB = 1 << 20,
    WORKING_BOARDS = 2, /* besides the planes: one for each side to move */
    WORKING_MARKS = 2,  /* for each of those, the tiles that have just changed */
};

static uint64_t count_placements(uint64_t cells, int32_t chasers) {
    assert(chasers >= 1 && chasers <= PURSUIT_MOST_CHASERS);
    return chasers == 1 ? cells : cells * (cells + 1) / 2;
}

uint64_t pursuit_mib(const Grid *grid, int32_t chasers) {
    const uint64_t cells = grid_count_walkable(grid);
    const uint64_t tiles = tiles_count(grid);
    const uint64_t placements = count_placements(cells, chasers);
    uint64_t boards = WORKING_BOARDS;
    for (uint64_t rounds = 2 * cells; rounds > 0; rounds /= 2)
        boards++;
    const uint64_t marks = WORKING_MARKS * ((tiles + WORD_BITS - 1) / WORD_BITS);
    const uint64_t each = (boards * tiles + marks) * sizeof(uint64_t) + WORKING_MARKS;
    const uint64_t fixed =
        cells * sizeof(PursuitCell) + tiles * sizeof(Tile) + 2 * grid_size(grid) * sizeof(uint32_t);
    /* Multiply in two parts, since the bytes for the largest maps do not fit in 64 bits. */
    return placements / MIB * each + (placements % MIB * each + fixed + MIB - 1) / MIB;
}

bool pursuit_fits_in_play(const Grid *grid, int32_t chasers) {
    const uint64_t placements = count_placements(grid_count_walkable(grid), chasers);
    return placements <= PURSUIT_MOST_IN_PLAY &&
           placements * tiles_count(grid) <= PURSUIT_MOST_IN_PLAY;
}

static uint32_t number_of(const Pursuit *pursuit, Pos pos) {
    assert(grid_contains(pursuit->grid, pos) && terrain_is_walkable(grid_at(pursuit->grid, pos)));
    return pursuit->numbers[grid_index(pursuit->grid, pos)];
}

static void list_cells(Pursuit *pursuit, Moves moves) {
    const Grid *grid = pursuit->grid;
    for (Pos pos = {0, 0}; pos.y < grid->height; pos.y++) {
        for (pos.x = 0; pos.x < grid->width; pos.x++) {
            if (!terrain_is_walkable(grid_at(grid, pos)))
                continue;
            pursuit->numbers[grid_index(grid, pos)] = pursuit->cell_count;
            pursuit->cells[pursuit->cell_count++].pos = pos;
        }
    }
    for (uint32_t i = 0; i < pursuit->cell_count; i++) {
        PursuitCell *cell = &pursuit->cells[i];
        for (Direction way = DIR_NW; way < DIR_COUNT; way++)
            if (grid_can_step(grid, moves, cell->pos, way))
                cell->next[cell->next_count++] = number_of(pursuit, pos_step(cell->pos, way));
    }
}

Pursuit *pursuit_new(const Grid *grid, Moves moves, int32_t chasers, Work *work) {
    const size_t cells = grid_count_walkable(grid);
    assert(cells > 0);
    Pursuit *pursuit = pursuit_mib(grid, chasers) < SIZE_MAX / MIB ? malloc(sizeof *pursuit) : NULL;
    if (!pursuit)
        return NULL;
    *pursuit = (Pursuit){.grid = grid,
                         .chasers = chasers,
                         .cells = calloc(cells, sizeof(PursuitCell)),
                         .numbers = calloc(grid_size(grid), sizeof(uint32_t)),
                         .placements = (size_t)count_placements(cells, chasers)};
    if (pursuit->cells && pursuit->numbers && tiles_init(&pursuit->tiles, grid, moves)) {
        list_cells(pursuit, moves);
        if (pursuit_solve(pursuit, work))
            return pursuit;
    }
    pursuit_free(pursuit);
    return NULL;
}

void pursuit_free(Pursuit *pursuit) {
    if (!pursuit)
        return;
    for (uint32_t i = 0; i < pursuit->plane_count; i++)
        free(pursuit->planes[i]);
    free(pursuit->doomed);
    free(pursuit->numbers);
    free(pursuit->cells);
    tiles_free(&pursuit->tiles);
    free(pursuit);
}

PursuitVerdict pursuit_verdict(const Pursuit *pursuit) {
    return pursuit->verdict;
}

/* The rounds to capture, with the evader to move. */
static uint32_t look_up(const Pursuit *pursuit, uint32_t first, uint32_t second, Pos evader) {
    const size_t word = pursuit_placement(pursuit, first, second) * pursuit->tiles.count +
                        tiles_number(&pursuit->tiles, evader);
    const uint64_t bit = tile_bit(evader);
    if (!(pursuit->doomed[word] & bit))
        return PURSUIT_NEVER;
    uint32_t rounds = 0;
    for (uint32_t i = 0; i < pursuit->plane_count; i++)
        rounds |= (uint32_t)((pursuit->planes[i][word] & bit) != 0) << i;
    return rounds;
}

uint32_t pursuit_rounds(const Pursuit *pursuit, PursuitPosition position, PursuitTurn turn) {
    const bool two = pursuit->chasers == 2;
    assert(two || turn != PURSUIT_SECOND_MOVES);
    const uint32_t first = number_of(pursuit, position.chasers[0]);
    const uint32_t second = two ? number_of(pursuit, position.chasers[1]) : first;
    const uint32_t evader = number_of(pursuit, position.evader);
    if (turn == PURSUIT_EVADER_MOVES || evader == first || evader == second)
        return look_up(pursuit, first, second, position.evader);

    const PursuitCell held = {.next_count = 1, .next = {first}};
    const PursuitCell *one = turn == PURSUIT_CHASERS_MOVE ? &pursuit->cells[first] : &held;
    const PursuitCell *other = two ? &pursuit->cells[second] : &held;
    uint32_t least = PURSUIT_NEVER;
    for (uint32_t i = 0; i < one->next_count; i++) {
        for (uint32_t j = 0; j < other->next_count; j++) {
            const uint32_t rounds = look_up(pursuit, one->next[i], other->next[j], position.evader);
            least = rounds < least ? rounds : least;
        }
    }
    return least == PURSUIT_NEVER ? least : least + 1;
}
