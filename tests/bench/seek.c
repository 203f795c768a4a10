/* Plays a long game with a crowd, then times a seek to each of its turns and a read of its replay.
 * Targets are held against processor time, so that a busy machine does not fail them. */
#include "load/load.h"
#include "timeline/replay.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

enum {
    TURNS = 100000,
    MONSTERS = 50,
    SIDE = 256,     /* wide enough that many coordinates pack into two bytes */
    STRIDE = 61819, /* shares no factor with TURNS + 1, so it visits every turn, in long jumps */
    TARGET_MS = 5,
    TARGET_MIB = 100,
    MIB = 1 << 20,
};

static void require(bool holds, const char *what) {
    if (holds)
        return;
    fflush(stdout);
    fprintf(stderr, "seek: FAILED: %s\n", what);
    exit(EXIT_FAILURE);
}

static double milliseconds(clockid_t clock) {
    struct timespec now;
    require(clock_gettime(clock, &now) == 0, "reading the clock");
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double peak_mib(void) {
    struct rusage usage;
    require(getrusage(RUSAGE_SELF, &usage) == 0, "reading the memory use");
#ifdef __APPLE__
    return (double)usage.ru_maxrss / MIB;
#else
    return (double)usage.ru_maxrss / 1024;
#endif
}

static Timeline *new_game(void) {
    Buffer map = {0};
    buffer_add(&map, "goal = none\n[player]\notherwise: wander\ndamage = 0\n"
                     "[monster x]\ndamage = 0\nwhen chance 1/50: chase direct\notherwise: wander\n"
                     "[place]\n@ = 128,128\n[map]\n");
    for (int32_t cell = 1; cell <= SIDE * SIDE; cell++)
        buffer_add(&map, cell % SIDE ? "." : ".\n");
    char spawn[WORD_SIZE];
    text_format(spawn, sizeof spawn, "x=%d", MONSTERS);
    const LoadRequest request = {.map = {.name = "seek.map", .text = buffer_span(&map)},
                                 .spawns = {(const char *const[]){spawn}, 1},
                                 .seed = 1};
    Scenario *scenario = load_scenario(&request, &(Report){0});
    buffer_free(&map);
    Timeline *timeline = scenario ? timeline_new(scenario) : NULL;
    require(timeline != NULL, "loading the map");
    return timeline;
}

static void play(Timeline *timeline, uint64_t *hashes) {
    size_t moves = 0;
    hashes[0] = timeline->world->hash;
    for (size_t turn = 1; turn <= TURNS; turn++) {
        require(timeline_play(timeline, COMMAND_AUTO, (Observer){0}), "playing a turn");
        hashes[turn] = timeline->world->hash;
        for (size_t i = 0; i < timeline->effects.count; i++)
            moves += timeline->effects.items[i].type == EFFECT_MOVE &&
                     timeline->effects.items[i].actor != 0;
    }
    const double moving = (double)moves / TURNS;
    printf("game: %d turns, %d monsters, of which %.1f move each turn\n", TURNS, MONSTERS, moving);
    require(moving > MONSTERS - 1, "the monsters must keep moving");
}

/* Returns the worst processor time. */
static double time_seeks(Timeline *timeline, const uint64_t *hashes) {
    double total = 0;
    double worst = 0;
    double worst_wall = 0;
    for (uint64_t i = 0; i <= TURNS; i++) {
        const uint32_t turn = (uint32_t)(i * STRIDE % (TURNS + 1));
        double wall = milliseconds(CLOCK_MONOTONIC);
        double cost = milliseconds(CLOCK_THREAD_CPUTIME_ID);
        const bool ok = timeline_seek(timeline, history_moment_of_turn(timeline->history, turn));
        cost = milliseconds(CLOCK_THREAD_CPUTIME_ID) - cost;
        wall = milliseconds(CLOCK_MONOTONIC) - wall;
        require(ok && timeline->world->hash == hashes[turn], "a seek must give the turn as played");
        total += cost;
        worst = cost > worst ? cost : worst;
        worst_wall = wall > worst_wall ? wall : worst_wall;
    }
    printf("seek to every turn: mean %.3f ms, worst %.3f ms (target %d); worst by the wall clock "
           "%.3f ms\n",
           total / (TURNS + 1), worst, TARGET_MS, worst_wall);
    return worst;
}

static void time_reading(const History *history, uint64_t last_hash) {
    Buffer text = {0};
    replay_write_start(history_scenario(history), history_start_hash(history), &text);
    for (size_t index = 0; index < history_length(history); index++)
        replay_write_entry(history, index, &text);
    replay_write_end(history_length(history), 0, &text);
    require(!text.failed, "writing the replay");
    const double start = milliseconds(CLOCK_THREAD_CPUTIME_ID);
    Timeline *copy =
        replay_read(&(Source){.name = "seek.replay", .text = buffer_span(&text)}, &(Report){0});
    const double cost = milliseconds(CLOCK_THREAD_CPUTIME_ID) - start;
    require(copy && copy->world->hash == last_hash, "the replay must read back");
    printf("replay: %.1f MiB, read from memory in %.0f ms\n", (double)text.length / MIB, cost);
    timeline_free(copy);
    buffer_free(&text);
}

int main(void) {
    static uint64_t hashes[TURNS + 1];
    Timeline *timeline = new_game();
    play(timeline, hashes);
    const double worst = time_seeks(timeline, hashes);
    const double memory = peak_mib();
    printf("memory: %.1f MiB at the peak, for the whole process (target %d)\n", memory, TARGET_MIB);
    time_reading(timeline->history, hashes[TURNS]);
    timeline_free(timeline);
    require(worst < TARGET_MS, "a seek took too long");
    require(memory <= TARGET_MIB, "the history took too much memory");
    return EXIT_SUCCESS;
}
