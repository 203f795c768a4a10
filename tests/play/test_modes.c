/* What each mode allows and shows: permissions, fog, and the one life of a descent. */
#include "play/start_play.h"

#include "play/assist/hint.h"
#include "play/assist/travel.h"
#include "play/assist/until.h"

#define CORRIDOR "#@......>#"
#define IN_FOG "fog = yes|goal = exit|[player]|sight = 2|[monster x]|otherwise: wait|[map]|"

static const struct {
    PlayMode mode;
    bool moves, rewinds, alters, hints;
} ALLOWED[] = {
    {PLAY_MODE_NORMAL, .moves = true, .rewinds = true, .alters = true, .hints = true},
    {PLAY_MODE_TEST, .moves = true, .rewinds = true, .alters = true, .hints = true},
    {PLAY_MODE_REPLAY, .moves = true, .rewinds = true, .alters = true, .hints = true},
    {PLAY_MODE_DESCENT, .moves = true},
    {PLAY_MODE_DESCENT_OVER, .rewinds = true},
    {PLAY_MODE_SPECTATE, .moves = false},
    {PLAY_MODE_REVIEW, .rewinds = true},
};
_Static_assert(COUNT_OF(ALLOWED) == PLAY_MODE_COUNT, "every mode has a row");

static Play *in_mode(PlayMode mode) {
    return start_play_after(CORRIDOR, "e", mode);
}

#define assert_allowed(result, allowed) ck_assert_int_eq((result) != PLAY_NOT_ALLOWED, allowed)

TEST_EACH(every_action_heeds_the_mode_without_help_from_a_screen, ALLOWED) {
    const Effect wound = {.type = EFFECT_HP, .actor = 0, .hp = 5};
    Report report = {0};
    assert_allowed(play_command(in_mode(row.mode), COMMAND_WAIT), row.moves);
    assert_allowed(travel_run(in_mode(row.mode), DIR_E, NULL).result, row.moves);
    assert_allowed(travel_explore(in_mode(row.mode), NULL).result, row.moves);
    assert_allowed(play_back(in_mode(row.mode)), row.rewinds);
    assert_allowed(play_step_actor(in_mode(row.mode)), row.rewinds);
    assert_allowed(play_edit(in_mode(row.mode), wound, &report), row.alters);
    assert_allowed(play_set(in_mode(row.mode), "moves=4", &report), row.alters);

    Play *play = in_mode(row.mode);
    Until until = {0};
    ck_assert(until_start(&until, play, "hit", &report));
    until_run(&until, play, NULL);
    assert_allowed(until.refusal, row.rewinds);

    HintCache cache = {0};
    assert_allowed(hint_find(in_mode(row.mode), &cache, NULL).result, row.hints);
    hint_cache_free(&cache);
}

TEST(a_death_ends_a_descent_and_selects_the_killer) {
    Play *play = start_play_after("[player]|hp = 10|[monster x]|otherwise: wait|[map]|#x@h#", "",
                                  PLAY_MODE_DESCENT);
    ck_assert_int_eq(play_select(play, 1), PLAY_OK);
    ck_assert_int_eq(play_command(play, COMMAND_WAIT), PLAY_KILLED);
    ck_assert_int_eq(play->mode, PLAY_MODE_DESCENT_OVER);
    ck_assert_str_eq(world_kind_of(play_world(play), play->selected)->name, "hound");
    ck_assert(play->step_mode);
    ck_assert_int_eq(play_back(play), PLAY_OK);
    ck_assert_int_eq(play_command(play, COMMAND_WAIT), PLAY_NOT_ALLOWED);
    ck_assert_uint_eq(play->timeline->aids, 0);
}

static const struct {
    PlayMode mode;
    bool step_mode, sees_all;
} FOGS[] = {
    {PLAY_MODE_NORMAL, .step_mode = false, .sees_all = false},
    {PLAY_MODE_NORMAL, .step_mode = true, .sees_all = true},
    {PLAY_MODE_DESCENT, .step_mode = true, .sees_all = false},
    {PLAY_MODE_DESCENT_OVER, .step_mode = false, .sees_all = true},
};

TEST_EACH(the_mode_decides_whether_fog_lifts, FOGS) {
    Play *play = start_play_after(IN_FOG "#@......x>#", "", row.mode);
    play->step_mode = row.step_mode;
    ck_assert(play_sees(play, (Pos){3, 0}));
    ck_assert_int_eq(play_sees(play, (Pos){8, 0}), row.sees_all);
}

TEST(a_descent_never_explains_a_monster_that_is_out_of_sight) {
    Play *play = start_play_after(IN_FOG "#@...x.>#", "", PLAY_MODE_DESCENT);
    ck_assert_int_eq(play_select(play, 1), PLAY_OK);
    ck_assert_uint_eq(play->selected, 0);
    ck_assert_int_eq(play_command(play, (Command)DIR_E), PLAY_OK);
    ck_assert_int_eq(play_command(play, (Command)DIR_E), PLAY_OK);
    ck_assert_uint_eq(play->selected, 1);
}

TEST(what_the_player_remembers_rewinds_with_the_game) {
    Play *play = start_play_after(IN_FOG CORRIDOR, "e e e e", PLAY_MODE_NORMAL);
    ck_assert(play_knows(play, (Pos){1, 0}) && !play_sees(play, (Pos){1, 0}));
    ck_assert(play_knows(play, (Pos){7, 0}));
    ck_assert_int_eq(play_go_to(play, 0), PLAY_OK);
    ck_assert(!play_knows(play, (Pos){4, 0}));
    ck_assert_int_eq(play_command(play, COMMAND_WAIT), PLAY_OK);
    ck_assert(!play_knows(play, (Pos){4, 0}));
}
