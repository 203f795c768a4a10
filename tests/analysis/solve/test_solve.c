/* The solver agrees with brute force, keeps to its budgets, and claims only what it has proved. */
#include "analysis/solve/solve.h"
#include "support/brute_force.h"

#include <stdlib.h>

enum { MOST_WORLDS = 6000, MAPS_A_GOAL = 150, AMPLE_STATES = 20000 };

static const char *const GOALS[] = {"exit", "gems", "slay", "survive 7", "escape"};

/* Dice, modes, timers, speeds, scent, memory, rival teams, and readers of the player's HP. */
static const char CAST[] =
    "[monster o]\nhp = 260\n[monster K]\nhp = 60\n[monster T]\nhp = 70\nregen = 7/2\n"
    "[monster x]\nhp = 50\nwhen target-hp > 25: chase direct\notherwise: evade direct\n"
    "[monster y]\nhp = 40\nteam = blue\ndamage = 30\nspeed = 3/2\notherwise: chase line\n"
    "[monster z]\nhp = 70\nwhen hurt: become sore\nwhen mode = sore and mode-turns >= 2: become "
    "normal\nwhen mode = sore: seek potion\notherwise: chase path\n"
    "[monster t]\nhp = 40\ndamage = 45\notherwise: shoot h\notherwise: attack c\n"
    "otherwise: chase direct e\n";

static const char *random_map(uint64_t state, const char *goal) {
    static const char ground[] = "................###~^^+\"!";
    static const char monsters[] = "ceohmOwsHLRKTVNWxyztt";
    const int32_t width = 3 + test_random(&state, 4);
    const int32_t cells = width * (2 + test_random(&state, 3));
    char *grid = test_alloc((size_t)cells);
    for (int32_t i = 0; i < cells; i++)
        grid[i] = ground[test_random(&state, sizeof ground - 1)];
    for (int32_t i = test_random(&state, 3); i >= 0; i--)
        grid[test_random(&state, cells)] = monsters[test_random(&state, sizeof monsters - 1)];
    for (const char *glyph = "@>$$"; *glyph;) {
        char *cell = &grid[test_random(&state, cells)];
        if (!strchr("@>", *cell))
            *cell = *glyph++;
    }
    Buffer *map = test_buffer();
    buffer_printf(map, "goal = %s\nseed = %d\n", goal, test_random(&state, 1000));
    buffer_printf(map, "moves = %d\n", test_random(&state, 2) ? 8 : 4);
    buffer_printf(map, "corners = %s\n", test_random(&state, 2) ? "cut" : "block");
    buffer_printf(map, "scent-turns = 3\n%s[player]\nmax-hp = 60\nhp = %d\n[map]\n", CAST,
                  5 + 10 * test_random(&state, 5));
    for (int32_t i = 0; i < cells; i += width)
        buffer_printf(map, "#%.*s#\n", width, grid + i);
    return buffer_text(map);
}

static void check_it_wins(Timeline *sim, const Solution *solution) {
    ck_assert_int_eq(solution->result, SOLVE_WINNABLE);
    for (uint32_t i = 0; i < solution->turns; i++)
        sim_play(sim, solution_command(solution, i).text);
    ck_assert_int_eq(sim->world->status, STATUS_WON);
}

TEST_EACH(it_equals_brute_force_on_small_random_maps, GOALS) {
    int wins = 0;
    int losses = 0;
    for (uint64_t seed = 1; seed <= MAPS_A_GOAL; seed++) {
        const char *map = random_map(seed * 4 + (uint64_t)row_number, row);
        /* Some start in the middle of a game, as a hint does. */
        Timeline *sim = sim_run(sim_new(map), seed % 3 ? 0 : 2);
        if (sim->world->status != STATUS_RUNNING)
            continue;
        const Truth truth = brute_force(sim, MOST_WORLDS);
        Solution solution = solve(sim->world, (SolveBudget){.states = AMPLE_STATES});
        if (!brute_force_agrees(&solution, truth))
            ck_abort_msg("%u turns (%s), not %u, from turn %u of\n%s", solution.turns,
                         solve_end_text(solution.end), truth.turns, sim->world->turn, map);
        if (solution.result == SOLVE_WINNABLE)
            check_it_wins(sim, &solution);
        wins += truth.turns > 0;
        losses += truth.all_lose;
        solution_free(&solution);
    }
    ck_assert_int_ge(wins, MAPS_A_GOAL / 5);
    ck_assert_int_ge(losses, MAPS_A_GOAL / 30);
}

