/* Times whole distance fields against libtcod's and a textbook's, and checks that they agree. */
#include "grid/path/field.h"
#include "measure/arena.h"
#include "measure/textbook.h"

#include <libtcod/path.h>
#include <math.h>
#include <stdio.h>

enum { TRIES = 5, MOST_TARGETS = 64, CELLS_PER_TRY = 500000, RULES = 3 };

static const struct {
    const char *work;
    Moves moves;
} MOVES[RULES] = {
    {"Distance field against the textbook, corners cut", {.cut_corners = true}},
    {"Distance field against the textbook, eight-way", {0}},
    {"Distance field against the textbook, four-way", {.four_way = true}},
};

/* Several targets, so that a small map's branches cannot be learnt by heart. */
typedef struct {
    Textbook book;
    Search *search;
    TCOD_Dijkstra *dijkstra;
    Pos targets[MOST_TARGETS], farthest[MOST_TARGETS];
    size_t count, cells;
} Race;

typedef struct {
    double ours, textbook, libtcod; /* nanoseconds a cell */
} Times;

/* To ask for the farthest cell is to have every cell. */
static void flood(Race *race, Moves moves, size_t i) {
    search_begin(race->search, (SearchRules){.moves = moves, .step = 1, .minds_spikes = true});
    search_seed(race->search, race->targets[i], 0);
    search_cost(race->search, race->farthest[i], ROUTE_NONE);
}

static void check(Race *race, Moves moves) {
    race->cells = 0;
    for (size_t i = 0; i < race->count; i++) {
        const Textbook *book = &race->book;
        const size_t reached = textbook_field(&race->book, moves, race->targets[i]);
        race->farthest[i] = grid_pos(book->grid, book->queue[reached - 1]);
        race->cells += reached;
        flood(race, moves, i);
        const bool asks_libtcod = moves.cut_corners && i == 0;
        if (asks_libtcod)
            TCOD_dijkstra_compute(race->dijkstra, race->targets[i].x, race->targets[i].y);
        for (size_t j = 0; j < reached; j++) {
            const Pos cell = grid_pos(book->grid, book->queue[j]);
            const uint32_t steps = book->costs[book->queue[j]];
            require(search_known(race->search, cell) == steps,
                    "our field must be whole, and right");
            require(!asks_libtcod || lroundf(TCOD_dijkstra_get_distance(race->dijkstra, cell.x,
                                                                        cell.y)) == (long)steps,
                    "libtcod's field must be the same");
        }
    }
}

static Times run(Race *race, Moves moves) {
    Times best = {0};
    check(race, moves);
    for (int try = 0; try < TRIES; try++) {
        double start = cpu_now();
        for (size_t i = 0; i < race->count; i++)
            flood(race, moves, i);
        keep_best(&best.ours, start);
        start = cpu_now();
        for (size_t i = 0; i < race->count; i++)
            textbook_field(&race->book, moves, race->targets[i]);
        keep_best(&best.textbook, start);
        start = cpu_now();
        for (size_t i = 0; moves.cut_corners && try < 3 && i < race->count; i++)
            TCOD_dijkstra_compute(race->dijkstra, race->targets[i].x, race->targets[i].y);
        if (try < 3)
            keep_best(&best.libtcod, start);
    }
    const double scale = 1e9 / (double)race->cells;
    return (Times){best.ours * scale, best.textbook * scale, best.libtcod * scale};
}

int main(void) {
    double least = INFINITY;
    double logs[RULES] = {0};
    table("Map|Ours, ns a cell|libtcod|Ratio|Textbook, corners cut|Eight-way|Four-way");
    for (size_t number = 0; number < ARENA_COUNT; number++) {
        Arena arena = arena_load(number);
        Fields *fields = fields_new(&arena.grid);
        TCOD_Map *map = arena_for_libtcod(&arena);
        Race race = {
            textbook_new(&arena.grid), fields ? fields_scratch(fields, SCRATCH_ROUTE) : NULL,
            TCOD_dijkstra_new(map, 1),
            .count = (size_t)int_clamp(CELLS_PER_TRY / (int32_t)arena.count, 1, MOST_TARGETS)};
        require(race.search && race.dijkstra, "allocating");
        uint64_t state = 0;
        for (size_t i = 0; i < race.count; i++)
            race.targets[i] = arena_any_cell(&arena, &state);
        for (size_t rule = 0; rule < RULES; rule++) {
            const Times times = run(&race, MOVES[rule].moves);
            if (MOVES[rule].moves.cut_corners) {
                printf("| %s | %.1f | %.0f | %.1f× |", arena.name, times.ours, times.libtcod,
                       times.libtcod / times.ours);
                least = fmin(least, times.libtcod / times.ours);
            }
            printf(" %.1f× |", times.textbook / times.ours);
            logs[rule] += log(times.textbook / times.ours);
        }
        printf("\n");
        TCOD_dijkstra_delete(race.dijkstra);
        TCOD_map_delete(map);
        textbook_free(&race.book);
        fields_free(fields);
        arena_free(&arena);
    }
    figure("Distance field against libtcod, on the worst map", "10×", least >= 10, "%.1f×", least);
    for (size_t rule = 0; rule < RULES; rule++) {
        const double mean = exp(logs[rule] / ARENA_COUNT);
        const bool four_way = MOVES[rule].moves.four_way;
        figure(MOVES[rule].work, four_way ? "2×" : "4×", mean >= (four_way ? 2 : 4), "%.1f×", mean);
    }
    return conclude();
}
