/* The numbers that a what-if can change. */
#include "play/insight/rule_changes.h"
#include "play/start_play.h"
#include "play/what_if_field.h"

#define QUEEN                                                                                      \
    "[monster x]|abilities = hop|param rate = 1/2|var age = 3|var nest = here|when chance rate: "  \
    "use hop|"                                                                                     \
    "[ability hop]|param far = 2|cooldown = 4|otherwise: jump to here + far * e|[map]|.x....@"

enum { AGE = 1, NEST_X, NEST_Y, RATE, DAMAGE, FAR };

static const char *fields_of(const Play *play) {
    Buffer *out = test_buffer();
    WhatIfField field;
    for (int32_t i = 0; what_if_find_field(play, i, &field); i++) {
        buffer_printf(out, "%s=", field.name);
        number_write(field.value, out);
        buffer_add_char(out, ' ');
    }
    return buffer_text(out);
}

static PlayResult set(Play *play, int32_t index, const char *text) {
    WhatIfField field;
    ck_assert(what_if_find_field(play, index, &field));
    return what_if_set_field(play, &field, text, &(Report){0});
}

TEST(vars_and_abilities_are_listed_and_can_be_set) {
    Play *play = start_play(QUEEN);
    ck_assert_str_eq(fields_of(play), "HP=100 age=3 nest.x=1 nest.y=0 rate=1/2 damage=10 hop.far=2 "
                                      "hop.cooldown=4 hop.charges=0 ");
    ck_assert_int_eq(set(play, AGE, "-2147483648"), PLAY_OK);
    ck_assert_int_eq(set(play, NEST_Y, "(5, -6)"), PLAY_OK);
    ck_assert_int_eq(set(play, NEST_Y, "7"), PLAY_OK);
    ck_assert_int_eq(set(play, RATE, "1/1"), PLAY_OK);
    ck_assert_int_eq(set(play, FAR, "3"), PLAY_OK);
    assert_contains(fields_of(play),
                    "age=-2147483648 nest.x=5 nest.y=7 rate=1/1 damage=10 hop.far=3 ");
    play_command(play, COMMAND_WAIT);
    ck_assert_str_eq(sim_where(play->timeline, 1), "4,0");
    ck_assert_str_eq(sim_state(sim_open(sim_save(play->timeline))->world),
                     sim_state(play->timeline->world));
}

TEST(a_bad_value_changes_nothing) {
    Play *play = start_play(QUEEN);
    const char *const bad[] = {"", "2147483648", "1,2", "(3", "x", "--1"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        ck_assert_int_eq(set(play, AGE, bad[i]), PLAY_INVALID);
    ck_assert_int_eq(set(play, NEST_X, "1,"), PLAY_INVALID);
    ck_assert_uint_eq(play->timeline->moment, 0);
}

TEST(only_a_new_first_value_for_a_var_that_is_held_counts_as_unseen) {
    const Play *play = start_play(QUEEN);
    ck_assert(
        play_starting_vars_differ(play, sim_new("[monster x]|var age = 4|[map]|x@")->world->rules));
    ck_assert(!play_starting_vars_differ(
        play, sim_new("[monster x]|var b = 4|var age = 3|[map]|x@")->world->rules));
}