static const struct {
    const char *map;
    SolveEnd end;
    uint32_t turns;
} CASES[] = {
    {"#$.@.>#", SOLVE_END_SHORTEST, 6},
    {"goal = gems|[map]|#@.#", SOLVE_END_SHORTEST, 0},
    {"#c..>#", SOLVE_END_NO_PLAYER, 0},
    {"#@...#", SOLVE_END_NO_GOAL, 0},
    {"#@.~.>#", SOLVE_END_OUT_OF_REACH, 0},
    {"[player]|damage = 0|[map]|#@.h#", SOLVE_END_OUT_OF_REACH, 0},
    {"#@^^^^^>#", SOLVE_END_EXHAUSTED, 0},
    /* A potion helps only if it lies beyond some of the spikes. */
    {"[map]|#@^^^^^>#|#!#######", SOLVE_END_EXHAUSTED, 0},
    {"[map]|#@^^^.^^>#|#####!####", SOLVE_END_SHORTEST, 9},
    /* Less HP is better here: the gatekeeper stands aside only for the wounded. */
    {"[player]|damage = 0|[monster x]|when adjacent and target-hp < 90: guard "
     "4,1|[map]|#^@.x>#|####.##",
     SOLVE_END_SHORTEST, 5},
    /* Beyond the player's reach, monsters may die of spikes or of each other. */
    {"[monster c]|hp = 20|[map]|#@~^.c#", SOLVE_END_SHORTEST, 2},
    {"[monster x]|team = player|otherwise: shoot|[monster e]|hp = 20|[map]|#@~x~e#",
     SOLVE_END_SHORTEST, 2},
};

TEST_EACH(it_says_why_it_ended, CASES) {
    Solution solution = solve(sim_new(row.map)->world, (SolveBudget){0});
    ck_assert_str_eq(solve_end_text(solution.end), solve_end_text(row.end));
    ck_assert_int_eq(solution.result,
                     row.end == SOLVE_END_SHORTEST ? SOLVE_WINNABLE : SOLVE_UNWINNABLE);
    ck_assert_uint_eq(solution.turns, row.turns);
    solution_free(&solution);
}

TEST(a_lost_game_is_unwinnable_and_a_what_if_counts) {
    Timeline *sim = sim_new("#@^^^^^>#");
    Solution solution = solve(sim_set(sim, "spike-damage=19")->world, (SolveBudget){0});
    ck_assert_uint_eq(solution.turns, 6);
    solution_free(&solution);
    sim_play(sim_set(sim, "spike-damage=100"), "e");
    ck_assert_int_eq(solve(sim->world, (SolveBudget){0}).end, SOLVE_END_LOST);
}

TEST(to_survive_it_moves_only_when_it_must) {
    Solution solution =
        solve(sim_new("goal = survive 3|[player]|hp = 1|[map]|#.@..h#")->world, (SolveBudget){0});
    ck_assert_uint_eq(solution.turns, 3);
    ck_assert(solution.commands[0] == COMMAND_WAIT && solution.commands[1] == COMMAND_WAIT);
    ck_assert_int_ne(solution.commands[2], COMMAND_WAIT);
    solution_free(&solution);
}

/* The dice make every turn a new state, so no search of it can finish. */
#define ENDLESS "[map]|#@^^^^^>#s...#"

static bool three_times(void *context, const WorkProgress *progress) {
    ck_assert_uint_gt(progress->done, 0);
    return ++*(int *)context < 3;
}

TEST(at_each_budget_the_answer_is_unknown) {
    const World *world = sim_new(ENDLESS)->world;
    int asked = 0;
    const Solution states = solve(world, (SolveBudget){.states = 500});
    const Solution bytes = solve(world, (SolveBudget){.bytes = 100000});
    Work work = {.poll = three_times, .context = &asked};
    const Solution stopped = solve(world, (SolveBudget){.work = &work});
    ck_assert(states.result == SOLVE_UNKNOWN && states.end == SOLVE_END_STATES);
    ck_assert_uint_eq(states.progress.states, 500);
    ck_assert(bytes.result == SOLVE_UNKNOWN && bytes.end == SOLVE_END_MEMORY);
    ck_assert(bytes.progress.bytes > 50000 && bytes.progress.bytes <= 100000);
    ck_assert(stopped.result == SOLVE_UNKNOWN && stopped.end == SOLVE_END_STOPPED);
    ck_assert_int_eq(asked, 3);
}

TEST_BOTH(no_budget_makes_it_claim_too_much, limits_states) {
    const char *map = "[map]|#@....h..#|#..^.....#|#.e....K.#";
    Solution best = solve(sim_new(map)->world, (SolveBudget){0});
    ck_assert(best.is_shortest);
    int unproved = 0;
    for (size_t size = 1; size < 3000; size += 1 + size / 4) {
        Timeline *sim = sim_new(map);
        Solution solution = solve(sim->world, limits_states ? (SolveBudget){.states = size}
                                                            : (SolveBudget){.bytes = size * 100});
        ck_assert_int_ne(solution.result, SOLVE_UNWINNABLE);
        ck_assert_uint_le(solution.progress.at_least, best.turns);
        ck_assert(!solution.is_shortest || solution.turns == best.turns);
        if (solution.result == SOLVE_WINNABLE)
            check_it_wins(sim, &solution);
        unproved += solution.result == SOLVE_WINNABLE && !solution.is_shortest;
        solution_free(&solution);
    }
    ck_assert_int_gt(unproved, 0);
    solution_free(&best);
}
