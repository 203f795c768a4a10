/* What each action does, and when it does not apply. */
#include "support/sim.h"

#define DOES(action) "[monster x]|otherwise: " action
#define DUMMY "[monster y]|hp = 100|"

TEST(chase_direct_holds_an_aligned_axis) {
    assert_play(DOES("chase direct"), "....|x..@|....", "wait", "....|.x.@|....");
    assert_play(DOES("chase direct"), ".@.|...|.x.", "wait", ".@.|.x.|...");
    assert_play(DOES("chase direct"), "x...|...@", "wait wait", "....|..x@");
}

TEST(chase_direct_falls_back_on_one_axis_but_finds_no_way_round) {
    assert_play(DOES("chase direct"), "x..|.#.|...|..@", "wait", "...|x#.|...|..@");
    assert_play(DOES("chase direct"), "....|x#.@|....", "wait", "....|x#.@|....");
}

TEST(evade_direct_holds_an_aligned_axis) {
    assert_play(DOES("evade direct"), "....|.x.@|....", "wait", "....|x..@|....");
    assert_play(DOES("evade direct"), "...|.x.|..@", "wait", "x..|...|..@");
    assert_play(DOES("evade direct"), "x...|...@", "wait", "x...|...@");
    assert_play(DOES("evade direct"), ".x..|...@", "wait", "x...|...@");
}

TEST(chase_path_walks_away_from_its_target_to_get_round) {
    assert_play("", "...|.#.|.#.|h#@", "wait wait wait wait", ".h.|.#.|.#.|.#@");
}

TEST(chase_path_cuts_corners_only_where_that_is_allowed) {
    assert_play("", "...|h#@", "wait", "h..|.#@");
    assert_play("corners = cut", "...|h#@", "wait", ".h.|.#@");
}

TEST(chase_path_takes_any_way_round_spikes) {
    Timeline *sim = sim_run(sim_with("", "...|.#.|.#.|.#.|h^@"), 9);
    ck_assert_str_eq(sim_picture(sim), "...|.#.|.#.|.#h|.^@");
    ck_assert_int_eq(sim_hp(sim, 1), 80);
}

TEST(with_no_way_round_it_crosses_the_fewest_spikes) {
    assert_play("", "..^..|.###.|h^^^@", "wait wait wait wait wait", "..^h.|.###.|.^^^@");
}

TEST(chase_path_keeps_to_the_straight_line) {
    assert_play("", ".h.|...|...|...|.@.", "wait wait", "...|...|.h.|...|.@.");
    assert_play("", "h...|....|....|...@", "wait wait", "....|....|..h.|...@");
    assert_play("", "@.....|......|.....h", "wait", "@.....|......|....h.");
}

TEST(four_way_it_keeps_to_the_straight_line_too) {
    assert_play("moves = 4", "h...|....|....|...@", "wait wait", "....|.h..|....|...@");
    assert_play("moves = 4", "h...|....|....|...@", "wait wait wait wait", "....|....|..h.|...@");
    assert_play("moves = 4", "h.|..|..|.@", "wait wait", "..|..|h.|.@");
}

TEST(it_sidesteps_an_ally_to_a_cell_that_is_no_farther) {
    assert_play(DUMMY, "....|hy.@|....", "wait", "....|.y.@|.h..");
    assert_play(DUMMY, ".y..|hy.@", "wait", "hy..|.y.@");
}

TEST(it_waits_behind_an_ally_and_does_not_reroute) {
    assert_play(DUMMY, ".....|.###.|.hy.@", "wait wait", ".....|.###.|.hy.@");
    assert_play("moves = 4|" DUMMY, "....|hy.@|....", "wait", "....|hy.@|....");
}

TEST(it_does_not_sidestep_onto_spikes) {
    assert_play(DUMMY, "^^..|hy.@", "wait", "^^..|hy.@");
}

TEST(standing_on_spikes_is_no_reason_to_sidestep_onto_more) {
    assert_play(DUMMY "[place]|h = 1,0", ".^y.@|.^y..", "wait", ".hy.@|.^y..");
}

TEST(the_target_is_the_nearest_enemy_with_walls_ignored) {
    const char *header = DUMMY "team = red";
    ck_assert_uint_eq(sim_decide(sim_with(header, "y#h..@"), 2)->target.id, 1);
    ck_assert_uint_eq(sim_decide(sim_with(header, "y.h.@"), 2)->target.id, 0);
    ck_assert_uint_eq(sim_decide(sim_with(header, "h..@|....|..y."), 1)->target.id, 2);
    header = "moves = 4|" DUMMY "team = red";
    ck_assert_uint_eq(sim_decide(sim_with(header, "h..@|....|..y."), 1)->target.id, 0);
}

