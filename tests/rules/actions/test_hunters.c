/* The actions beyond the classic ones, as pictures. */
#include "support/sim.h"

#define X(lines) "goal = none|[monster x]|" lines
#define RUNNER(action) "goal = none|[monster r]|team = prey|hp = 10|damage = 0|otherwise: " action
#define RING(top)                                                                                  \
    "#######################|" top "|#.###########.#########|#.###########.#########|"             \
    "#.###########.#########|#.............#########|#######################"

/* Where an actor is after each of the commands. */
static const char *track(Timeline *sim, ActorId id, const char *commands) {
    Buffer *cells = test_buffer();
    for (Span rest = span_of(commands); rest.length > 0;) {
        const Span word = span_cut(&rest, ' ');
        sim_play(sim, test_format("%.*s", (int)word.length, word.start));
        buffer_printf(cells, "%s%s", cells->length ? " " : "", sim_where(sim, id));
    }
    return buffer_text(cells);
}

static const char *waits(int count) {
    return test_replace(test_format("%*s", count, ""), " ", "wait ");
}

TEST(chase_line_spreads_its_diagonals_evenly) {
    const char *room = "x.........|..........|..........|.........@";
    ck_assert_str_eq(track(sim_with(X("otherwise: chase line"), room), 1, waits(8)),
                     "1,0 2,1 3,1 4,1 5,2 6,2 7,2 8,3");
    ck_assert_str_eq(
        track(sim_with("moves = 4|" X("otherwise: chase line"), "x....|.....|....@"), 1, waits(5)),
        "1,0 1,1 2,1 3,1 3,2");
}

TEST(chase_line_is_naive_about_spikes_and_walls) {
    ck_assert_int_eq(sim_hp(sim_run(sim_with(X("otherwise: chase line"), ".....|x^..@"), 1), 1),
                     80);
    assert_play(X("otherwise: chase line"), ".....|x#..@", "wait wait", ".....|x#..@");
}

TEST(chase_scent_goes_the_way_that_the_trail_went) {
    Timeline *sim = sim_with(X("when mode-turns >= 6: chase scent"), "x@...|.###.|.....");
    ck_assert_str_eq(
        track(sim_play(sim, "e e e s s w"), 1, "w w wait wait wait wait wait wait wait"),
        "1,0 2,0 3,0 4,0 4,1 4,2 3,2 2,2 2,2");
    ck_assert_int_eq(sim_hp(sim, 0), 90);
}

TEST_BOTH(scent_fades, lasts_longer) {
    Timeline *sim = sim_with(test_format("scent-turns = %d|" X("when mode-turns >= 4: chase scent"),
                                         lasts_longer ? 5 : 4),
                             "x@.......");
    ck_assert_str_eq(sim_where(sim_play(sim, "e e e e e"), 1), lasts_longer ? "1,0" : "0,0");
}

TEST(the_trail_is_bounded_and_is_left_only_while_something_could_smell_it) {
    const char *grid = test_format("@%*s#H", MAX_MARKS + 50, "");
    Timeline *sim = sim_with("goal = none", grid);
    for (int i = 0; i < MAX_MARKS + 20; i++)
        sim_play(sim, "e");
    ck_assert_uint_eq(sim->world->mark_count, MAX_MARKS);
    ck_assert_uint_eq(sim_open(sim_save(sim))->world->hash, sim->world->hash);
    ck_assert_uint_eq(sim_play(sim_new("@...#h"), "e e")->world->mark_count, 0);
}

TEST(chase_last_seen_goes_to_where_the_enemy_vanished_and_forgets) {
    Timeline *sim =
        sim_with(X("otherwise: chase last-seen"), "x....@.|#####+#|#####.#|#####+#|#####.#");
    ck_assert_str_eq(track(sim, 1, "wait s s s s wait wait"), "1,0 2,0 3,0 4,0 5,0 5,0 5,0");
    ck_assert_int_eq(sim_decide(sim, 1)->trace.outcomes[0], OUTCOME_NO_MEMORY);
}

TEST(chase_ahead_cuts_the_target_off_and_then_turns_on_it) {
    Timeline *sim =
        sim_with(X("otherwise: chase ahead 3"),
                 "@..........|...........|...........|...........|...........|.x.........");
    sim_play(sim, "e");
    ck_assert_str_eq(sim_where(sim, 1), "2,4");
    ck_assert_int_eq(sim_decide(sim, 1)->goal.x, 4);
    ck_assert_int_lt(sim_hp(sim_run(sim, 6), 0), 100);
}

