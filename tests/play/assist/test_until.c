/* Run-until with no screen: where it stops, and why. */
#include "play/start_play.h"

#include "play/assist/until.h"

#define HUNTER "[monster x]|when distance > 2: chase path|otherwise: chase direct|[map]|#@...x#"
#define X "goal = none|[monster x]|"

static void free_until(void *until) {
    until_free(until);
}

static Until *start_until(const Play *play, const char *text) {
    Until *until = test_keep(test_alloc(sizeof *until), free_until);
    ck_assert(until_start(until, play, text, &(Report){0}));
    return until;
}

static const struct {
    const char *map, *text;
    UntilStop stop;
    uint64_t turns;
} STOPS[] = {
    {HUNTER, "hit", UNTIL_HIT, 4},
    {HUNTER, "death", UNTIL_DEATH, 13},
    {HUNTER, "change", UNTIL_RULE_CHANGED, 3},
    {HUNTER, "", UNTIL_RULE_CHANGED, 3},
    {HUNTER, "distance <= 3", UNTIL_CONDITION_HOLDS, 1},
    {"[player]|otherwise: attack|[monster x]|hp = 1|[map]|#@x#x#", "hp > 5", UNTIL_ACTOR_GONE, 1},
    {"goal = none|[map]|#@.#", "hit", UNTIL_TOO_LONG, UNTIL_MOST_TURNS},
    {X "when turn = 1: swap with player|when turn = 2: push player by e|when turn = 3: spawn h "
       "beside, vanish|"
       "[monster h]|otherwise: harm player by 1|[map]|@..x.",
     "hit", UNTIL_HIT, 4},
    {X "when turn = 3: set hp = 5|[map]|@.x", "change", UNTIL_RULE_CHANGED, 3},
    {X "[player]|when turn = 2: morph nearest(x) into y|otherwise: wait|[monster y]|[map]|@.x",
     "change", UNTIL_RULE_CHANGED, 2},
    {X "var n = 0|let twice = 2 * n|otherwise: set n = n + 1|[map]|@.x",
     "twice > 5 and player.x < here.x", UNTIL_CONDITION_HOLDS, 3},
    {X "when turn = 2: vanish|[map]|@.x", "count(x) > 0", UNTIL_ACTOR_GONE, 2},
};

TEST_EACH(it_stops_on_the_turn_when_the_thing_happens, STOPS) {
    Play *play = start_play(row.map);
    Until *until = start_until(play, row.text);
    ck_assert_int_eq(until_run(until, play, NULL), row.stop);
    ck_assert_uint_eq(until->turns.spent, row.turns);
    ck_assert_uint_eq(play->timeline->world->turn, row.turns);
}

TEST_EACH(it_stops_on_the_same_turn_when_it_is_paused_after_every_one, STOPS) {
    Play *play = start_play(row.map);
    Until *until = start_until(play, row.text);
    uint64_t calls = 1;
    while (until_run(until, play, &(Work){.is_stopped = true}) == UNTIL_PAUSED)
        calls++;
    ck_assert_uint_eq(calls, row.turns);
}

TEST(it_goes_no_further_than_a_replay_or_a_cap) {
    Play *play = start_play_after(HUNTER, "wait wait", PLAY_MODE_REPLAY);
    ck_assert_int_eq(play_go_to(play, 0), PLAY_OK);
    Until *until = start_until(play, "death");
    ck_assert_int_eq(until_run(until, play, NULL), UNTIL_CANNOT_ADVANCE);
    ck_assert_int_eq(until->refusal, PLAY_AT_REPLAY_END);
    ck_assert_uint_eq(until->turns.spent, 2);

    play = start_play(HUNTER);
    play->caps.entries = 3;
    until = start_until(play, "death");
    ck_assert_int_eq(until_run(until, play, NULL), UNTIL_CANNOT_ADVANCE);
    ck_assert_int_eq(until->refusal, PLAY_HISTORY_CAP);
}

TEST(a_bad_condition_is_an_error_and_starts_nothing) {
    Until until = {0};
    Report report = {0};
    ck_assert(!until_start(&until, start_play(HUNTER), "adjacnet", &report));
    assert_contains(report_first_error(&report)->fix, "adjacent");
    ck_assert(!until_is_waiting(&until));
}
