/* Weighs `owlbeast run` on the largest map with a million hounds, and over a long game. */
#include "measure/child.h"

enum { TARGET_MIB = 512, SIDE = 4096 };

static const double SLACK_MIB = 0.5; /* two runs of one command can differ by a few pages */

static Usage run(const char *map, const char *spawn, const char *turns) {
    return child_run(ARGUMENTS(program_path(), "run", map, "--spawn", spawn, "--turns", turns,
                               "--format", "summary"));
}

static void write_plain(const char *path, int32_t side) {
    Buffer map = {0};
    buffer_add(&map,
               "goal = none\n[player]\ndamage = 0\notherwise: wander\n[monster h]\ndamage = 0\n"
               "[monster x]\ndamage = 0\nwhen chance 1/4: chase path\notherwise: wander\n[map]\n");
    for (int32_t cell = 0; cell < side * side; cell++) {
        buffer_add_char(&map, cell == side * side / 2 + side / 2 ? '@' : '.');
        if (cell % side == side - 1)
            buffer_add_char(&map, '\n');
    }
    write_file(path, &map);
}

int main(void) {
    enter_scratch_folder();
    write_plain("small.map", 64);
    const Usage brief = run("small.map", "x=20", "1000");
    const Usage lengthy = run("small.map", "x=20", "200000");
    write_plain("large.map", SIDE);
    const Usage large = run("large.map", "h=1000000", "10");
    figure("Ten turns of 1,000,000 hounds on 4,096×4,096", "512 MiB", large.mib < TARGET_MIB,
           "%.0f MiB, %.1f s", large.mib, large.cpu);
    figure("`run` for 1,000 turns, and for 200,000", "No growth",
           lengthy.mib <= brief.mib + SLACK_MIB, "%.1f and %.1f MiB", brief.mib, lengthy.mib);
    return conclude();
}
