/* Runs two best-first searches in turn: an exact one (A*), and a greedy one for any win at all. */
#include "analysis/solve/solve.h"

#include "analysis/solve/solve_frontier.h"
#include "analysis/solve/solve_heuristic.h"
#include "analysis/solve/solve_prune.h"
#include "analysis/solve/solve_state.h"
#include "base/array.h"
#include "base/int.h"
#include "turn/turn.h"
#include "world/goal.h"
#include "world/snapshot.h"

#include <assert.h>
#include <stdlib.h>

enum {
    GREED = 3, /* in the greedy search, a turn still to play weighs as much as this many played */
    WORTH_OF_LIFE = 120, /* and losing all HP weighs as much as this many turns played */
    HP_BITS = 8,
    RANK_SHIFT = 32,
};

const char *const SOLVE_RESULT_NAMES[SOLVE_RESULT_COUNT] = {"unknown", "winnable", "unwinnable"};

/* A search that has been given up has had its frontier freed, so that it holds no visits. */
typedef struct {
    const World *root;
    SolveBudget budget;
    World *world;
    Fields *fields;
    Effects record;
    Packer *packer;
    Heuristic *heuristic;
    Command commands[COMMAND_MOST_CHOICES]; /* among equal lines, those that come first tend to be
                                               found */
    size_t command_count;
    Frontier exact, greedy;
    bool is_over;
    Solution solution;
} Solver;

static bool finish(Solver *solver, SolveEnd end) {
    solver->is_over = true;
    solver->solution.end = end;
    return false;
}

static size_t bytes_held(const Solver *solver) {
    return frontier_bytes(&solver->exact) + frontier_bytes(&solver->greedy);
}

static bool play(Solver *solver, Command command) {
    return turn_play(solver->world, solver->fields, command, &solver->record, (Observer){0}) ||
           finish(solver, work_is_stopped(fields_work(solver->fields)) ? SOLVE_END_STOPPED
                                                                       : SOLVE_END_MEMORY);
}

/* Lower ranks are expanded first. The exact search orders by turns played plus the bound on turns
 * left, then by that bound alone, then by the most HP. */
static uint64_t rank_of(Solver *solver, const Frontier *frontier, Visit visit, uint32_t at_least) {
    const World *world = solver->world;
    const uint64_t most = (uint64_t)int_max(world->rules->kinds[KIND_PLAYER]->max_hp, visit.hp);
    const uint64_t lost = most - (uint64_t)visit.hp;
    if (!frontier->is_exact)
        return visit.turns + GREED * heuristic_guess(solver->heuristic, world) +
               WORTH_OF_LIFE * lost / most;
    return ((uint64_t)visit.turns + at_least) << RANK_SHIFT |
           (uint32_t)(at_least << HP_BITS | (lost << HP_BITS) / most);
}

/* Adds the solver's World to a frontier, unless it cannot lead to a better win. False if that
 * frontier's search can go no further. */
static bool offer(Solver *solver, Frontier *frontier, Visit visit) {
    SolveProgress *progress = &solver->solution.progress;
    const uint32_t at_least = heuristic_at_least(solver->heuristic, solver->world);
    if (progress->best && (uint64_t)visit.turns + at_least >= progress->best)
        return true;
    visit.hp = solver->world->actors[world_player(solver->world)].hp;
    const Span key = packer_pack(solver->packer, solver->world);
    if (key.length == 0)
        return finish(solver, SOLVE_END_MEMORY);
    if (!frontier_wants(frontier, key, &visit))
        return true;
    if (progress->states == solver->budget.states)
        return finish(solver, SOLVE_END_STATES);
    if (!frontier_add(frontier, key, visit, rank_of(solver, frontier, visit, at_least),
                      solver->budget.bytes - bytes_held(solver))) {
        /* Memory is short and there is no win yet. Drop the exact search, and leave the room to the
         * greedy one, which is more likely to find a win. */
        if (!solver->exact.visit_count || !solver->greedy.visit_count)
            return finish(solver, SOLVE_END_MEMORY);
        frontier_free(&solver->exact);
        return frontier == &solver->greedy && offer(solver, frontier, visit);
    }
    progress->states++;
    progress->bytes = bytes_held(solver);
    return true;
}

