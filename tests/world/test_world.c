/* The laws of the world: terrain, items, steps, combat, teams, goals and the order of play. */
#include "support/sim.h"

#define DUMMY "[monster x]|hp = 100" /* it has no rule lines, so it waits */

static const char *status_of(const Timeline *sim) {
    return STATUS_NAMES[sim->world->status];
}

TEST(x_grows_to_the_right_and_y_downward) {
    static const char *const steps[][2] = {
        {"nw", "0,0"}, {"n", "1,0"},  {"ne", "2,0"}, {"w", "0,1"},  {"wait", "1,1"},
        {"e", "2,1"},  {"sw", "0,2"}, {"s", "1,2"},  {"se", "2,2"},
    };
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        ck_assert_str_eq(sim_where(sim_play(sim_with("", "...|.@.|..."), steps[i][0]), 0),
                         steps[i][1]);
}

TEST(outside_the_grid_is_wall) {
    assert_play("", "@.|..", "n w nw ne sw", "@.|..");
    assert_play("", "..|.@", "s e se ne sw", "..|.@");
}

TEST(a_command_into_wall_or_water_is_a_wait) {
    assert_play("", "#@~..|#...h", "w", "#@~..|#..h.");
    assert_play("", "#@~..|#...h", "e", "#@~..|#..h.");
}

TEST(doors_grass_and_exits_are_walked_over_and_stay) {
    assert_play("goal = none", "#@+\"> .#", "e e e e e", "#.+\">.@#");
}

TEST(spikes_hurt_on_each_entry_but_not_while_standing) {
    Timeline *sim = sim_play(sim_with("", "#@^^.#"), "e");
    ck_assert_int_eq(sim_hp(sim, 0), 80);
    ck_assert_int_eq(sim_hp(sim_play(sim, "wait n"), 0), 80);
    ck_assert_int_eq(sim_hp(sim_play(sim, "e e"), 0), 60);
    ck_assert_str_eq(sim_picture(sim), "#.^^@#");
}

TEST(spikes_hurt_monsters_and_can_kill) {
    ck_assert_int_eq(sim_hp(sim_play(sim_with("spike-damage = 7", "#h^.@#"), "wait"), 1), 73);
    assert_play("spike-damage = 81", "#h^.@#", "wait", "#.^.@#");
    ck_assert_str_eq(status_of(sim_play(sim_with("spike-damage = 100", "#@^#"), "e")), "lost");
}

TEST(striking_someone_on_spikes_is_not_stepping_on_them) {
    const Timeline *sim = sim_play(sim_with("", "#@^.h#"), "e wait");
    ck_assert_int_eq(sim_hp(sim, 0), 100 - 20 - 10);
    ck_assert_int_eq(sim_hp(sim, 1), 80);
}

TEST(a_potion_heals_once_and_stops_at_max_hp) {
    Timeline *sim = sim_play(sim_with("[player]|hp = 20|max-hp = 100", "#@!!!#"), "e");
    ck_assert_int_eq(sim_hp(sim, 0), 70);
    ck_assert_int_eq(sim_hp(sim_play(sim, "w e"), 0), 70);
    ck_assert_int_eq(sim_hp(sim_play(sim, "e"), 0), 100);
    ck_assert_str_eq(sim_picture(sim_play(sim, "e w w w")), "#@...#");
}

TEST(monsters_leave_items_lying) {
    assert_play("", "#h$!..@#", "wait wait wait", "#.$!h.@#");
}

TEST(four_way_moves_have_no_diagonal_step_or_attack) {
    assert_play("moves = 4", "@.|..", "se", "@.|..");
    assert_play("moves = 4", "@.|..", "s e", "..|.@");
    const Timeline *sim = sim_play(sim_with("moves = 4|corners = cut|" DUMMY, "@.|.x"), "se");
    ck_assert_int_eq(sim_hp(sim, 1), 100);
}

