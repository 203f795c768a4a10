/* Long jobs can be stopped anywhere and spoil nothing, and limits do not depend on the work done.
 */
#include "analysis/expect.h"
#include "analysis/solve/solve.h"
#include "support/action_lines.h"
#include "support/sim.h"
#include "turn/turn.h"
#include "world/snapshot.h"

static bool refuse(void *context, const WorkProgress *progress) {
    (void)context;
    (void)progress;
    return false;
}

/* Stops as soon as it has counted that many more units, which are at most WORK_PER_POLL. */
static Work stopping_after(uint64_t units) {
    return (Work){.poll = refuse, .units = WORK_PER_POLL - units};
}

static bool play_turn(World *world, Fields *fields) {
    Effects effects = {0};
    const bool played = turn_play(world, fields, COMMAND_AUTO, &effects, (Observer){0});
    effects_free(&effects);
    return played;
}

static Grid open_grid(int32_t side) {
    Grid grid;
    ck_assert(grid_init(&grid, side, side));
    for (Pos cell = {0, 0}; cell.y < side; cell.y++)
        for (cell.x = 0; cell.x < side; cell.x++)
            grid_set(&grid, cell, TERRAIN_FLOOR);
    return grid;
}

TEST(a_search_counts_its_cells_and_stops_part_way_and_goes_on_later) {
    enum { SIDE = 400, CELLS = SIDE * SIDE };
    const Pos far = {SIDE - 1, SIDE - 1};
    Grid grid = open_grid(SIDE);
    Fields *fields = fields_new(&grid);
    Work stopping = {.poll = refuse};
    fields_set_work(fields, &stopping);
    ck_assert_uint_eq(fields_cost(fields, (Moves){0}, (Pos){0, 0}, far), ROUTE_NONE);
    ck_assert(fields_have_failed(fields));
    ck_assert_uint_lt(stopping.units, WORK_PER_POLL + SIDE);

    Work counting = {0};
    ck_assert_ptr_eq(fields_set_work(fields, &counting), &stopping);
    ck_assert_uint_eq(fields_cost(fields, (Moves){0}, (Pos){0, 0}, far), SIDE - 1);
    ck_assert(!fields_have_failed(fields));
    ck_assert_uint_ge(stopping.units + counting.units, CELLS);
    ck_assert_uint_lt(counting.units, CELLS);
    fields_free(fields);
    grid_free(&grid);
}

TEST(a_stopped_pursuit_table_is_made_when_it_is_next_asked_for) {
    Grid grid = open_grid(6);
    Fields *fields = fields_new(&grid);
    Pursuit *whole = pursuit_new(&grid, (Moves){0}, 2, NULL);
    Work work = {.poll = refuse};
    work_report(&work, "turns", 1, 2);
    fields_set_work(fields, &work);
    ck_assert_ptr_null(fields_pursuit(fields, (Moves){0}, 2));
    ck_assert_str_eq(work.progress.unit, "turns");
    fields_set_work(fields, NULL);
    ck_assert_uint_eq(pursuit_verdict(fields_pursuit(fields, (Moves){0}, 2)).forced_starts,
                      pursuit_verdict(whole).forced_starts);
    ck_assert(!fields_have_failed(fields));
    pursuit_free(whole);
    fields_free(fields);
    grid_free(&grid);
}

/* Stops one turn at ever later points, with the same Fields, until it is played to its end. */
static size_t stop_everywhere(Timeline *sim) {
    World *scratch = world_new(sim->world->scenario);
    Fields *fields = fields_new(&sim->world->scenario->grid);
    size_t stops = 0;
    for (uint64_t units = 1;; units += 1 + units / 8, stops++) {
        Work work = stopping_after(units);
        fields_set_work(fields, units <= WORK_PER_POLL ? &work : NULL);
        assert_quietly(world_copy(scratch, sim->world));
        const bool played = play_turn(scratch, fields);
        assert_quietly(played != work.is_stopped);
        if (played)
            break;
    }
    assert_quietly(scratch->hash == sim_run(sim, 1)->world->hash);
    fields_free(fields);
    world_free(scratch);
    return stops;
}

TEST(a_turn_can_be_stopped_in_any_action_and_is_then_played_as_usual) {
    size_t stops = 0;
    for (const ActionSpec *const *action = ACTIONS; *action; action++) {
        if ((*action)->argument == ARGUMENT_MODE)
            continue; /* it searches nothing */
        const char *argument = (*action)->takes_amount                 ? " 3"
                               : (*action)->argument == ARGUMENT_ROUTE ? " 1,0 9,3"
                                                                       : "";
        const char *line = (*action)->pattern
                               ? line_for_action(*action, 0)
                               : test_format("otherwise: %s%s", (*action)->name, argument);
        Timeline *sim = sim_with(test_format(KICK "[monster y]|[monster x]|%s", line),
                                 "#x..^...$.#|#.##.#.#..#|#x..@..#.>#|#...!....x#");
        for (int turn = 0; turn < 3 && sim->world->status == STATUS_RUNNING; turn++)
            stops += stop_everywhere(sim);
    }
    ck_assert_uint_gt(stops, 1000);
}