TEST(on_a_ring_with_a_blind_alley_evade_literal_is_caught) {
    const Timeline *sim =
        sim_run(sim_with(RUNNER("evade literal"), RING("#h...r................#")), 100);
    ck_assert_int_eq(sim_hp(sim, 1), 0);
    ck_assert_int_eq(sim->world->actors[1].pos.x, 21);
}

static const char *const MOVE_SETTINGS[] = {"", "moves = 4|", "corners = cut|"};

TEST_EACH(there_evade_safety_is_never_caught_from_any_start_on_the_ring, MOVE_SETTINGS) {
    const char *moves = row;
    char *grid = test_format("%s", RING("#h....................#"));
    size_t starts = 0;
    for (char *cell = grid + 28; *cell; cell++) {
        if (*cell != '.' || (cell - grid) % 24 > 13 || cell - grid == 49)
            continue;
        *cell = 'r';
        const Timeline *sim =
            sim_run(sim_with(test_format("%s" RUNNER("evade safety"), moves), grid), 150);
        ck_assert_msg(sim->world->status == STATUS_RUNNING, "%s", grid);
        *cell = '.';
        starts++;
    }
    ck_assert_uint_eq(starts, 28);
}

TEST(evade_safety_leaves_a_dead_end_while_it_can_and_keeps_to_a_pillar) {
    const Timeline *alley =
        sim_run(sim_with(RUNNER("evade safety"), RING("#h...............r....#")), 200);
    ck_assert_int_eq(alley->world->status, STATUS_RUNNING);
    const char *room =
        ".........######|.........######|...##...r......|...##....######|h........######";
    ck_assert_int_eq(sim_run(sim_with(RUNNER("evade safety"), room), 300)->world->status,
                     STATUS_RUNNING);
    ck_assert_int_eq(sim_run(sim_with(RUNNER("evade direct"), room), 300)->world->status,
                     STATUS_OVER);
}

TEST(evade_safety_flees_two_threats_at_once_by_the_side) {
    ck_assert_str_eq(
        sim_where(sim_run(sim_with(RUNNER("evade safety") "|[monster x]",
                                   "x..r....x|####.####|####.####|####.####|####.####"),
                          6),
                  1),
        "4,4");
}

TEST(evade_safety_slips_past_when_it_must_and_never_strikes) {
    Timeline *sim =
        sim_with(RUNNER("evade safety") "|[monster x]", "rx..............|................");
    ck_assert_int_gt(sim_run(sim, 10)->world->actors[0].pos.x, 6);
    sim = sim_run(sim_with(RUNNER("evade safety") "|damage = 9|[monster x]", "rx......"), 10);
    ck_assert_int_eq(sim_hp(sim, 1), 100);
}

TEST_BOTH(two_surround_hunters_catch_what_two_hounds_starting_together_do_not, four_way) {
    const char *header = four_way ? "moves = 4|" RUNNER("evade safety") : RUNNER("evade safety");
    ck_assert_int_eq(sim_run(sim_with(header, RING("#hh...r...............#")), 500)->world->status,
                     STATUS_RUNNING);
    ck_assert_int_eq(sim_run(sim_with(header, RING("#ww...r...............#")), 40)->world->status,
                     STATUS_OVER);
}

TEST(surround_goes_round_an_ally_in_a_doorway_where_chase_path_waits) {
    const char *header = X("hp = 1");
    ck_assert_int_lt(sim_hp(sim_run(sim_with(header, "w.x.@|.###.|....."), 12), 0), 100);
    ck_assert_int_eq(sim_hp(sim_run(sim_with(header, "h.x.@|.###.|....."), 12), 0), 100);
}

TEST(a_pack_takes_different_sides_in_the_open) {
    const Timeline *sim = sim_run(
        sim_with("[player]|hp = 9999", "..........|w.........|w.....@...|w.........|.........."),
        14);
    for (ActorId a = 1; a <= 3; a++)
        ck_assert_int_eq(moves_distance((Moves){0}, sim->world->actors[a].pos, (Pos){6, 2}), 1);
    ck_assert_int_ge(int_max(sim->world->actors[2].pos.x, sim->world->actors[3].pos.x), 6);
}

