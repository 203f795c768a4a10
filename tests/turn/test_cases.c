/* Faults that other games shipped, each with its right result. */
#include "support/shell.h"
#include "support/sim.h"

static uint32_t turn_of_first_hit(Timeline *sim) {
    while (sim_hp(sim, 0) == 100 && sim->world->turn < 100)
        sim_play(sim, "wait");
    return sim->world->turn;
}

TEST(line_ends_do_not_shift_the_level) {
    const Timeline *crlf = sim_new("#######\r\n#h.#..#\r\n#....@#\r\n#######");
    const Timeline *lf = sim_new("#######\n#h.#..#\n#....@#\n#######\n");
    ck_assert_str_eq(sim_picture(crlf), "#######|#h.#..#|#....@#|#######");
    ck_assert_uint_eq(crlf->world->hash, lf->world->hash);
}

TEST(swapped_x_and_y_name_the_cell_and_the_size) {
    test_write("a.map", "########\n#.....@#\n########\n");
    const Result result = shell("owlbeast run a.map --place h=1,6");
    ck_assert_int_eq(result.status, 1);
    assert_contains(result.err, "1,6 is outside the map, which is 8x3");
    assert_contains(result.err, "did you mean 6,1?");
}

TEST(the_field_is_zero_at_its_source) {
    ck_assert_uint_eq(turn_of_first_hit(sim_new("#####|#...#|#h@.#|#...#|#####")), 1);
}

TEST(ties_do_not_bend_a_straight_chase) {
    Timeline *sim = sim_new("#########|#.......#|#h.....@#|#.......#|#########");
    for (int32_t turn = 1; turn <= 5; turn++)
        ck_assert(pos_equals(sim_play(sim, "wait")->world->actors[1].pos, (Pos){1 + turn, 2}));
    ck_assert_uint_eq(turn_of_first_hit(sim), 6);
}

TEST(a_hunter_goes_round_what_it_can_see_across) {
    Timeline *sim = sim_play(sim_new("#######|#.....#|#.h~@.#|#.~~~.#|#######"), "wait wait");
    ck_assert_str_eq(sim_picture(sim), "#######|#..h..#|#..~@.#|#.~~~.#|#######");
    ck_assert_uint_eq(turn_of_first_hit(sim), 4);
}

TEST(two_actors_fight_and_do_not_swap) {
    const Timeline *sim = sim_play(sim_new("######|#.@h.#|######"), "e");
    ck_assert_str_eq(sim_picture(sim), "######|#.@h.#|######");
    ck_assert_int_eq(sim_hp(sim, 0), 90);
    ck_assert_int_eq(sim_hp(sim, 1), 40);
}

TEST(with_no_path_the_hound_waits_and_says_so) {
    assert_step("#######|#h.#.@#|#######", "#######|#h.#.@#|#######");
    test_write("a.map", "#######\n#h.#.@#\n#######\n");
    assert_contains(shell_ok("owlbeast run a.map --turns 1 --why"), "there is no path");
    const Result check = shell("owlbeast check a.map");
    ck_assert_int_eq(check.status, 0);
    assert_contains(check.err, "a.map:2:2: warning: the hound at 1,1 is sealed in");
}

TEST(a_failed_load_leaves_the_save_as_it_was) {
    const char *save = sim_save(sim_run(sim_new("#h......@#"), 5));
    const char *damaged = test_replace(save, "move 1 4,0", "move 1 5,0");
    test_write("a.replay", damaged);
    test_write("a.map", "#h.@#\n");
    static const char *const lines[] = {"replay a.replay --verify",
                                        "replay a.replay --format jsonl",
                                        "run a.map --record a.replay"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const Result result = shell("owlbeast %s", lines[i]);
        ck_assert_int_eq(result.status, 1);
        assert_contains(result.err, "a.replay:");
        ck_assert_str_eq(test_read("a.replay"), damaged);
    }
}

TEST(a_broken_map_is_not_replaced_by_another) {
    test_write("classic.map", "[monster x]\notherwise: chace path\n[map]\n#x@#\n");
    const Result result = shell("owlbeast run classic.map");
    ck_assert_int_eq(result.status, 1);
    ck_assert_str_eq(result.out, "");
    ck_assert_str_eq(result.err, "classic.map:2:12: unknown action 'chace path'\n"
                                 "  otherwise: chace path\n"
                                 "             ^\n"
                                 "  did you mean 'chase path'?\n");
}