TEST(wander_picks_evenly_among_legal_steps) {
    enum { TURNS = 8000 };
    Timeline *sim = sim_with(DOES("wander"), "#..|.x.|.~.");
    World *world = sim->world;
    int32_t counts[DIR_COUNT] = {0};
    for (int32_t turn = 0; turn < TURNS; turn++) {
        Decision decision;
        decide(world, sim->fields, 0, COMMAND_AUTO, &decision);
        counts[decision.chosen]++;
        effect_apply(world, &(Effect){.type = EFFECT_TURN});
    }
    ck_assert_int_eq(counts[DIR_N] + counts[DIR_NE] + counts[DIR_W] + counts[DIR_E], TURNS);
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++)
        if (counts[direction] > 0)
            ck_assert_double_eq_tol((double)counts[direction] / TURNS, 0.25, 0.02);
}

TEST(a_wanderer_may_blunder_into_an_enemy_and_stays_when_shut_in) {
    ck_assert_int_eq(sim_hp(sim_play(sim_with(DOES("wander"), "#x@#"), "wait"), 0), 90);
    assert_play(DUMMY DOES("wander"), "#xy.@#", "wait", "#xy.@#");
}

TEST(attack_hits_the_lowest_id_that_a_legal_step_reaches) {
    const char *header = DUMMY "team = red|" DOES("attack");
    const Timeline *open = sim_play(sim_with(header, "y..|.xy|..@"), "wait");
    ck_assert_int_eq(sim_hp(open, 0), 90);
    ck_assert_int_eq(sim_hp(open, 1), 100);
    const Timeline *cornered = sim_play(sim_with(header, "y..|.xy|.#@"), "wait");
    ck_assert_int_eq(sim_hp(cornered, 0), 100);
    ck_assert_int_eq(sim_hp(cornered, 1), 90);
    ck_assert_int_eq(sim_hp(cornered, 3), 100);
}

TEST(rest_heals_up_to_max_hp_and_wait_does_nothing) {
    Timeline *sim = sim_with(DOES("rest 4") "|hp = 10|max-hp = 20", "#x@#");
    ck_assert_int_eq(sim_hp(sim_run(sim, 2), 1), 18);
    ck_assert_int_eq(sim_hp(sim_run(sim, 2), 1), 20);
    const Timeline *idle = sim_run(sim_with(DOES("wait") "|hp = 10|max-hp = 20", "#x@#"), 2);
    ck_assert_int_eq(sim_hp(idle, 0), 100);
    ck_assert_int_eq(sim_hp(idle, 1), 10);
}

TEST(healing_never_takes_hp_from_an_actor_above_its_max) {
    Timeline *sim = sim_with("[player]|max-hp = 900|" DOES("rest 4") "|max-hp = 900", "#x#@!#");
    sim_set(sim_set(sim_set_hp(sim_set_hp(sim, 0, 800), 1, 800), "x.max-hp=200"), "@.max-hp=200");
    ck_assert_int_eq(sim_hp(sim_play(sim, "e"), 0), 800);
    ck_assert_int_eq(sim_hp(sim, 1), 800);
}

/* Whether the turn passes from this action to a `rest` on the next line. */
static bool falls_through(const char *action, const char *grid, ActorId id) {
    const char *header =
        test_format(DUMMY "[monster x]|max-hp = 999|when hp > 0: %s|otherwise: rest 1", action);
    return sim_hp(sim_run(sim_with(header, grid), 1), id) == 101;
}

TEST(an_action_with_no_target_does_not_apply) {
    static const char *const aimed[] = {"chase literal", "chase direct", "chase path",
                                        "evade literal", "evade direct", "attack"};
    for (size_t i = 0; i < COUNT_OF(aimed); i++)
        ck_assert_msg(falls_through(aimed[i], "#.xy#", 0), "%s", aimed[i]);
    ck_assert(!falls_through("wander", "#.xy#", 0));
    ck_assert(!falls_through("wait", "#.xy#", 0));
}

TEST(attack_out_of_reach_and_chase_path_with_no_route_do_not_apply) {
    ck_assert(falls_through("attack", "#x.@#", 1));
    ck_assert(falls_through("attack", "x#|.@", 1));
    ck_assert(!falls_through("attack", "x.|.@", 1));
    ck_assert(falls_through("chase path", "#x~@#", 1));
    ck_assert(!falls_through("chase path", "#xy@#", 1));
}

TEST(a_move_that_is_merely_blocked_takes_the_turn) {
    static const char *const moves[] = {"chase literal", "chase direct", "evade literal",
                                        "evade direct", "wander"};
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        ck_assert_msg(!falls_through(moves[i], "#x#@#", 1), "%s", moves[i]);
}