TEST(a_diagonal_needs_both_side_cells_unless_corners_are_cut) {
    static const char *const grids[] = {"@#|..", "@.|#.", "@~|..", "@.|~.", "@#|#."};
    for (size_t i = 0; i < COUNT_OF(grids); i++) {
        ck_assert_str_eq(sim_where(sim_play(sim_with("", grids[i]), "se"), 0), "0,0");
        ck_assert_str_eq(sim_where(sim_play(sim_with("corners = cut", grids[i]), "se"), 0), "1,1");
    }
}

TEST(only_terrain_makes_a_corner) {
    assert_play("", "@+|^.", "se", ".+|^@");
    assert_play(DUMMY, "@x|x.", "se", ".x|x@");
}

TEST(the_corner_rule_holds_for_attacks) {
    ck_assert_int_eq(sim_hp(sim_play(sim_with(DUMMY, "@#|.x"), "se"), 1), 100);
    ck_assert_int_eq(sim_hp(sim_play(sim_with("corners = cut|" DUMMY, "@#|.x"), "se"), 1), 60);
}

TEST(an_attacker_stays_put_and_the_dead_are_removed) {
    Timeline *sim = sim_play(sim_with("goal = none|" DUMMY, "#@x#"), "e e");
    ck_assert_int_eq(sim_hp(sim, 1), 20);
    ck_assert_str_eq(sim_picture(sim_play(sim, "e")), "#@.#");
    ck_assert_int_eq(sim_hp(sim, 1), 0);
    ck_assert_str_eq(sim_picture(sim_play(sim, "e")), "#.@#");
}

TEST(the_killed_do_not_strike_back) {
    ck_assert_int_eq(sim_hp(sim_play(sim_with("goal = none", "#@h#"), "e e"), 0), 90);
}

TEST(damage_may_be_zero_or_huge) {
    const char *grid = "#@x#";
    ck_assert_int_eq(sim_hp(sim_play(sim_with("[player]|damage = 0|" DUMMY, grid), "e"), 1), 100);
    assert_play("[player]|damage = 1000000000|" DUMMY, grid, "e", "#@.#");
}

TEST(an_ally_blocks_a_step_and_is_not_hurt) {
    const Timeline *sim = sim_play(sim_with("[monster h]|team = player", "#@h.#"), "e");
    ck_assert_str_eq(sim_picture(sim), "#@h.#");
    ck_assert_int_eq(sim_hp(sim, 0), 100);
    ck_assert_int_eq(sim_hp(sim, 1), 80);
}

TEST(monsters_of_two_teams_fight) {
    const Timeline *sim = sim_play(sim_with(DUMMY "|team = red", "#xh..@#"), "wait");
    ck_assert_int_eq(sim_hp(sim, 1), 90);
    assert_play(DUMMY, "#xh..@#", "wait", "#x.h.@#");
}

TEST(ids_are_the_player_then_reading_order_then_placed_then_spawned) {
    LoadRequest request = sim_request("test.map", "#####\n#..o#\n#h.@#\n#e..#\n#####\n");
    request.places = (Strings){(const char *const[]){"m=1,1"}, 1};
    request.spawns = (Strings){(const char *const[]){"c=1"}, 1};
    const World *world = sim_load(request)->world;
    ck_assert_uint_eq(world->actor_count, 6);
    for (ActorId id = 0; id < 6; id++)
        ck_assert_int_eq(world_kind_of(world, id)->glyph, "@ohemc"[id]);
}

TEST(ids_outlast_a_death) {
    const Timeline *sim = sim_play(sim_with("[monster x]|hp = 1", "#x@.x#"), "w");
    ck_assert(!world_is_alive(sim->world, 1));
    ck_assert_str_eq(sim_where(sim, 2), "4,0");
}

TEST(each_actor_sees_the_world_as_those_before_it_left_it) {
    assert_step("#@..hh#", "#@.hh.#");
    assert_step("#hh..@#", "#h.h.@#");
    ck_assert_int_eq(sim_hp(sim_play(sim_new("#@.h#"), "e"), 0), 90);
}

