/* Times `owlbeast run` on crowds whose rules search the map, beside release 1. Both programs play
 * the same file. A figure is the processor time of the whole run, loading included: the least of
 * three for this build, and of one run for release 1, which takes seconds. */
#include "load/generate/generate.h"
#include "measure/child.h"
#include "world/script.h"

#include <math.h>
#include <stdio.h>

enum { TRIES = 3, SEED = 1 };

typedef struct {
    const char *name;
    bool is_cave; /* as `generate cave` makes it, with its own monsters; otherwise it is open */
    int32_t side;
    const char *lines; /* of monster x, which is spawned; NULL to spawn wolves */
    int count, turns;
    double least_gain; /* 0 for no target */
} Crowd;

static const Crowd CROWDS[] = {
    {"500 that `seek exit`, on an open 200×200 map", false, 200, "otherwise: seek exit", 500, 20,
     50},
    {"600 wolves on a 400×400 cave", true, 400, NULL, 600, 10, 10},
    {"600 listeners there, with `hearing = 1000`", true, 400,
     "hearing = 1000\nwhen hears: chase direct\notherwise: wander", 600, 10, 10},
    {"600 there that `keep 32`", true, 400, "otherwise: keep 32", 600, 5, 0},
    {"600 there that test `allies > 5`, with `sight = 1000`", true, 400,
     "sight = 1000\nwhen allies > 5: wait\notherwise: wander", 600, 10, 0},
    {"1,000 wolves on a 512×512 cave", true, 512, NULL, 1000, 3, 0},
    {"200 wolves at `speed = 8` on a 256×256 cave", true, 256,
     "speed = 8\ndamage = 0\notherwise: chase surround", 200, 3, 0},
};

/* The player is in one corner, and the exit in the opposite one. */
static void add_open_map(int32_t side, Buffer *map) {
    buffer_add(map, "goal = none\n[map]\n");
    for (int32_t cell = 0; cell < side * side; cell++) {
        buffer_add(map, cell == 0 ? "@" : cell == side * side - 1 ? ">" : ".");
        buffer_add(map, cell % side == side - 1 ? "\n" : "");
    }
}

static void write_files(const Crowd *crowd) {
    static Report report;
    Buffer text = {0};
    const uint64_t side = (uint64_t)crowd->side;
    if (crowd->is_cave)
        require(generate_map(&GENERATE_CAVE, side, side, SEED, &text, &report), "making a map");
    else
        add_open_map(crowd->side, &text);
    write_file("crowd.map", &text);
    buffer_add(&text, "[player]\nhp = 1000000\n");
    if (crowd->lines)
        buffer_printf(&text, "[monster x]\n%s\n", crowd->lines);
    write_file("crowd.rules", &text);
}

static double time_run(const char *program, const Crowd *crowd) {
    char spawn[WORD_SIZE];
    char turns[WORD_SIZE];
    text_format(spawn, sizeof spawn, "%c=%d", crowd->lines ? 'x' : 'w', crowd->count);
    text_format(turns, sizeof turns, "%d", crowd->turns);
    return child_run(ARGUMENTS(program, "run", "crowd.map", "--rules", "crowd.rules", "--seed", "1",
                               "--spawn", spawn, "--turns", turns, "--format", "summary"))
        .cpu;
}

static void measure(const Crowd *crowd) {
    write_files(crowd);
    double now = INFINITY;
    for (int try = 0; try < TRIES; try++)
        now = fmin(now, time_run(program_path(), crowd));
    if (!release_1_path()) {
        printf("| %s | %d | | %.3f |\n", crowd->name, crowd->turns, now);
        figure(crowd->name, NULL, true, "release 1 was not built");
        return;
    }
    const double then = time_run(release_1_path(), crowd);
    char target[WORD_SIZE];
    text_format(target, sizeof target, "%.0f×", crowd->least_gain);
    printf("| %s | %d | %.3f | %.3f |\n", crowd->name, crowd->turns, then, now);
    figure(crowd->name, crowd->least_gain > 0 ? target : NULL, then / now >= crowd->least_gain,
           "%.1f× release 1", then / now);
}

int main(void) {
    enter_scratch_folder();
    table("Crowd|Turns|Release 1: seconds|This build");
    for (const Crowd *crowd = CROWDS; crowd < CROWDS + COUNT_OF(CROWDS); crowd++)
        if (row_is_wanted(crowd->name))
            measure(crowd);
    return conclude();
}
