/* `travel = fly` and `travel = swim`. */
#include "explain/explain.h"
#include "load/write/write_map.h"
#include "support/action_lines.h"
#include "support/brute_force.h"

#define FLIER "[monster x]|travel = fly|"
#define SWIMMER "[monster x]|travel = swim|"

TEST(a_flier_crosses_water_and_is_not_hurt_by_spikes) {
    Timeline *sim = sim_with(FLIER "otherwise: chase path", "x~^~.@");
    ck_assert_str_eq(sim_where(sim_play(sim, "wait wait wait"), 1), "3,0");
    ck_assert_int_eq(sim_hp(sim, 1), 100);
}

TEST(a_flier_does_not_go_round_spikes_and_is_stopped_by_walls) {
    assert_play("moves = 4|" FLIER "otherwise: chase path", "x^.@|....", "wait", ".x.@|....");
    assert_play(FLIER "otherwise: chase direct", "x#.@", "wait", "x#.@");
}

TEST(a_swimmer_that_is_drawn_starts_in_water_and_keeps_to_it) {
    assert_play(SWIMMER "otherwise: chase direct", "x~..@", "wait wait wait", "~x..@");
    Buffer *cell = test_buffer();
    explain_cell(sim_decide(sim_with(SWIMMER "otherwise: chase direct", "x..@"), 1), DIR_E, cell);
    ck_assert_str_eq(buffer_text(cell), "1st land");
}

static const char *const STRIKERS[] = {"attack",
                                       "chase direct",
                                       "chase path",
                                       "chase surround",
                                       "step sign(target - here)",
                                       "step least distance(next, target)",
                                       "walk to target"};

TEST_EACH(blows_pass_both_ways_between_water_and_the_shore, STRIKERS) {
    const char *header = test_format("[player]|otherwise: %s|" SWIMMER "otherwise: %s", row, row);
    static const char *const grids[] = {"~x@.", "x~|~@", "x.|.@"};
    for (size_t i = 0; i < COUNT_OF(grids); i++) {
        const Timeline *sim = sim_run(sim_with(header, grids[i]), 1);
        ck_assert_int_eq(sim_hp(sim, 0), 90);
        ck_assert_int_eq(sim_hp(sim, 1), 60);
    }
}

TEST(no_blow_passes_the_corner_of_a_wall) {
    const Timeline *sim = sim_play(sim_with(SWIMMER "when adjacent: attack", "x#|~@"), "nw");
    ck_assert_int_eq(sim_hp(sim, 0), 100);
    ck_assert_int_eq(sim_hp(sim, 1), 100);
}

TEST(each_finds_a_route_to_the_others_shore) {
    ck_assert_int_eq(
        sim_hp(sim_play(sim_with(SWIMMER "otherwise: chase path", "x~~@"), "wait wait wait"), 0),
        90);
    ck_assert_int_eq(
        sim_hp(sim_run(sim_with("[player]|otherwise: chase path|" SWIMMER, "x..@"), 3), 1), 60);
    assert_play(SWIMMER "when route(here, target) = 3: step e", "x~~@", "wait wait", "~x~@");
}

TEST(a_flier_may_be_placed_on_water_and_a_walker_may_not) {
    ck_assert_str_eq(sim_where(sim_new(FLIER "[place]|x = 2,0|[map]|@~~"), 1), "2,0");
    assert_contains(sim_error("[place]|h = 2,0|[map]|@~~"), "2,0 is water");
}

TEST(swimmers_are_spawned_in_water) {
    LoadRequest request = sim_request("a.map", "[monster x]\ntravel = swim\n[map]\n@..~.~\n");
    request.spawns = (Strings){(const char *const[]){"x=2"}, 1};
    ck_assert_str_eq(sim_picture(sim_load(request)), "@..x.x");
}

TEST(the_solver_knows_that_a_flier_can_cross_and_a_swimmer_can_be_slain) {
    static const char *const maps[] = {"[player]|travel = fly|[map]|@~^>",
                                       SWIMMER "hp = 80|[map]|@.x~"};
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        Solution solution = solve(sim_new(maps[i])->world, (SolveBudget){0});
        ck_assert(solution.is_shortest);
        ck_assert_uint_eq(solution.turns, 3);
        solution_free(&solution);
    }
}

static void check_it_may_stand(const World *world) {
    for (ActorId id = 0; id < world->actor_count; id++)
        assert_quietly(!world_is_alive(world, id) ||
                       terrain_admits(grid_at(&world->scenario->grid, world->actors[id].pos),
                                      world_kind_of(world, id)->travel));
}

/* A walker, a flier and a swimmer, each the enemy of the others, all take the same action. */
TEST_BOTH(no_action_leaves_anyone_where_it_cannot_be, four_way) {
    for (const ActionSpec *const *action = ACTIONS; *action; action++) {
        const char *line = line_for_action(*action, 0);
        const char *header = test_format("moves = %d|goal = none|" KICK
                                         "[player]|hp = 900|%s|[monster y]|team = blue|%s|" FLIER
                                         "%s|[monster z]|team = fish|travel = swim|%s",
                                         four_way ? 4 : 8, line, line, line, line);
        Timeline *sim = sim_with(header, "@.~~z~.y|.^~#~~$.|x.z~~.!>|y..~#..x");
        Buffer *written = test_buffer();
        write_map(sim->world->scenario, ALL_KINDS, true, written);
        for (int turn = 0; turn < 12; turn++)
            check_it_may_stand(sim_run(sim, 1)->world);
        ck_assert(sim_run(sim_new(buffer_text(written)), 12)->world->hash == sim->world->hash);
        ck_assert(sim_open(sim_save(sim))->world->hash == sim->world->hash);
    }
}
