/* How hard the descent is: a fixed autopilot's survival by depth, and a win for every floor:
 * from full HP, an autopilot's or else the solver's.
 * Nothing is timed, so the figures are the same on every machine. */
#include "descent/descent.h"
#include "analysis/solve/solve.h"
#include "base/hash.h"
#include "load/format/write_map.h"
#include "load/load.h"
#include "turn/turn.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { SEEDS = 500, MOST_TURNS = 2000, SOLVER_MIB = 1024, RUNS = 500, STUMBLE_ONE_IN = 5 };

/* It sees through fog, but has no tactics. docs/game.md quotes it. */
static const char AUTOPILOT[] = "[player]\n"
                                "when adjacent: attack\n"
                                "when hp <= 150: seek potion\n"
                                "when hp > 100: seek gem\n"
                                "otherwise: seek exit\n";

/* Cheaper than the solver, for showing that a floor can be won. */
static const char RUNNER[] = "[player]\nwhen hp <= 60: seek potion\notherwise: seek exit\n";

typedef struct {
    uint32_t reached, cleared, solved;
    uint64_t hp_lost, turns; /* over all seeds, from a start with HP to spare */
} Tally;

static void require(bool holds, const char *what) {
    if (holds)
        return;
    fflush(stdout);
    fprintf(stderr, "descent: FAILED: %s\n", what);
    exit(EXIT_FAILURE);
}

static Scenario *make_floor(uint64_t seed, uint32_t depth, int32_t hp) {
    Scenario *floor = descent_floor(seed, (Floor){.depth = depth}, hp, &(Report){0});
    require(floor != NULL, "making a floor");
    return floor;
}

/* Run 0 leaves every turn to the autopilot. Each of the others now and then steps at random. */
static Command command_of(uint32_t run, uint32_t turn) {
    const uint64_t roll = hash_mix(hash_mix(0, run), turn);
    return run == 0 || roll % STUMBLE_ONE_IN ? COMMAND_AUTO
                                             : (Command)(roll / STUMBLE_ONE_IN % DIR_COUNT);
}

/* Returns the HP that is left at the exit, or 0. */ static int32_t fly(const char *autopilot,
                                                                        uint32_t run, uint64_t seed,
                                                                        uint32_t depth, int32_t hp,
                                                                        uint64_t *turns) {
    Scenario *floor = make_floor(seed, depth, hp);
    Buffer text = {0};
    write_map(floor, scenario_kinds(floor), true, &text);
    Scenario *piloted =
        load_scenario(&(LoadRequest){.map = {.name = "floor", .text = buffer_span(&text)},
                                     .rules = {.name = "autopilot", .text = span_of(autopilot)}},
                      &(Report){0});
    World *world = piloted ? turn_first(piloted) : NULL;
    Fields *fields = fields_new(&floor->grid);
    Effects effects = {0};
    require(world && fields, "loading a floor");
    while (world->status == STATUS_RUNNING && world->turn < MOST_TURNS)
        require(turn_play(world, fields, command_of(run, world->turn), &effects, (Observer){0}),
                "playing a turn");
    const int32_t left = world->status == STATUS_WON ? world->actors[0].hp : 0;
    *turns += world->turn;
    effects_free(&effects);
    fields_free(fields);
    world_free(world);
    scenario_free(piloted);
    scenario_free(floor);
    buffer_free(&text);
    return left;
}

static bool has_no_win_yet(void *context, const WorkProgress *progress) {
    const SolveProgress *search = context;
    (void)progress;
    return search->best == 0;
}

static bool can_be_won(uint64_t seed, uint32_t depth) {
    for (uint32_t run = 0; run < RUNS; run++)
        if (fly(RUNNER, run, seed, depth, DESCENT_HP, &(uint64_t){0}) > 0)
            return true;
    Scenario *floor = make_floor(seed, depth, DESCENT_HP);
    World *world = turn_first(floor);
    require(world != NULL, "loading a floor");
    SolveProgress progress = {0};
    Work work = {.poll = has_no_win_yet, .context = &progress};
    Solution solution = solve(
        world,
        (SolveBudget){.bytes = (size_t)SOLVER_MIB << 20, .work = &work, .progress = &progress});
    const bool winnable = solution.result == SOLVE_WINNABLE;
    if (!winnable)
        fprintf(stderr, "seed %" PRIu64 ", floor %" PRIu32 ": %s\n", seed, depth,
                solve_end_text(solution.end));
    solution_free(&solution);
    world_free(world);
    scenario_free(floor);
    return winnable;
}

int main(void) {
    Tally tallies[DESCENT_FLOORS + 1] = {0};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        int32_t hp = DESCENT_HP;
        for (uint32_t depth = 1; depth <= DESCENT_FLOORS; depth++) {
            Tally *tally = &tallies[depth];
            tally->reached += hp > 0;
            hp = hp > 0 ? fly(AUTOPILOT, 0, seed, depth, hp, &(uint64_t){0}) : 0;
            tally->cleared += hp > 0;
            const int32_t left = fly(AUTOPILOT, 0, seed, depth, DESCENT_HP, &tally->turns);
            tally->hp_lost += (uint64_t)(DESCENT_HP - left);
            tally->solved += left > 0 || can_be_won(seed, depth);
        }
    }
    bool is_steady = true;
    bool is_winnable = true;
    printf("| Floor | Runs that clear it | Of those that reach it | HP that it costs from full | "
           "Turns | Shown winnable |\n|---|---|---|---|---|---|\n");
    for (uint32_t depth = 1; depth <= DESCENT_FLOORS; depth++) {
        const Tally *tally = &tallies[depth];
        printf("| %" PRIu32 " | %" PRIu32 " | %.0f%% | %.0f | %.0f | %" PRIu32 " |\n", depth,
               tally->cleared, tally->reached ? 100.0 * tally->cleared / tally->reached : 0,
               (double)tally->hp_lost / SEEDS, (double)tally->turns / SEEDS, tally->solved);
        is_steady &= depth == 1 ||
                     (tally->hp_lost > tally[-1].hp_lost &&
                      tally->cleared * tally[-1].reached <= tally[-1].cleared * tally->reached);
        is_winnable &= tally->solved == SEEDS;
    }
    require(is_steady, "each floor must be harder than the last");
    require(is_winnable, "every floor must be winnable");
    return EXIT_SUCCESS;
}
