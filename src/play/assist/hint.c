/* Finds a winning line from the cursor: the map's own, the last hint's, or a new one. */
#include "play/assist/hint.h"

#include "load/rules/read_expect.h"
#include "play/turns.h"
#include "world/snapshot.h"

enum {
    SEARCH_MIB = 48,
    SEARCH_MOVES = 3000 * 1024, /* for all the searches of one hint together */
    MOVES_PER_SEARCH = 1024,    /* charged for starting one, so that looking back ends too */
};

typedef struct {
    const Command *commands;
    size_t count;
} Plan;

/* What is left of a plan that began at `first_turn`, if that still wins from the cursor. Otherwise
 * the result has no commands. */
static Plan still_winning(const Timeline *timeline, World *scratch, Plan plan,
                          uint32_t first_turn) {
    const uint32_t turn = timeline->world->turn;
    if (turn < first_turn || turn - first_turn >= plan.count ||
        !world_copy(scratch, timeline->world))
        return (Plan){0};
    Plan rest = {plan.commands + (turn - first_turn), 0};
    Effects effects = {0};
    while (scratch->status == STATUS_RUNNING && turn - first_turn + rest.count < plan.count &&
           rest.commands[rest.count] != COMMAND_AUTO &&
           turn_play(scratch, timeline->fields, rest.commands[rest.count], &effects, (Observer){0}))
        rest.count++;
    effects_free(&effects);
    return scratch->status == STATUS_WON ? rest : (Plan){0};
}

/* A plan that began elsewhere may walk into a wall or use an ability in vain, which wastes a turn.
 * The hint must then say to wait, so it names what the player would really do. */
static Hint first_move_of(const Timeline *timeline, Plan plan) {
    const World *world = timeline->world;
    const ActorId player = world_player(world);
    Decision decision;
    decide(world, timeline->fields, player, plan.commands[0], &decision);
    const bool uses = decision.used_ability;
    const Direction direction = uses ? command_aim(plan.commands[0]) : decision.chosen;
    const Pos cell = pos_step(world->actors[player].pos, direction);
    return (Hint){.type = HINT_MOVE,
                  .direction = direction,
                  .ability = uses ? decision.ability : NO_INDEX,
                  .cell = cell,
                  .strikes =
                      !uses && direction != DIR_STAY && world_actor_at(world, cell) != NO_ACTOR,
                  .turns_to_win = plan.count};
}

/* Tries the commands of the map's first [expect] section, and then the last hint's line. */
static Hint try_known_plans(const Timeline *timeline, const HintCache *cache, World *scratch) {
    const Scenario *scenario = timeline->world->scenario;
    const Solution *last = &cache->solution;
    Span sections = buffer_span(&scenario->expectations);
    Expectation stored;
    const bool has_stored = expect_read(scenario, &sections, &stored, &(Report){0});
    Plan plan = {0};
    if (has_stored)
        plan = still_winning(timeline, scratch, (Plan){stored.commands, stored.command_count}, 0);
    if (plan.count == 0)
        plan = still_winning(timeline, scratch, (Plan){last->commands, last->turns},
                             cache->first_turn);
    const Hint hint = plan.count ? first_move_of(timeline, plan) : (Hint){.type = HINT_NOT_FOUND};
    if (has_stored)
        expectation_free(&stored);
    return hint;
}

/* The game cannot be won from the cursor. Looks back for the last moment at which it could. */
static Hint look_back(const Timeline *timeline, World *scratch, SolveBudget budget) {
    SolveResult result = SOLVE_UNWINNABLE;
    size_t back = 0;
    while (result == SOLVE_UNWINNABLE && back < timeline->moment &&
           limit_spend(budget.moves, MOVES_PER_SEARCH) &&
           history_seek(timeline->history, timeline->moment - ++back, scratch)) {
        Solution solution = solve(scratch, budget);
        result = solution.result;
        solution_free(&solution);
    }
    return (Hint){.type = result == SOLVE_WINNABLE ? HINT_GO_BACK : HINT_NO_WIN,
                  .entries_back = back,
                  .turn = scratch->turn};
}

static Hint search(const Timeline *timeline, HintCache *cache, World *scratch, Work *work) {
    Limit moves = {.most = SEARCH_MOVES};
    const SolveBudget budget = {.moves = &moves, .bytes = (size_t)SEARCH_MIB << 20, .work = work};
    const Solution *solution = &cache->solution;
    hint_cache_free(cache);
    *cache = (HintCache){solve(timeline->world, budget), timeline->world->turn};
    if (solution->result == SOLVE_WINNABLE)
        return first_move_of(timeline, (Plan){solution->commands, solution->turns});
    if (solution->end == SOLVE_END_NO_PLAYER || solution->end == SOLVE_END_NO_GOAL)
        return (Hint){.type = HINT_NOTHING_TO_WIN, .end = solution->end};
    return solution->result == SOLVE_UNWINNABLE ? look_back(timeline, scratch, budget)
                                                : (Hint){.type = HINT_NOT_FOUND};
}

Hint hint_find(Play *play, HintCache *cache, Work *work) {
    Timeline *timeline = play->timeline;
    const PlayResult result =
        play_allows(play, MAY_HINT) ? play_finish_turn(play) : PLAY_NOT_ALLOWED;
    if (result != PLAY_OK)
        return (Hint){.type = HINT_FAILED, .result = result};
    if (timeline->world->status == STATUS_WON)
        return (Hint){.type = HINT_ALREADY_WON};
    World *scratch = world_new(timeline->world->scenario);
    if (!scratch)
        return (Hint){.type = HINT_FAILED, .result = PLAY_NO_MEMORY};
    Hint hint = {.type = HINT_NOT_FOUND};
    if (world_player(timeline->world) != NO_ACTOR)
        hint = try_known_plans(timeline, cache, scratch);
    if (hint.type == HINT_NOT_FOUND)
        hint = search(timeline, cache, scratch, work);
    world_free(scratch);
    if (work_is_stopped(work))
        return (Hint){.type = HINT_NOT_FOUND};
    if (hint.type == HINT_MOVE || hint.type == HINT_GO_BACK || hint.type == HINT_NO_WIN)
        timeline->aids |= AID_BIT(AID_HINT);
    return hint;
}

void hint_cache_free(HintCache *cache) {
    solution_free(&cache->solution);
    *cache = (HintCache){0};
}
