/* Plays the shipped map `meadow` until its wolves and sheep have had 500,000 births. It then times
 * the game's first turns and its next turns in alternation. The animals' numbers rise and fall, so
 * each stretch is several cycles long, and its time is divided by the moves in it. The memory is
 * the peak of `owlbeast run` for the same game. */
#include "load/format/shipped.h"
#include "load/load.h"
#include "measure/child.h"
#include "turn/turn.h"
#include "world/snapshot.h"

enum { BIRTHS = 500000, TIMED_TURNS = 2000, TRIES = 3, TARGET_MIB = 100 };

static const double SLACK = 1.2; /* the two stretches are not the same work */

typedef struct {
    World *world;
    Fields *fields;
    Effects effects;
} Game;

/* Returns how many moves the turn had. */
static uint32_t play_turn(Game *game) {
    const uint32_t moves = world_count(game->world, ~(KindSet)0);
    require(moves > 1, "keeping some animals alive");
    require(turn_play(game->world, game->fields, COMMAND_AUTO, &game->effects, (Observer){0}),
            "playing a turn");
    return moves;
}

/* Keeps the least time for a move in `best`, which begins as 0. */
static void time_stretch(Game *game, const Snapshot *from, double *best) {
    require(snapshot_restore(from, game->world), "allocating");
    const double start = cpu_now();
    double moves = 0;
    for (int turn = 0; turn < TIMED_TURNS; turn++)
        moves += play_turn(game);
    const double each = (cpu_now() - start) / moves;
    *best = *best > 0 && *best < each ? *best : each;
}

/* Returns how many turns the births took. */
static uint32_t time_game(const Scenario *scenario) {
    Game game = {turn_first(scenario), fields_new(&scenario->grid), {0}};
    require(game.world && game.fields, "allocating");
    Snapshot *first = snapshot_new(game.world);
    while (game.world->actor_count < scenario->start_count + BIRTHS)
        play_turn(&game);
    const uint32_t turns = game.world->turn;
    Snapshot *last = snapshot_new(game.world);
    require(first && last, "allocating");
    double early = 0;
    double late = 0;
    for (int try = 0; try < TRIES; try++) {
        time_stretch(&game, first, &early);
        time_stretch(&game, last, &late);
    }
    figure("A move in `meadow`, at the start and after 500,000 births", "The same",
           late <= SLACK * early, "%.0f and %.0f ns", early * 1e9, late * 1e9);
    snapshot_free(first);
    snapshot_free(last);
    effects_free(&game.effects);
    fields_free(game.fields);
    world_free(game.world);
    return turns;
}

int main(void) {
    static Report report;
    enter_scratch_folder();
    const LoadRequest request = {.map = *shipped_find("meadow"), .seed = 1, .seed_is_given = true};
    Scenario *scenario = load_scenario(&request, &report);
    require(scenario != NULL, "loading the map");
    char turns[WORD_SIZE];
    text_format(turns, sizeof turns, "%u", (unsigned)time_game(scenario));
    scenario_free(scenario);
    const Usage used = child_run(ARGUMENTS(program_path(), "run", "meadow", "--seed", "1",
                                           "--turns", turns, "--format", "summary"));
    figure("`run` for all of that game", "100 MiB", used.mib < TARGET_MIB,
           "%.0f MiB, %s turns, %.1f s", used.mib, turns, used.cpu);
    return conclude();
}
