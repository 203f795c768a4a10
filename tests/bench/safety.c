/* Times the search behind `evade safety` against a binary-heap Dijkstra, and checks that they
 * agree. Each cell starts at a cost that falls by 15 for a step from the threat, and a step costs
 * 10. It is run on a whole map, and on the 33x33 square that the action uses. */
#include "measure/arena.h"
#include "measure/textbook.h"
#include "rules/movement/threats.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TRIES = 5, STEP_OF_LEAD = 15, MOST_FLIGHTS = 32, CELLS_PER_TRY = 100000 };

static const Moves MOVES = {.cut_corners = true};

typedef struct {
    Pos threat;
    Haven *havens;
    size_t count;
    Pos dearest;
} Flight;

typedef struct {
    double ours, heap; /* nanoseconds a cell */
} Times;

static Flight plan_flight(Textbook *book, Pos threat, int32_t radius) {
    const Grid *grid = book->grid;
    const size_t reached = textbook_field(book, MOVES, threat);
    const Area area = grid_area(grid, threat, radius ? radius : GRID_MAX_SIDE);
    Flight flight = {threat, allocate(radius ? MOST_REFUGES : reached, sizeof(Haven)), 0, threat};
    uint32_t farthest = 0;
    for (Pos cell = area.low; cell.y <= area.high.y; cell.y++) {
        for (cell.x = area.low.x; cell.x <= area.high.x; cell.x++) {
            const uint32_t steps = book->costs[grid_index(grid, cell)];
            if (steps == TEXTBOOK_NONE)
                continue;
            flight.havens[flight.count++] = (Haven){cell, steps};
            farthest = steps > farthest ? steps : farthest;
        }
    }
    for (size_t i = 0; i < flight.count; i++)
        flight.havens[i].cost = (farthest - flight.havens[i].cost) * STEP_OF_LEAD;
    return flight;
}

static void flee(Search *search, const Flight *flight, int32_t radius) {
    search_begin(search, (SearchRules){MOVES, RISK_OF_A_STEP, true, flight->threat, radius});
    for (size_t i = 0; i < flight->count; i++)
        search_seed(search, flight->havens[i].cell, flight->havens[i].cost);
    search_cost(search, flight->dearest, ROUTE_NONE);
}

/* Finds the dearest cell, to ask for which is to have them all. */
static void check(Textbook *book, Search *search, Flight *flight, int32_t radius) {
    uint32_t *costs = memset(book->costs, 0, grid_size(book->grid) * sizeof *costs);
    textbook_relax(book, flight->havens, flight->count, RISK_OF_A_STEP);
    for (const Haven *haven = flight->havens; haven < flight->havens + flight->count; haven++)
        if (costs[grid_index(book->grid, haven->cell)] >
            costs[grid_index(book->grid, flight->dearest)])
            flight->dearest = haven->cell;
    flee(search, flight, radius);
    for (const Haven *haven = flight->havens; haven < flight->havens + flight->count; haven++)
        require(search_known(search, haven->cell) == costs[grid_index(book->grid, haven->cell)],
                "our field must be whole, and right");
}

static void forget(Textbook *book, const Flight *flight) {
    for (size_t i = 0; i < flight->count; i++)
        book->costs[grid_index(book->grid, flight->havens[i].cell)] = 0;
}

static Times run(const Arena *arena, Search *search, int32_t radius) {
    Textbook book = textbook_new(&arena->grid);
    Flight flights[MOST_FLIGHTS];
    size_t count = 0;
    size_t cells = 0;
    for (uint64_t state = 0; count < MOST_FLIGHTS && cells < CELLS_PER_TRY; count++) {
        flights[count] = plan_flight(&book, arena_any_cell(arena, &state), radius);
        check(&book, search, &flights[count], radius);
        cells += flights[count].count;
    }
    Times best = {0};
    for (int try = 0; try < TRIES; try++) {
        double start = cpu_now();
        for (size_t i = 0; i < count; i++)
            flee(search, &flights[i], radius);
        keep_best(&best.ours, start);
        start = cpu_now();
        for (size_t i = 0; i < count; i++) {
            textbook_relax(&book, flights[i].havens, flights[i].count, RISK_OF_A_STEP);
            if (radius)
                forget(&book, &flights[i]);
        }
        keep_best(&best.heap, start);
    }
    for (size_t i = 0; i < count; i++)
        free(flights[i].havens);
    textbook_free(&book);
    return (Times){best.ours * 1e9 / (double)cells, best.heap * 1e9 / (double)cells};
}

int main(void) {
    static const int32_t radii[] = {0, FLIGHT_STEPS};
    static const char *const works[] = {"Safety field against a heap, on a whole map",
                                        "Safety field against a heap, on a monster's 33×33 square"};
    double logs[] = {0, 0};
    double least[] = {INFINITY, INFINITY};
    table("Map|Whole map: ours, ns a cell|Heap|Ratio|33×33: ours|Heap|Ratio");
    for (size_t number = 0; number < ARENA_COUNT; number++) {
        Arena arena = arena_load(number);
        Fields *fields = fields_new(&arena.grid);
        require(fields && fields_scratch(fields, SCRATCH_ROUTE), "allocating");
        printf("| %s |", arena.name);
        for (size_t i = 0; i < COUNT_OF(radii); i++) {
            const Times times = run(&arena, fields_scratch(fields, SCRATCH_ROUTE), radii[i]);
            printf(" %.1f | %.0f | %.1f× |", times.ours, times.heap, times.heap / times.ours);
            logs[i] += log(times.heap / times.ours);
            least[i] = fmin(least[i], times.heap / times.ours);
        }
        printf("\n");
        fields_free(fields);
        arena_free(&arena);
    }
    for (size_t i = 0; i < COUNT_OF(radii); i++)
        figure(works[i], radii[i] ? "2.5×" : "7×",
               exp(logs[i] / ARENA_COUNT) >= (radii[i] ? 2.5 : 7), "%.1f×; worst map %.1f×",
               exp(logs[i] / ARENA_COUNT), least[i]);
    return conclude();
}
