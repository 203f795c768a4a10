/* Finds a winning line from where the player is: the last hint's, the map's own, or a new one. */
#include "ui/game/hint.h"

#include "load/format/read_expect.h"
#include "world/snapshot.h"

#include <inttypes.h>

enum { SEARCH_MIB = 48, SEARCH_SLICES = 3000 };

typedef struct {
    const Command *commands;
    size_t count;
} Plan;

/* What is left of a line that began at `first_turn`, if that still wins from the cursor. */
static Plan still_winning(const Timeline *timeline, World *scratch, Plan line,
                          uint32_t first_turn) {
    const uint32_t turn = timeline->world->turn;
    if (turn < first_turn || turn - first_turn >= line.count ||
        !world_copy(scratch, timeline->world))
        return (Plan){0};
    Plan rest = {line.commands + (turn - first_turn), 0};
    Effects effects = {0};
    while (scratch->status == STATUS_RUNNING && turn - first_turn + rest.count < line.count &&
           rest.commands[rest.count] != COMMAND_AUTO &&
           turn_play(scratch, timeline->fields, rest.commands[rest.count], &effects, (Observer){0}))
        rest.count++;
    effects_free(&effects);
    return scratch->status == STATUS_WON ? rest : (Plan){0};
}

static void show(Game *game, Plan plan) {
    const World *world = game->timeline->world;
    const ActorId player = world_player(world);
    Decision decision; /* a line that began elsewhere may walk into a wall, which is to wait */
    decide(world, game->timeline->fields, player, plan.commands[0], &decision);
    const Direction direction = decision.chosen;
    game->cursor = pos_step(world->actors[player].pos, direction);
    game->hint.is_shown = true;
    game->timeline->aids |= AID_BIT(AID_HINT);
    const char *verb = direction == DIR_STAY                             ? "wait"
                       : world_actor_at(world, game->cursor) == NO_ACTOR ? "go "
                                                                         : "strike ";
    char key[KEY_LABEL_SIZE] = {"ykuh.lbjn"[direction]};
    keymap_relabel(game->keymap, key, key);
    game_say(game, STYLE_GOOD, "Hint: %s%s (%s). That way you can win in %zu turn%s.", verb,
             direction == DIR_STAY ? "" : direction_name(direction), key, plan.count,
             text_plural(plan.count));
}

static bool show_known_line(Game *game, World *scratch) {
    const Timeline *timeline = game->timeline;
    const Scenario *scenario = timeline->world->scenario;
    const Solution *last = &game->hint.solution;
    Span sections = buffer_span(&scenario->expectations);
    Expectation stored;
    const bool has_stored = expect_read(scenario, &sections, &stored, &(Report){0});
    Plan plan = has_stored ? still_winning(timeline, scratch,
                                           (Plan){stored.commands, stored.command_count}, 0)
                           : (Plan){0};
    if (plan.count == 0)
        plan = still_winning(timeline, scratch, (Plan){last->commands, last->turns},
                             game->hint.first_turn);
    if (plan.count > 0)
        show(game, plan);
    if (has_stored)
        expectation_free(&stored);
    return plan.count > 0;
}

static bool spend_slice(void *context, const SolveProgress *progress) {
    int *slices = context;
    (void)progress;
    return --*slices > 0;
}

static Solution search(const World *world, int *slices) {
    return solve(
        world,
        (SolveBudget){.bytes = (size_t)SEARCH_MIB << 20, .go_on = spend_slice, .context = slices});
}

/* The game cannot be won from the cursor. Looks back for where it still could. */
static void send_back(Game *game, World *scratch, int *slices) {
    const Timeline *timeline = game->timeline;
    SolveResult result = SOLVE_UNWINNABLE;
    size_t back = 0;
    while (result == SOLVE_UNWINNABLE && *slices > 0 && back < timeline->moment &&
           history_seek(timeline->history, timeline->moment - ++back, scratch)) {
        Solution solution = search(scratch, slices);
        result = solution.result;
        solution_free(&solution);
        --*slices;
    }
    game->timeline->aids |= AID_BIT(AID_HINT);
    char times[WORD_SIZE] = "once";
    if (back > 1)
        text_format(times, sizeof times, "%zu times", back);
    if (result == SOLVE_WINNABLE)
        game_say(game, STYLE_WARNING,
                 "Hint: there is no win from here. There is one from turn %" PRIu32 ": press [ %s.",
                 scratch->turn, times);
    else
        game_say(game, STYLE_WARNING, "Hint: there is no win from here.%s",
                 back ? " Go back with [, or start again with r." : "");
}

static void show_new_line(Game *game, World *scratch) {
    const World *world = game->timeline->world;
    Solution *solution = &game->hint.solution;
    int slices = SEARCH_SLICES;
    solution_free(solution);
    *solution = search(world, &slices);
    game->hint.first_turn = world->turn;
    if (solution->result == SOLVE_WINNABLE)
        show(game, (Plan){solution->commands, solution->turns});
    else if (solution->end == SOLVE_END_NO_PLAYER || solution->end == SOLVE_END_NO_GOAL)
        game_say(game, STYLE_WARNING, "No hint: %s.", solve_end_text(solution->end));
    else if (solution->result == SOLVE_UNWINNABLE)
        send_back(game, scratch, &slices);
    else
        game_say(game, STYLE_WARNING,
                 "No hint: a short search found no win from here. Try again a few turns back.");
}

void hint_give(Game *game) {
    game_finish_turn(game);
    const World *world = game->timeline->world;
    World *scratch = world_new(world->scenario);
    if (!scratch)
        game_say_no_memory(game);
    else if (world->status == STATUS_WON)
        game_say(game, STYLE_GOOD, "You have won already.");
    else if (world_player(world) == NO_ACTOR || !show_known_line(game, scratch))
        show_new_line(game, scratch);
    world_free(scratch);
}
