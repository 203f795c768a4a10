/* A new turn is decided once, looks the same as one that is decided again, and can be stopped. */
#include "explain/explain.h"
#include "play/start_play.h"
#include "support/random_rules.h"
#include "timeline/replay.h"

static void add_line(void *context, WhyRole role, const char *line) {
    buffer_printf(context, "%d %s\n", (int)role, line);
}

/* All that the why panel would say of the selected actor. */
static const char *why_of(const Play *play) {
    const DecisionCache *decisions = &play->decisions;
    Buffer *out = test_buffer();
    buffer_printf(out, "tense %d\n", (int)decisions->tense);
    for (size_t i = 0; i < decisions->story.count; i++)
        assert_quietly(explain_decision(&decisions->story.parts[i], add_line, out));
    return buffer_text(out);
}

static const char *activities_of(const Play *play) {
    Buffer *out = test_buffer();
    for (ActorId id = 0; id < play_world(play)->actor_count; id++)
        buffer_printf(out, "%d/%u ", (int)decision_cache_activity(&play->decisions, id),
                      (unsigned)stuck_cycle(&play->decisions.stuck, id));
    return buffer_text(out);
}

TEST_BOTH(a_turn_that_was_watched_looks_like_one_that_is_decided_again, has_open_rules) {
    size_t compared = 0;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        Play *live = start_play(has_open_rules ? random_rules_map(seed) : sim_random_map(seed));
        const ActorId id = (ActorId)(seed % live->timeline->world->actor_count);
        ck_assert_int_eq(play_select(live, id), PLAY_OK);
        for (int turn = 0; turn < 4; turn++)
            compared += play_command(live, COMMAND_AUTO) == PLAY_OK;
        Play again;
        Report report = {0};
        Timeline *saved = replay_read(
            &(Source){.name = "saved", .text = span_of(sim_save(live->timeline))}, &report);
        ck_assert(timeline_seek(saved, 0));
        ck_assert_int_eq(play_start(&again, saved, PLAY_MODE_NORMAL, false), PLAY_OK);
        ck_assert_int_eq(play_select(&again, id), PLAY_OK);
        while (timeline_has_future(saved))
            ck_assert_int_eq(play_forward(&again), PLAY_OK);
        ck_assert_str_eq(activities_of(live), activities_of(&again));
        ck_assert_str_eq(why_of(live), why_of(&again));
        play_free(&again);
    }
    ck_assert_uint_gt(compared, 80);
}

#define WOLVES                                                                                     \
    "goal = none|[map]|@...................|....#####....###....|....................|"            \
    "...###....#####.....|w.w.w.w.w.w.w.w.w.w."

static uint64_t work_of_turn(Play *play, bool with_panels) {
    Work work = {0};
    fields_set_work(play->timeline->fields, &work);
    if (with_panels)
        ck_assert_int_eq(play_command(play, COMMAND_WAIT), PLAY_OK);
    else
        ck_assert(timeline_play(play->timeline, COMMAND_WAIT, (Observer){0}));
    fields_set_work(play->timeline->fields, NULL);
    return work.units;
}

TEST(the_panels_do_not_decide_a_new_turn_again) {
    const uint64_t bare = work_of_turn(start_play(WOLVES), false);
    ck_assert_uint_lt(work_of_turn(start_play(WOLVES), true), bare + bare / 4);
}

TEST(selecting_another_actor_decides_only_its_move_again) {
    Play *play = start_play(WOLVES);
    const uint64_t whole_turn = work_of_turn(play, true);
    Work work = {0};
    fields_set_work(play->timeline->fields, &work);
    ck_assert_int_eq(play_select(play, 7), PLAY_OK);
    ck_assert_int_eq(play->decisions.tense, TENSE_PAST);
    ck_assert_uint_lt(work.units, whole_turn / 3);
}

static bool refuse(void *context, const WorkProgress *progress) {
    (void)context;
    (void)progress;
    return false;
}

/* A Work that stops after that many more units. */
static Work work_with_room(uint64_t units) {
    return (Work){.poll = refuse, .units = WORK_PER_POLL - units};
}

TEST(a_turn_that_is_stopped_anywhere_leaves_the_game_as_it_was) {
    Play *whole = start_play_after(WOLVES, "wait", PLAY_MODE_NORMAL);
    const char *state_before = sim_state(whole->timeline->world);
    const char *why_before = why_of(whole);
    const uint64_t needed = work_of_turn(whole, true);
    for (uint64_t room = 1; room < needed && room < WORK_PER_POLL; room += needed / 10) {
        Play *play = start_play_after(WOLVES, "wait", PLAY_MODE_NORMAL);
        Work work = work_with_room(room);
        fields_set_work(play->timeline->fields, &work);
        ck_assert_int_eq(play_command(play, COMMAND_WAIT), PLAY_STOPPED);
        fields_set_work(play->timeline->fields, NULL);
        ck_assert_int_eq(play_refresh(play), PLAY_OK);
        ck_assert_str_eq(sim_state(play->timeline->world), state_before);
        ck_assert_str_eq(why_of(play), why_before);
        ck_assert_int_eq(play_command(play, COMMAND_WAIT), PLAY_OK);
        ck_assert_str_eq(sim_save(play->timeline), sim_save(whole->timeline));
    }
}

TEST(a_rewind_whose_panels_are_stopped_still_arrives_and_is_explained_afterwards) {
    Play *play = start_play_after(WOLVES, "wait wait wait", PLAY_MODE_NORMAL);
    Work work = work_with_room(1);
    fields_set_work(play->timeline->fields, &work);
    ck_assert_int_eq(play_back(play), PLAY_OK);
    ck_assert(work.is_stopped);
    fields_set_work(play->timeline->fields, NULL);
    Play *expected = start_play_after(WOLVES, "wait wait", PLAY_MODE_NORMAL);
    ck_assert_int_eq(play_select(play, expected->selected), PLAY_OK);
    ck_assert_str_eq(sim_state(play->timeline->world), sim_state(expected->timeline->world));
    ck_assert_str_eq(why_of(play), why_of(expected));
}