/* Each of these looks at every other monster, so together they take 400 x 400 looks. */
static Scenario *crowd_with_costly_vars(void) {
    Buffer *map = test_buffer();
    buffer_add(map, "[monster x]\nvar rank = count(x where other.id < id)\n[map]\n");
    for (int row = 0; row < 20; row++)
        buffer_add(map, "xxxxxxxxxxxxxxxxxxxx\n");
    const LoadRequest request = sim_request("crowd.map", buffer_text(map));
    return load_scenario(&request, test_alloc(sizeof(Report)));
}

TEST(the_vars_of_turn_0_are_counted_and_can_be_stopped) {
    Work counting = {0};
    const World *world =
        sim_keep(timeline_new_with_work(crowd_with_costly_vars(), &counting))->world;
    ck_assert_int_eq(world_slot(world, 399, 0).x, 399);
    ck_assert_uint_gt(counting.units, UINT64_C(400) * 399);

    Work stopping = {.poll = refuse};
    ck_assert_ptr_null(timeline_new_with_work(crowd_with_costly_vars(), &stopping));
    ck_assert_uint_lt(stopping.units, 2 * (uint64_t)WORK_PER_POLL);
}

/* The dice make every turn a new state, so no search of this map can finish. */
#define ENDLESS "[map]|#@^^^^^>#s...#h.#"

/* Plays until the limit is reached, and returns the work that it took. */
static uint64_t play_moves(World *world, Fields *fields, uint64_t most) {
    Limit moves = {.most = most};
    Work work = {0};
    fields_set_work(fields, &work);
    while (world->status == STATUS_RUNNING && limit_spend(&moves, world->actor_count))
        ck_assert(play_turn(world, fields));
    fields_set_work(fields, NULL);
    return work.units;
}

TEST(a_limited_result_is_the_same_with_cold_and_warm_caches_though_the_work_is_not) {
    const char *map = "goal = none|[player]|otherwise: wait|[map]|#@..................h#";
    Timeline *first = sim_new(map);
    World *again = sim_new(map)->world;
    const uint64_t cold = play_moves(first->world, first->fields, 11);
    const uint64_t warm = play_moves(again, first->fields, 11);
    ck_assert_uint_lt(warm, cold);
    ck_assert_uint_eq(again->turn, 5);
    ck_assert_uint_eq(again->hash, first->world->hash);
}

TEST(the_solvers_limit_of_moves_gives_one_result_whether_or_not_work_is_counted) {
    const World *world = sim_new(ENDLESS)->world;
    Limit alone = {.most = 4000};
    Limit watched = alone;
    Work work = {0};
    const Solution first = solve(world, (SolveBudget){.moves = &alone});
    const Solution second = solve(world, (SolveBudget){.moves = &watched, .work = &work});
    ck_assert(first.end == SOLVE_END_MOVES && second.end == SOLVE_END_MOVES);
    ck_assert(first.result == SOLVE_UNKNOWN && limit_is_reached(&alone));
    ck_assert_uint_gt(first.progress.states, 100);
    ck_assert_uint_eq(first.progress.states, second.progress.states);
    ck_assert_uint_eq(first.progress.at_least, second.progress.at_least);
    ck_assert_uint_gt(work.units, (uint64_t)WORK_PER_MOVE * alone.most);
}

TEST(the_solver_hears_a_stop_inside_its_first_turn) {
    Work work = stopping_after(WORK_PER_MOVE + 1);
    const Solution solution = solve(sim_new(ENDLESS)->world, (SolveBudget){.work = &work});
    ck_assert(solution.end == SOLVE_END_STOPPED && solution.result == SOLVE_UNKNOWN);
    ck_assert_uint_eq(solution.progress.states, 2); /* the start, in each of the two searches */
}

TEST(a_stopped_check_of_expectations_neither_passes_nor_blames_a_claim) {
    const Scenario *scenario =
        sim_new("[map]|#@......h#|[expect]|by turn 9: h has hit")->world->scenario;
    Report *report = test_alloc(sizeof *report);
    ck_assert_uint_eq(expect_check(scenario, &(Work){0}, report), 1);
    Work work = stopping_after(3 * (uint64_t)WORK_PER_MOVE);
    ck_assert_uint_eq(expect_check(scenario, &work, report), 0);
    ck_assert_uint_eq(report->errors, 1);
    assert_contains(report_first_error(report)->message, "was stopped");
}
