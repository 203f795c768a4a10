/* The worked examples of the rule language, typed as its specification gives them. */
#include "support/sim.h"

#define RULE_1                                                                                     \
    "let dx = if here.x > target.x then -1 else 1|let dy = if here.y < target.y then 1 else -1|"
#define OPEN_ROOM "x........|.........|.........|........@|.........|........."

TEST(rule_1_in_the_open_is_chase_literal) {
    Timeline *open = sim_with("[monster x]|" RULE_1 "otherwise: step (dx, dy)", OPEN_ROOM);
    Timeline *named = sim_with("[monster x]|otherwise: chase literal", OPEN_ROOM);
    for (int turn = 0; turn < 7; turn++)
        ck_assert_str_eq(sim_where(sim_play(open, "wait"), 1),
                         sim_where(sim_play(named, "wait"), 1));
    ck_assert_str_eq(sim_where(open, 1), "7,3");
}

TEST(one_line_mends_its_jitter) {
    Timeline *jittery =
        sim_with("[monster x]|" RULE_1 "otherwise: step (dx, dy)", ".....|x...@|.....");
    Timeline *mended =
        sim_with("[monster x]|" RULE_1 "otherwise: step sign(target - here)", ".....|x...@|.....");
    ck_assert_str_eq(sim_where(sim_play(jittery, "wait"), 1), "1,0");
    ck_assert_str_eq(sim_where(sim_play(mended, "wait"), 1), "1,1");
}

#define ROACH                                                                                      \
    "corners = cut|[monster x]|let d = sign(target - here)|otherwise: step d|otherwise: step (0, " \
    "d.y)|otherwise: step (d.x, 0)"

TEST(a_roach_tries_the_diagonal_then_its_vertical_half_then_its_horizontal_half) {
    assert_play(ROACH, "x#..|#...|...@", "wait", ".#..|#x..|...@");
    assert_play(ROACH, "x...|.#..|...@", "wait", "....|x#..|...@");
    assert_play(ROACH, "x...|##..|...@", "wait", ".x..|##..|...@");
    assert_play(ROACH, "x#..|##..|...@", "wait", "x#..|##..|...@");
}

#define PINKY                                                                                      \
    "moves = 4|[monster x]|let aim = player + 4 * player.heading|"                                 \
    "otherwise: step least distance2(next, aim) where next != here - heading ties n w s "          \
    "e|otherwise: step -heading"

TEST(pinky_aims_ahead_of_the_player_and_breaks_ties_upward) {
    assert_play(PINKY, ".........|.@.......|.........|...x.....", "e",
                ".........|..@......|.........|....x....");
    assert_play(PINKY, "@..|...|..x", "wait", "@..|..x|...");
}

TEST(pinky_turns_back_only_in_a_dead_end) {
    Timeline *sim = sim_with(PINKY, "@#.x..");
    ck_assert_str_eq(sim_picture(sim_play(sim, "wait")), "@#x...");
    ck_assert_str_eq(sim_picture(sim_play(sim, "wait wait")), "@#..x.");
    ck_assert_str_eq(sim_picture(sim_play(sim, "wait")), "@#...x");
}

#define ROBOTS                                                                                     \
    "corners = cut|order = nearest|goal = when count(r) = 0|[monster r]|otherwise: step "          \
    "sign(player - here)|"                                                                         \
    "on bump: morph other into j, vanish|[monster j]|name = junk"

TEST(robots_that_collide_leave_junk_and_the_last_of_them_wins_the_game) {
    Timeline *sim = sim_play(sim_with(ROBOTS, "....r.|@.....|....r."), "wait");
    ck_assert_str_eq(sim_picture(sim), "......|@..j..|......");
    ck_assert_int_eq(sim->world->status, STATUS_WON);
}

TEST(a_file_of_robots_moves_as_one) {
    assert_play(ROBOTS, "rrr...@", "wait", ".rrr..@");
    assert_play(ROBOTS, "r.rj..@", "wait", ".r.j..@");
}

TEST(a_jelly_splits_once_for_each_blow) {
    Timeline *sim = sim_with("[monster J]|hp = 101|on hurt when hp > 1 and count(J) < 100: set hp "
                             "= (hp + 1) / 2, spawn J beside with hp = hp",
                             "@J.");
    ck_assert_str_eq(sim_picture(sim_play(sim, "e")), "@JJ");
    ck_assert_int_eq(sim_hp(sim, 1), 31);
    ck_assert_int_eq(sim_hp(sim, 2), 31);
}

#define KICK                                                                                       \
    "[player]|abilities = kick|[ability kick]|about = Kick the monster beside you two cells "      \
    "away.|cooldown = 3|"                                                                          \
    "otherwise: push actor(here + aim) by 2 * aim|[monster x]|otherwise: chase direct"

TEST(a_kick_is_ready_again_once_three_turns_have_passed) {
    Timeline *sim = sim_with(KICK, "@x...");
    ck_assert_str_eq(sim_picture(sim_play(sim, "kick:e")), "@.x..");
    ck_assert_str_eq(sim_picture(sim_play(sim, "wait kick:e kick:e")), "@x...");
    ck_assert_str_eq(sim_picture(sim_play(sim, "kick:e")), "@.x..");
    ck_assert_str_eq(sim_state(sim_open(sim_save(sim))->world), sim_state(sim->world));
}
