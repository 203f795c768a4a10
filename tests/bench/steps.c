/* The cost of one step, for a crowd that closes on a player who stands still, on open ground with
 * pillars. Each figure is the difference between a long `owlbeast run` and a short one, divided by
 * the moves between them, so loading and the first search of the map are left out.
 *
 * Instructions are counted by callgrind, inside turn_play but outside the detector of stuck
 * monsters, which `run` adds. Times are of the whole program, and are the least of several. */
#include "measure/arena.h"
#include "measure/child.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FEW_TURNS = 2, TRIES = 5, MOST_INSTRUCTIONS = 400, MOST_RATIO = 3, LINE_SIZE = 256 };

typedef struct {
    int32_t side;
    size_t monsters;
    int turns;
} Size;

static const Size COUNTED = {128, 2000, 12};
static const Size TIMED = {512, 10000, 62};

#define EIGHT_WAY "corners = cut\n[monster h]\n"
#define FOUR_WAY "moves = 4\n[monster h]\n"

static const char HOUND[] = EIGHT_WAY;

/* A monster in the open language, and `chase direct` under the same moves. */
static const struct {
    const char *name, *open, *direct;
} MONSTERS[] = {
    {"The roach",
     EIGHT_WAY "let d = sign(target - here)\n"
               "otherwise: step d\n"
               "otherwise: step (0, d.y)\n"
               "otherwise: step (d.x, 0)\n",
     EIGHT_WAY "otherwise: chase direct\n"},
    {"Pinky",
     FOUR_WAY "let aim = player + 4 * player.heading\n"
              "otherwise: step least distance2(next, aim) where next != here - heading "
              "ties n w s e\n"
              "otherwise: step -heading\n",
     FOUR_WAY "otherwise: chase direct\n"},
};

static void write_crowd(const char *path, const char *rules, Size size) {
    Arena arena = arena_of_pillars(size.side);
    Buffer header = {0};
    Buffer map = {0};
    buffer_printf(&header, "goal = none\n%sdamage = 0", rules);
    arena_write(&arena, buffer_text(&header),
                (Troop[]){{'@', .count = 1}, {'h', .count = size.monsters}, {0}}, &map);
    write_file(path, &map);
    buffer_free(&header);
    arena_free(&arena);
}

static double per_step(double long_run, double short_run, Size size) {
    return (long_run - short_run) / (double)size.monsters / (size.turns - FEW_TURNS);
}

static double count_run(const char *program, int turns) {
    static const char key[] = "summary: ";
    char line[LINE_SIZE];
    text_format(line, sizeof line, "%d", turns);
    child_run(ARGUMENTS("valgrind", "--quiet", "--tool=callgrind", "--callgrind-out-file=counts",
                        "--toggle-collect=turn_play", "--toggle-collect=stuck_see", program, "run",
                        "counted.map", "--seed", "1", "--turns", line, "--format", "summary"));
    FILE *file = fopen("counts", "r");
    require(file != NULL, "opening callgrind's output");
    double count = 0;
    while (fgets(line, sizeof line, file))
        if (strncmp(line, key, strlen(key)) == 0)
            count = strtod(line + strlen(key), NULL);
    require(fclose(file) == 0 && count > 0, "reading callgrind's count");
    return count;
}

static double count_instructions(const char *program, const char *rules) {
    write_crowd("counted.map", rules, COUNTED);
    return per_step(count_run(program, COUNTED.turns), count_run(program, FEW_TURNS), COUNTED);
}

/* The two are timed in alternation, so that a change in the machine's load falls on both. */
static void time_steps(const char *const programs[2], const char *const rules[2],
                       double nanoseconds[2]) {
    static const char *const maps[] = {"first.map", "second.map"};
    const int turns[] = {TIMED.turns, FEW_TURNS};
    double least[2][2] = {{INFINITY, INFINITY}, {INFINITY, INFINITY}};
    for (size_t i = 0; i < 2; i++)
        write_crowd(maps[i], rules[i], TIMED);
    for (size_t try = 0; try < (size_t)TRIES * 4; try++) {
        const size_t which = try % 2;
        const size_t length = try / 2 % 2;
        char count[LINE_SIZE];
        text_format(count, sizeof count, "%d", turns[length]);
        const Usage used = child_run(ARGUMENTS(programs[which], "run", maps[which], "--seed", "1",
                                               "--turns", count, "--format", "summary"));
        least[which][length] = fmin(least[which][length], used.cpu);
    }
    for (size_t i = 0; i < 2; i++)
        nanoseconds[i] = 1e9 * per_step(least[i][0], least[i][1], TIMED);
}

static void measure_hound(void) {
    const double now = count_instructions(program_path(), HOUND);
    figure("Instructions for a hound's step", "400", now <= MOST_INSTRUCTIONS, "%.0f", now);
    if (!release_1_path())
        return;
    const double then = count_instructions(release_1_path(), HOUND);
    double times[2];
    time_steps((const char *[]){program_path(), release_1_path()}, (const char *[]){HOUND, HOUND},
               times);
    printf("| The hound | %.0f | %.0f | release 1 | %.0f | %.0f |\n", now, times[0], then,
           times[1]);
    figure("The same in release 1", NULL, true, "%.0f", then);
}

static void measure_monster(const char *name, const char *open, const char *direct) {
    const double counts[] = {count_instructions(program_path(), open),
                             count_instructions(program_path(), direct)};
    double times[2];
    time_steps((const char *[]){program_path(), program_path()}, (const char *[]){open, direct},
               times);
    printf("| %s | %.0f | %.0f | `chase direct` | %.0f | %.0f |\n", name, counts[0], times[0],
           counts[1], times[1]);
    char work[LINE_SIZE];
    text_format(work, sizeof work, "%s's time against `chase direct`", name);
    figure(work, "3×", times[0] <= MOST_RATIO * times[1], "%.1f×", times[0] / times[1]);
}

int main(void) {
    enter_scratch_folder();
    table("Monster|Instructions a step|ns|Beside|Instructions|ns");
    if (row_is_wanted("The hound"))
        measure_hound();
    for (size_t i = 0; i < COUNT_OF(MONSTERS); i++)
        if (row_is_wanted(MONSTERS[i].name))
            measure_monster(MONSTERS[i].name, MONSTERS[i].open, MONSTERS[i].direct);
    return conclude();
}