static void keep_win(Solver *solver, const Frontier *frontier, Visit last) {
    Solution *solution = &solver->solution;
    Command *commands = malloc(last.turns * sizeof *commands);
    if (!commands) {
        finish(solver, SOLVE_END_MEMORY);
        return;
    }
    for (const Visit *visit = &last; visit->turns > 0; visit = &frontier->visits[visit->parent])
        commands[visit->turns - 1] = (Command)visit->command;
    free(solution->commands);
    solution->commands = commands;
    solution->rules = solver->root->rules;
    solution->turns = solution->progress.best = last.turns;
    frontier_free(&solver->greedy);
}

/* Reports progress, and pays for the turn that is about to be tried. */
static bool may_go_on(Solver *solver) {
    const SolveBudget *budget = &solver->budget;
    if (budget->progress)
        *budget->progress = solver->solution.progress;
    work_report(budget->work, "states", solver->solution.progress.states, 0);
    return limit_spend(budget->moves, solver->world->actor_count) ||
           finish(solver, SOLVE_END_MOVES);
}

static void expand(Solver *solver, Frontier *frontier, uint32_t parent) {
    const Visit from = frontier->visits[parent];
    const World *before = packer_unpack(solver->packer, frontier_key(frontier, parent),
                                        solver->root->turn + from.turns, from.hp);
    if (!before)
        finish(solver, SOLVE_END_MEMORY);
    for (size_t i = 0; before && i < solver->command_count; i++) {
        const Command command = solver->commands[i];
        if (prune_is_plainly_a_wait(before, command))
            continue;
        const Visit visit = {
            .parent = parent, .turns = from.turns + 1, .command = (uint8_t)command};
        if (!world_copy(solver->world, before))
            finish(solver, SOLVE_END_MEMORY);
        if (solver->is_over || !may_go_on(solver))
            return;
        /* This turn has been paid for, so that a Limit ends the search in the same place whether or
         * not it is played. */
        if (prune_is_futile_use(before, solver->fields, command))
            continue;
        if (!play(solver, command))
            return;
        if (solver->world->status == STATUS_WON) {
            keep_win(solver, frontier, visit);
            return;
        }
        if (solver->world->status == STATUS_RUNNING && !offer(solver, frontier, visit))
            return;
    }
}

/* Expands one state. If either frontier runs empty, there is no better win than the best so far. */
static void advance(Solver *solver, Frontier *frontier) {
    SolveProgress *progress = &solver->solution.progress;
    if (solver->is_over || !frontier->visit_count)
        return;
    QueuedVisit next;
    if (!frontier_take(frontier, &next)) {
        finish(solver, progress->best ? SOLVE_END_SHORTEST : SOLVE_END_EXHAUSTED);
        return;
    }
    if (frontier->is_exact && next.rank >> RANK_SHIFT > progress->at_least)
        progress->at_least = (uint32_t)(next.rank >> RANK_SHIFT);
    if (!progress->best || progress->at_least < progress->best)
        expand(solver, frontier, next.visit);
    if (progress->best && progress->at_least >= progress->best)
        finish(solver, SOLVE_END_SHORTEST);
}

/* To survive, waiting comes first: a line that moves only when it must is easier to follow. */
static void list_commands(Solver *solver) {
    Command *commands = solver->commands;
    solver->command_count = command_list(solver->root->rules, commands);
    if (goal_asks(solver->root->rules, ASKS_TURNS)) {
        memmove(commands + 1, commands, (DIR_COUNT - 1) * sizeof *commands);
        commands[0] = COMMAND_WAIT;
    }
}

