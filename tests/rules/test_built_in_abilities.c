/* The four built-in abilities, and how a map comes by them. */
#include "load/format/shipped.h"
#include "support/shell.h"
#include "support/sim.h"

/* The monster x stands still, and has 100 HP. */
#define ALL "[player]|abilities = shove, throw, decoy, leap|[monster x]|damage = 0|"

static const struct {
    const char *before, *commands, *after;
} MOVES[] = {
    {"@x...", "shove:e", "@..x."},
    {"@x.#.", "shove:e", "@.x#."},
    {"@x#..", "shove:e", "@x#.."},
    {"@x.x.", "shove:e", "@.xx."},
    {"@.x..", "shove:e", "@.x.."},
    {"@x.....", "shove:e e e shove:e", "..@x..."}, /* it is not ready again yet */
    {"@x.....", "shove:e e e wait shove:e", "..@..x."},
    {"@~..x", "leap:e", ".~@.x"},
    {"@x...", "leap:e", ".x@.."},
    {"@.x..", "leap:e", "x.@.."},
    {"@x#..", "leap:e", "x@#.."},
    {"@#..x", "leap:e", "@#..x"},
    {"@#x..", "leap:e", "@#x.."},
    {"@....x", "decoy:e", "@..d.x"},
    {"@..x..", "decoy:e", "@.dx.."},
    {"@.#..x", "decoy:e", "@d#..x"},
    {"@#...x", "decoy:e", "@#...x"},
    {"@....x", "decoy:e wait wait wait", "@..d.x"},
    {"@....x", "decoy:e wait wait wait wait", "@....x"},
};

TEST_EACH(each_moves_what_it_should, MOVES) {
    assert_play(ALL, row.before, row.commands, row.after);
}

static const struct {
    const char *before, *commands;
    int32_t first_hp, second_hp;
} BLOWS[] = {
    {"@xx..", "shove:e", 80, 80},    {"@x^^x", "shove:e", 60, 100},
    {"@....xx", "throw:e", 80, 100}, {"@.....xx", "throw:e", 100, 100},
    {"@.#xx", "throw:e", 100, 100},  {"@~xx", "throw:e throw:e throw:e throw:e", 40, 100},
};

TEST_EACH(each_hurts_whom_it_should, BLOWS) {
    const Timeline *sim = sim_play(sim_with(ALL, row.before), row.commands);
    ck_assert_int_eq(sim_hp(sim, 1), row.first_hp);
    ck_assert_int_eq(sim_hp(sim, 2), row.second_hp);
}

TEST(a_throw_trips_the_gate_of_an_owlbeast) {
    assert_play(ALL "[monster o]|hp = 220|odds = 1", "@...o|.....", "throw:e wait", "@...o|.....");
}

TEST(a_chaser_goes_for_a_decoy_and_an_evader_flees_it) {
    assert_play(ALL, "@...|....|....|.h..", "decoy:se", "@...|....|....|..hd");
    const char *evader = ALL "[monster y]|otherwise: step sign(here - target)";
    assert_play(evader, "@.y.|....|....|....", "wait", "@..y|....|....|....");
    assert_play(evader, "@....|.....|...y.|.....", "decoy:se", "@....|...y.|.....|...d.");
}

TEST(a_section_with_no_rule_lines_tunes_a_built_in_ability) {
    assert_play(ALL "[ability shove]|force = 1", "@x...", "shove:e", "@.x..");
    assert_play(ALL "[ability decoy]|range = 1", "@x...", "decoy:e", "@x...");
    assert_play("[ability shove]|cooldown = 0|" ALL, "@x.....", "shove:e e e shove:e", "..@..x.");
}

TEST(a_section_may_tune_a_decoy_that_nobody_has) {
    assert_play("[ability decoy]|range = 1", "@..h", "wait", "@.h.");
}

TEST(a_section_with_rule_lines_takes_nothing_from_the_built_in_ability) {
    assert_play(ALL "[ability leap]|otherwise: jump to here + 3 * aim", "@......x", "leap:e leap:e",
                "......@x");
}

TEST(the_decoy_gives_way_to_the_letters_of_the_map) {
    assert_play(ALL "[monster d]|name = dog", "@....d", "decoy:e", "@..f.d");
    assert_play(ALL "[ability decoy]|glyph = z", "@....x", "decoy:e", "@..z.x");
    assert_contains(sim_error(ALL "[map]|@.d"), "'d'");
}

TEST(a_what_if_can_give_and_tune_an_ability) {
    Timeline *sim = sim_with("[monster x]|damage = 0", "@x...");
    sim_set(sim_set(sim, "@.abilities=decoy, shove"), "shove.force=3");
    sim_play(sim, "shove:e decoy:e");
    ck_assert_str_eq(sim_picture(sim), "@..dx");
    ck_assert_str_eq(sim_state(sim_open(sim_save(sim))->world), sim_state(sim->world));
}

TEST(a_misspelt_name_is_offered_the_built_in_one) {
    assert_contains(sim_error("[player]|abilities = shov|[map]|@h"), "did you mean 'shove'?");
}

TEST(each_can_be_copied_from_the_bestiary) {
    for (const char *const *name = BUILT_IN_ABILITIES; *name; name++) {
        const char *map = test_format("[player]\nabilities = %s\n[map]\n@.h.h\nh....\n", *name);
        test_write("named.map", map);
        test_write("copied.map", test_format("%s%s", shell_ok("owlbeast bestiary %s", *name), map));
        ck_assert_str_eq(shell_ok("owlbeast convert copied.map"),
                         shell_ok("owlbeast convert named.map"));
    }
}