TEST(the_default_goal_is_exit_then_gems_then_slay_then_none) {
    ck_assert_int_eq(sim_new("#@h$>#")->world->rules->goal, GOAL_EXIT);
    ck_assert_int_eq(sim_new("#@h$!#")->world->rules->goal, GOAL_GEMS);
    ck_assert_int_eq(sim_new("#@h.!#")->world->rules->goal, GOAL_SLAY);
    ck_assert_int_eq(sim_new("#@..!#")->world->rules->goal, GOAL_NONE);
    ck_assert_int_eq(sim_with("[monster h]|team = player", "#@h#")->world->rules->goal, GOAL_NONE);
}

TEST(the_exit_opens_only_after_the_last_gem) {
    Timeline *sim = sim_new("#$@>$#");
    ck_assert_str_eq(status_of(sim_play(sim, "e e w w w e")), "running");
    ck_assert_str_eq(status_of(sim_play(sim, "e")), "won");
}

TEST(a_monster_on_the_exit_wins_nothing) {
    ck_assert_str_eq(status_of(sim_play(sim_new("#h>..@#"), "wait")), "running");
}

TEST(gems_is_won_on_the_last_gem) {
    Timeline *sim = sim_with("goal = gems", "#@$>$!#");
    ck_assert_str_eq(status_of(sim_play(sim, "e e")), "running");
    ck_assert_str_eq(status_of(sim_play(sim, "e")), "won");
}

TEST(slay_counts_every_enemy_team_and_no_ally) {
    Timeline *sim = sim_with("[monster x]|hp = 1|[monster y]|hp = 1|team = red|"
                             "[monster z]|team = player",
                             "#x@yz#");
    ck_assert_str_eq(status_of(sim_play(sim, "w")), "running");
    ck_assert_str_eq(status_of(sim_play(sim, "e")), "won");
}

TEST(survive_means_alive_at_the_end_of_that_turn) {
    const Timeline *won = sim_run(sim_with("goal = survive 9", "#@h#"), 50);
    ck_assert_str_eq(status_of(won), "won");
    ck_assert_uint_eq(won->world->turn, 9);
    const Timeline *lost = sim_run(sim_with("goal = survive 10", "#@h#"), 50);
    ck_assert_str_eq(status_of(lost), "lost");
    ck_assert_uint_eq(lost->world->turn, 10);
}

TEST(with_no_goal_a_game_can_only_be_lost) {
    const Timeline *sim = sim_play(sim_with("goal = none", "#h@$>#"), "w w e e wait");
    ck_assert_str_eq(status_of(sim), "running");
    ck_assert_str_eq(status_of(sim_run(sim_with("goal = none", "#h@#"), 50)), "lost");
}

TEST(nobody_acts_once_the_game_is_decided) {
    const Timeline *sim = sim_play(sim_with("[player]|hp = 1", "#@>h#"), "e");
    ck_assert_str_eq(status_of(sim), "won");
    ck_assert_uint_eq(sim->world->turn, 1);
}

TEST(with_no_player_it_is_over_when_one_team_of_several_is_left) {
    const Timeline *sim = sim_run(
        sim_with("[monster x]|hp = 20|team = red|[monster y]|hp = 10|team = blue", "#xh.y#"), 50);
    ck_assert_str_eq(status_of(sim), "over");
    ck_assert_uint_eq(sim->world->turn, 4);
}

TEST(one_team_alone_runs_for_ever) {
    const Timeline *sim = sim_run(sim_with("goal = survive 3", "#h.c#"), 50);
    ck_assert_str_eq(status_of(sim), "running");
    ck_assert_uint_eq(sim->world->turn, 50);
}

TEST(the_player_waits_unless_it_has_an_autopilot_and_a_command_overrides_that) {
    assert_play(DUMMY, "#.@..x#", "auto", "#.@..x#");
    assert_play("[player]|otherwise: chase path|" DUMMY, "#.@..x#", "auto", "#..@.x#");
    assert_play("[player]|otherwise: chase path|" DUMMY, "#.@..x#", "wait w", "#@...x#");
}
