/* Plays each kind of game at one size and at ten times that, and compares what they cost. The time
 * is of turns in this process, taken in alternation; the memory is the peak of `owlbeast run`. */
#include "measure/arena.h"
#include "measure/child.h"
#include "turn/turn.h"
#include "world/snapshot.h"

#include <math.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TRIES = 3, MOST_GROWTH = 12, SIZES = 2, MOST_TROOPS = 3 };

#define HARMLESS "goal = none\n[monster h]\ndamage = 0"

typedef struct {
    int32_t side;
    Troop troops[MOST_TROOPS];
} Size;

typedef struct {
    const char *name, *header;
    bool leaps; /* the player is put on a new cell each turn, so that a new field is needed */
    uint32_t untimed, turns;
    Size sizes[SIZES];
} Game;

#define PLAYER                                                                                     \
    { '@', .count = 1 }

static const Game GAMES[] = {
    {"10,000 hounds to 100,000",
     HARMLESS,
     true,
     10,
     10,
     {{1024, {PLAYER, {'h', .count = 10000}}}, {1024, {PLAYER, {'h', .count = 100000}}}}},
    {"100 hounds on 100,000 cells to 1,000,000",
     HARMLESS,
     true,
     10,
     10,
     {{316, {PLAYER, {'h', .count = 100}}}, {1000, {PLAYER, {'h', .count = 100}}}}},
    {"1,000 hounds piled up round the player to 10,000",
     HARMLESS,
     false,
     200,
     20,
     {{256, {PLAYER, {'h', .count = 1000}}}, {256, {PLAYER, {'h', .count = 10000}}}}},
    {"1,000 wolves and 1,000 sheep to 10,000 of each, on the same map",
     "",
     false,
     0,
     2,
     {{1024, {{'w', .count = 1000}, {'s', .count = 1000}}},
      {1024, {{'w', .count = 10000}, {'s', .count = 10000}}}}},
    {"The same, on a map that grows with them",
     "",
     false,
     0,
     2,
     {{324, {{'w', .count = 1000}, {'s', .count = 1000}}},
      {1024, {{'w', .count = 10000}, {'s', .count = 10000}}}}},
    {"Two armies of 1,000 far apart to two of 10,000",
     "[monster e]\nteam = prey",
     false,
     0,
     4,
     {{1024, {{'c', 1000, 0, 255}, {'e', 1000, 768, 1023}}},
      {1024, {{'c', 10000, 0, 255}, {'e', 10000, 768, 1023}}}}},
};

typedef struct {
    const Game *game;
    Arena arena;
    Scenario *scenario;
    World *start, *world;
    Fields *fields;
    Effects effects;
    double seconds;
} Play;

static void play_turns(Play *play, World *world, uint32_t turns) {
    uint64_t state = UINT32_MAX;
    for (uint32_t turn = 0; turn < turns; turn++) {
        if (play->game->leaps)
            arena_leap(&play->arena, world, &state);
        require(world->status == STATUS_RUNNING &&
                    turn_play(world, play->fields, COMMAND_AUTO, &play->effects, (Observer){0}),
                "playing a turn");
    }
}

static Play begin(const Game *game, const Size *size) {
    Play play = {.game = game, .arena = arena_of_pillars(size->side)};
    play.scenario = arena_scenario(&play.arena, game->header, size->troops);
    play.start = turn_first(play.scenario);
    play.world = turn_first(play.scenario);
    play.fields = fields_new(&play.scenario->grid);
    require(play.start && play.world && play.fields, "allocating");
    play_turns(&play, play.start, game->untimed);
    return play;
}

static void end(Play *play) {
    effects_free(&play->effects);
    fields_free(play->fields);
    world_free(play->start);
    world_free(play->world);
    scenario_free(play->scenario);
    arena_free(&play->arena);
}

static void time_game(const Game *game, double milliseconds[SIZES]) {
    Play plays[SIZES] = {begin(game, &game->sizes[0]), begin(game, &game->sizes[1])};
    for (size_t try = 0; try < (size_t)TRIES * SIZES; try++) {
        Play *play = &plays[try % SIZES];
        require(world_copy(play->world, play->start), "allocating");
        const double start = cpu_now();
        play_turns(play, play->world, game->turns);
        keep_best(&play->seconds, start);
    }
    for (size_t i = 0; i < SIZES; i++) {
        milliseconds[i] = plays[i].seconds * 1e3 / game->turns;
        end(&plays[i]);
    }
}

/* The map is made in a child, since what this process holds would count toward the peak. */
static double weigh_game(const Game *game, const Size *size) {
    const pid_t child = fork();
    if (child == 0) {
        const Arena arena = arena_of_pillars(size->side);
        Buffer map = {0};
        arena_write(&arena, game->header, size->troops, &map);
        write_file("game.map", &map);
        _exit(0);
    }
    int status;
    require(child > 0 && waitpid(child, &status, 0) == child && status == 0, "making a map");
    char turns[WORD_SIZE];
    text_format(turns, sizeof turns, "%u", (unsigned)(game->untimed + game->turns));
    return child_run(ARGUMENTS(program_path(), "run", "game.map", "--turns", turns, "--format",
                               "summary"))
        .mib;
}

int main(void) {
    double mib[COUNT_OF(GAMES)][SIZES] = {0};
    double most_time = 0;
    double most_memory = 0;
    enter_scratch_folder();
    for (size_t i = 0; i < COUNT_OF(GAMES) * SIZES; i++) /* first, while this process is small */
        if (row_is_wanted(GAMES[i / SIZES].name))
            mib[i / SIZES][i % SIZES] =
                weigh_game(&GAMES[i / SIZES], &GAMES[i / SIZES].sizes[i % SIZES]);
    table("From, to|ms a turn|Then|Growth|MiB|Then");
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        if (!row_is_wanted(GAMES[i].name))
            continue;
        double times[SIZES];
        time_game(&GAMES[i], times);
        printf("| %s | %.2f | %.2f | %.1f× | %.0f | %.0f |\n", GAMES[i].name, times[0], times[1],
               times[1] / times[0], mib[i][0], mib[i][1]);
        most_time = fmax(most_time, times[1] / times[0]);
        most_memory = fmax(most_memory, mib[i][1] / mib[i][0]);
    }
    figure("Time for ten times the monsters or cells, at worst", "12×", most_time <= MOST_GROWTH,
           "%.1f×", most_time);
    figure("Memory, likewise", "12×", most_memory <= MOST_GROWTH, "%.1f×", most_memory);
    return conclude();
}
