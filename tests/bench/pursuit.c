/* Times the pursuit solver on rooms, mazes and caves, under each rule of movement.
 * Targets are held against processor time, so that a busy machine does not fail them. */
#include "grid/pursuit/pursuit.h"
#include "base/array.h"
#include "base/dice.h"
#include "base/int.h"
#include "load/generate/generate.h"
#include "load/load.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { TARGET_MS = 3000, CELLS_PER_PILLAR = 20 };

typedef enum { OPEN, PILLARS, TREE, GENERATED } Shape;

typedef struct {
    const char *name;
    Shape shape;
    int32_t chasers, side;
    const Generator *generator;
} Case;

/* Sized to have about 10,000 open cells for one chaser, and about 400 for two. */
static const Case CASES[] = {
    {"open", OPEN, 1, 100, NULL},
    {"pillars", PILLARS, 1, 103, NULL},
    {"tree", TREE, 1, 141, NULL},
    {"maze", GENERATED, 1, 131, &GENERATE_MAZE},
    {"cave", GENERATED, 1, 126, &GENERATE_CAVE},
    {"open", OPEN, 2, 20, NULL},
    {"pillars", PILLARS, 2, 21, NULL},
    {"tree", TREE, 2, 27, NULL},
    {"maze", GENERATED, 2, 27, &GENERATE_MAZE},
    {"cave", GENERATED, 2, 28, &GENERATE_CAVE},
};

static const struct {
    const char *name;
    Moves moves;
} MOVES[] = {{"8-way", {0}}, {"8-way, cut", {.cut_corners = true}}, {"4-way", {.four_way = true}}};

static void require(bool holds, const char *what) {
    if (holds)
        return;
    fflush(stdout);
    fprintf(stderr, "pursuit: FAILED: %s\n", what);
    exit(EXIT_FAILURE);
}

static double milliseconds(clockid_t clock) {
    struct timespec now;
    require(clock_gettime(clock, &now) == 0, "reading the clock");
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static uint32_t roll(int32_t draw, uint32_t sides) {
    return dice_below((Dice){.seed = 1}, ROLL_GENERATE, (uint32_t)draw, sides);
}

/* A maze with no loops, dug depth first so that its chases are long. Rows end in a newline. */
static void dig_tree(char *cells, int32_t side, Pos pos) {
    const int32_t here = pos.y * (side + 1) + pos.x;
    cells[here] = '.';
    for (uint32_t i = 0; i < 4; i++) {
        const Pos step = direction_offset((Direction)(1 + (roll(here, 4) + i) % 4 * 2));
        const Pos to = {pos.x + 2 * step.x, pos.y + 2 * step.y};
        const int32_t stride = step.y * (side + 1) + step.x;
        if (int_min(to.x, to.y) >= 0 && int_max(to.x, to.y) < side &&
            cells[here + 2 * stride] == '#') {
            cells[here + stride] = '.';
            dig_tree(cells, side, to);
        }
    }
}

static Scenario *load_case(const Case *each) {
    Report report = {0};
    Buffer map = {0};
    const int32_t side = each->side;
    if (each->generator)
        require(generate_map(each->generator, (uint64_t)side, (uint64_t)side, 1, &map, &report),
                "making the map");
    for (int32_t cell = 1; !each->generator && cell <= side * side; cell++) {
        const bool wall =
            each->shape == TREE || (each->shape == PILLARS && roll(cell, CELLS_PER_PILLAR) == 0);
        buffer_printf(&map, "%c%s", wall ? '#' : '.', cell % side ? "" : "\n");
    }
    require(map.bytes && !map.failed, "making the map");
    if (each->shape == TREE)
        dig_tree(map.bytes, side, (Pos){0, 0});
    const LoadRequest request = {.map = {.name = "bench.map", .text = buffer_span(&map)}};
    Scenario *scenario = load_scenario(&request, &report);
    buffer_free(&map);
    require(scenario != NULL, "loading the map");
    return scenario;
}

static double time_solving(const Grid *grid, const Case *each, size_t rule) {
    const double wall = milliseconds(CLOCK_MONOTONIC);
    const double start = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    Pursuit *pursuit = pursuit_new(grid, MOVES[rule].moves, each->chasers, NULL);
    const double used = milliseconds(CLOCK_PROCESS_CPUTIME_ID) - start;
    require(pursuit != NULL, "solving");
    const PursuitVerdict verdict = pursuit_verdict(pursuit);
    printf("%" PRId32 " on %5zu cells, %-8s %-11s %4.0f ms CPU, %4.0f ms wall, %5.1f%% forced\n",
           each->chasers, grid_count_walkable(grid), each->name, MOVES[rule].name, used,
           milliseconds(CLOCK_MONOTONIC) - wall,
           100 * (double)verdict.forced_starts / (double)verdict.starts);
    pursuit_free(pursuit);
    return used;
}

int main(void) {
    bool fast = true;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Scenario *scenario = load_case(&CASES[i]);
        for (size_t rule = 0; rule < COUNT_OF(MOVES); rule++)
            fast &= time_solving(&scenario->grid, &CASES[i], rule) < TARGET_MS;
        scenario_free(scenario);
    }
    require(fast, "each must take under 3 s");
    return EXIT_SUCCESS;
}
