/* Hints with no screen: what each kind says, and which count as an aid. */
#include "play/start_play.h"

#include "play/assist/hint.h"
#include "support/brute_force.h"
#include "support/random_rules.h"

#define RACE "[player]|hp = 10|damage = 0|[map]|#.@.$..h#"

static void free_cache(void *cache) {
    hint_cache_free(cache);
}

static HintCache *new_cache(void) {
    return test_keep(test_alloc(sizeof(HintCache)), free_cache);
}

static const struct {
    const char *map, *commands;
    HintType type;
    bool is_aid;
} HINTS[] = {
    {RACE, "", HINT_MOVE, .is_aid = true},
    {RACE, "wait wait", HINT_GO_BACK, .is_aid = true},
    {"#@#>#", "wait", HINT_NO_WIN, .is_aid = true},
    {"#@.#", "", HINT_NOTHING_TO_WIN, .is_aid = false},
    {"#w..s#", "", HINT_NOTHING_TO_WIN, .is_aid = false},
    {"#@>#", "e", HINT_ALREADY_WON, .is_aid = false},
};

TEST_EACH(only_a_hint_that_tells_something_is_an_aid, HINTS) {
    Play *play = start_play_after(row.map, row.commands, PLAY_MODE_NORMAL);
    ck_assert_int_eq(hint_find(play, new_cache(), NULL).type, row.type);
    ck_assert_uint_eq(play->timeline->aids, row.is_aid ? AID_BIT(AID_HINT) : 0);
}

TEST(following_hints_wins_in_the_promised_number_of_turns) {
    Play *play = start_play("goal = slay|[monster x]|hp = 1|otherwise: wait|[map]|#@..x#");
    HintCache *cache = new_cache();
    for (size_t left = 3; left > 0; left--) {
        const Hint hint = hint_find(play, cache, NULL);
        ck_assert_uint_eq(hint.turns_to_win, left);
        ck_assert_int_eq(hint.strikes, left == 1);
        ck_assert_int_eq(play_command(play, (Command)hint.direction), PLAY_OK);
    }
    ck_assert_int_eq(play->timeline->world->status, STATUS_WON);
}

TEST(going_back_as_far_as_the_hint_says_gives_a_win_again) {
    Play *play = start_play_after(RACE, "wait wait wait", PLAY_MODE_NORMAL);
    const Hint hint = hint_find(play, new_cache(), NULL);
    ck_assert_uint_eq(hint.entries_back, 2);
    ck_assert_uint_eq(hint.turn, 1);
    ck_assert_int_eq(play_go_to(play, play->timeline->moment - hint.entries_back), PLAY_OK);
    ck_assert_int_eq(hint_find(play, new_cache(), NULL).type, HINT_MOVE);
}

TEST(a_stopped_search_gives_no_hint_and_is_no_aid) {
    Play *play = start_play("#@....>#");
    ck_assert_int_eq(hint_find(play, new_cache(), &(Work){.is_stopped = true}).type,
                     HINT_NOT_FOUND);
    ck_assert_uint_eq(play->timeline->aids, 0);
}

TEST(following_a_hint_needs_no_second_search) {
    Play *play = start_play("#@....>#");
    HintCache *cache = new_cache();
    Work first = {0};
    Work second = {0};
    ck_assert_int_eq(hint_find(play, cache, &first).direction, DIR_E);
    ck_assert_int_eq(play_command(play, (Command)DIR_E), PLAY_OK);
    ck_assert_uint_eq(hint_find(play, cache, &second).turns_to_win, 4);
    ck_assert_uint_gt(first.units, 0);
    ck_assert_uint_eq(second.units, 0);
}

TEST(a_cached_line_that_no_longer_wins_is_not_used) {
    Play *play = start_play("#.@...>#");
    HintCache *cache = new_cache();
    ck_assert_uint_eq(hint_find(play, cache, NULL).turns_to_win, 4);
    ck_assert_int_eq(play_command(play, (Command)DIR_W), PLAY_OK);
    ck_assert_uint_eq(hint_find(play, cache, NULL).turns_to_win, 5);
}

TEST(on_random_rules_following_hints_wins_as_soon_as_brute_force_does) {
    enum { PUZZLES = 40, MOST_WORLDS = 1500 };
    size_t abilities_used = 0;
    for (uint64_t seed = 0; seed < PUZZLES; seed++) {
        Play *play = start_play(random_rules_puzzle(seed));
        HintCache *cache = new_cache();
        for (size_t left = brute_force(play->timeline, MOST_WORLDS).turns; left > 0; left--) {
            const Hint hint = hint_find(play, cache, NULL);
            ck_assert_int_eq(hint.type, HINT_MOVE);
            ck_assert_uint_eq(hint.turns_to_win, left);
            abilities_used += hint.ability != NO_INDEX;
            ck_assert(timeline_play(play->timeline,
                                    hint.ability == NO_INDEX
                                        ? (Command)hint.direction
                                        : command_use(hint.ability, hint.direction),
                                    (Observer){0}));
            ck_assert_int_eq(play->timeline->world->status, left > 1 ? STATUS_RUNNING : STATUS_WON);
        }
    }
    ck_assert_uint_gt(abilities_used, 0);
}