static const char *const PATH_ACTIONS[] = {"chase surround", "chase ahead 2", "chase last-seen",
                                           "guard 5,0",      "patrol 5,0",    "seek gem",
                                           "keep 1"};

TEST_EACH(path_based_actions_go_round_spikes, PATH_ACTIONS) {
    const Timeline *sim =
        sim_run(sim_with(test_format(X("otherwise: %s"), row), "x.^..$@|..^....|......."), 7);
    ck_assert_int_eq(sim_hp(sim, 1), 100);
    ck_assert_int_ge(sim->world->actors[1].pos.x, 5);
}

TEST(evade_hide_gets_out_of_sight_and_stays_or_else_gives_way) {
    Timeline *sim = sim_run(
        sim_with(X("when hidden: rest 1|otherwise: evade hide"), ".......|@.x.#..|......."), 6);
    ck_assert_str_eq(sim_where(sim, 1), "6,1");
    ck_assert_ptr_eq(sim_decide(sim, 1)->action, &ACTION_REST);
    assert_play(X("otherwise: evade hide"), "@.\"x..", "wait wait", "@.\"x..");
    ck_assert_int_eq(
        sim_decide(sim_with(X("otherwise: evade hide"), "@..x.."), 1)->trace.outcomes[0],
        OUTCOME_NO_COVER);
}

TEST(keep_closes_in_backs_off_and_holds) {
    ck_assert_str_eq(track(sim_with(X("otherwise: keep 3"), "@....x.."), 1, "wait wait wait e e"),
                     "4,0 3,0 3,0 4,0 5,0");
}

TEST(shoot_strikes_what_it_sees_over_water_and_allies_but_not_through_a_door) {
    const char *header = X("damage = 7|sight = 4|otherwise: shoot|[monster y]");
    ck_assert_int_eq(sim_hp(sim_run(sim_with(header, "@~y.x"), 2), 0), 86);
    ck_assert_int_eq(sim_hp(sim_run(sim_with(header, "@+..x"), 2), 0), 100);
    ck_assert_int_eq(sim_hp(sim_run(sim_with(header, "@....x"), 2), 0), 100);
}

TEST(patrol_goes_round_its_waypoints_and_skips_one_out_of_reach) {
    ck_assert_str_eq(
        track(sim_with(X("otherwise: patrol 2,0 5,0 2,1, 0,0"), "x..#@.|...###"), 1, waits(6)),
        "1,0 2,0 2,1 1,0 0,0 1,0");
}

TEST(patrol_repeats_its_steps) {
    ck_assert_str_eq(
        track(sim_with(X("otherwise: patrol e s wait nw n"), "x..#@|...##"), 1, waits(6)),
        "1,0 1,1 1,1 0,0 0,0 1,0");
}

TEST(guard_goes_back_to_where_it_started) {
    Timeline *sim = sim_with(X("when mode-turns < 3: chase direct|otherwise: guard"), "@......x");
    ck_assert_str_eq(track(sim, 1, waits(7)), "6,0 5,0 4,0 5,0 6,0 7,0 7,0");
}

TEST(follow_stays_beside_the_nearest_ally_or_a_named_one) {
    assert_play(X("otherwise: follow|[monster y]|[monster z]"), "y...x.z#@", "wait wait",
                "y....xz#@");
    assert_play(X("otherwise: follow y|[monster y]|[monster z]"), "y...x.z#@",
                "wait wait wait wait", "yx....z#@");
}

TEST(seek_finds_the_nearest_by_route_and_only_a_potion_is_taken) {
    assert_play(X("otherwise: seek gem"), "$#x..$#@", "wait wait wait wait", "$#...x#@");
    ck_assert_uint_eq(sim_run(sim_with(X("otherwise: seek gem"), "x$#@"), 3)->world->gems_left, 1);
    ck_assert_int_eq(
        sim_hp(sim_run(sim_with(X("hp = 10|max-hp = 99|otherwise: seek potion"), "x.!#@"), 5), 1),
        60);
    const Timeline *sim =
        sim_run(sim_with("[player]|otherwise: seek gem|otherwise: seek exit", "$.@>.$"), 50);
    ck_assert_int_eq(sim->world->status, STATUS_WON);
    ck_assert_uint_eq(sim->world->turn, 9);
}