static void search(Solver *solver) {
    const World *root = solver->root;
    solver->world = world_new(root->scenario);
    solver->fields = fields_new(&root->scenario->grid);
    solver->packer = packer_new(root);
    solver->heuristic = heuristic_new(root);
    list_commands(solver);
    if (!solver->world || !solver->fields || !solver->packer || !solver->heuristic ||
        !world_copy(solver->world, root)) {
        finish(solver, SOLVE_END_MEMORY);
        return;
    }
    fields_set_work(solver->fields, solver->budget.work);
    if (heuristic_is_hopeless(solver->heuristic)) {
        finish(solver, SOLVE_END_OUT_OF_REACH);
        return;
    }
    solver->solution.progress.at_least = heuristic_at_least(solver->heuristic, root);
    if (offer(solver, &solver->exact, (Visit){.parent = NO_VISIT}))
        offer(solver, &solver->greedy, (Visit){.parent = NO_VISIT});
    while (!solver->is_over) {
        advance(solver, &solver->exact);
        advance(solver, &solver->greedy);
        if (!solver->is_over && !solver->exact.visit_count && !solver->greedy.visit_count)
            finish(solver, SOLVE_END_MEMORY);
    }
}

/* Checks the winning line on the real World, since the search played on unpacked copies. This is
 * not stopped, so that a search that ran out of time can still give the win that it found. */
static void confirm(Solver *solver) {
    const Solution *solution = &solver->solution;
    fields_set_work(solver->fields, NULL);
    bool ok = world_copy(solver->world, solver->root);
    for (uint32_t i = 0; ok && i < solution->turns; i++)
        ok = play(solver, solution->commands[i]);
    assert(!ok || solver->world->status == STATUS_WON);
    if (!ok) {
        solution_free(&solver->solution);
        finish(solver, SOLVE_END_MEMORY);
    }
}

Solution solve(const World *world, SolveBudget budget) {
    if (world_player(world) == NO_ACTOR)
        return (Solution){.result = SOLVE_UNWINNABLE, .end = SOLVE_END_NO_PLAYER};
    if (world->status == STATUS_WON)
        return (Solution){.result = SOLVE_WINNABLE, .end = SOLVE_END_SHORTEST, .is_shortest = true};
    if (world->status != STATUS_RUNNING)
        return (Solution){.result = SOLVE_UNWINNABLE, .end = SOLVE_END_LOST};
    if (world->rules->goal == GOAL_NONE)
        return (Solution){.result = SOLVE_UNWINNABLE, .end = SOLVE_END_NO_GOAL};
    budget.bytes = budget.bytes ? budget.bytes : SIZE_MAX;
    budget.states = budget.states ? budget.states : UINT64_MAX;
    Solver solver = {.root = world, .budget = budget, .exact.is_exact = true};
    search(&solver);
    frontier_free(&solver.exact);
    frontier_free(&solver.greedy);
    Solution *solution = &solver.solution;
    if (solution->commands)
        confirm(&solver);
    solution->is_shortest = solution->end == SOLVE_END_SHORTEST;
    if (solution->is_shortest)
        solution->progress.at_least = solution->turns;
    solution->result = solution->commands                 ? SOLVE_WINNABLE
                       : solution->end < SOLVE_END_STATES ? SOLVE_UNWINNABLE
                                                          : SOLVE_UNKNOWN;
    heuristic_free(solver.heuristic);
    packer_free(solver.packer);
    effects_free(&solver.record);
    fields_free(solver.fields);
    world_free(solver.world);
    return *solution;
}

CommandText solution_command(const Solution *solution, uint32_t turn) {
    return command_text(solution->rules, solution->commands[turn]);
}

void solution_free(Solution *solution) {
    free(solution->commands);
    *solution = (Solution){0};
}

const char *solve_end_text(SolveEnd end) {
    static const char *const TEXTS[SOLVE_END_COUNT] = {
        [SOLVE_END_SHORTEST] = "no win is shorter",
        [SOLVE_END_NO_PLAYER] = "there is no player",
        [SOLVE_END_NO_GOAL] = "there is no goal",
        [SOLVE_END_LOST] = "the game is lost already",
        [SOLVE_END_OUT_OF_REACH] = "the goal is out of the player's reach",
        [SOLVE_END_EXHAUSTED] = "every line of play loses or goes round in circles",
        [SOLVE_END_STATES] = "the search reached its limit of states",
        [SOLVE_END_MOVES] = "the search reached its limit of moves",
        [SOLVE_END_MEMORY] = "the search ran out of memory",
        [SOLVE_END_STOPPED] = "the search was stopped",
    };
    return TEXTS[end];
}
