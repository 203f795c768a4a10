/* Weighs `owlbeast run` on the largest map with a million hounds, and over a long game; and
 * `owlbeast replay` on a game with as many what-ifs on settings as a game may have. */
#include "load/format/shipped.h"
#include "load/load.h"
#include "measure/child.h"
#include "timeline/replay.h"

#include <inttypes.h>

enum { TARGET_MIB = 512, TARGET_REPLAY_MIB = 40, SIDE = 4096 };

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

/* The entries are written by hand, so that this process stays small. A setting leaves the hash as
 * it was. */
static void write_what_ifs(const char *path) {
    static Report report;
    Scenario *scenario = load_scenario(&(LoadRequest){.map = *shipped_find("classic")}, &report);
    World *world = scenario ? turn_first(scenario) : NULL;
    require(world != NULL, "loading a map");
    Buffer replay = {0};
    replay_write_start(scenario, world->hash, &replay);
    for (int i = 1; i <= HISTORY_MAX_RULE_CHANGES; i++)
        buffer_printf(&replay, REPLAY_MARGIN "%c.damage=%d\nset; hash %016" PRIx64 "\n",
                      "oc"[i % 2], i, world -> hash);
    replay_write_end(HISTORY_MAX_RULE_CHANGES, AID_BIT(AID_WHAT_IF), &replay);
    write_file(path, &replay);
    world_free(world);
    scenario_free(scenario);
}

int main(void) {
    enter_scratch_folder();
    write_what_ifs("what-ifs.replay");
    const Usage what_ifs =
        child_run(ARGUMENTS(program_path(), "replay", "what-ifs.replay", "--format", "summary"));
    figure("A replay with 1,000 what-ifs on settings", "40 MiB", what_ifs.mib < TARGET_REPLAY_MIB,
           "%.0f MiB", what_ifs.mib);
    write_plain("small.map", 64);
    /* The cache of fields has a limit, but takes most of the shorter game to reach it. */
    const Usage brief = run("small.map", "x=20", "200000");
    const Usage lengthy = run("small.map", "x=20", "400000");
    write_plain("large.map", SIDE);
    const Usage large = run("large.map", "h=1000000", "10");
    figure("Ten turns of 1,000,000 hounds on 4,096×4,096", "512 MiB", large.mib < TARGET_MIB,
           "%.0f MiB, %.1f s", large.mib, large.cpu);
    figure("`run` for 200,000 turns, and for 400,000", "No growth",
           lengthy.mib <= brief.mib + SLACK_MIB, "%.1f and %.1f MiB", brief.mib, lengthy.mib);
    return conclude();
}
