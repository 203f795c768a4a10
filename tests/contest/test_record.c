/* The copy of a contest's game that onlookers get. */
#include "contest/record.h"
#include "load/format/shipped.h"
#include "support/test.h"
#include "timeline/redecide.h"
#include "timeline/replay.h"

/* Every word of it that could be given away has "zq" in it, or is 4321. */
#define SECRET                                                                                     \
    "; zqcomment\nname = zqname\nmode = zqcalm\nparam zqparam = 4321\nvar zqvar = 4321\n"          \
    "let zqlet = zqvar + 1\nwhen hurt: become zqangry\notherwise: set zqvar = zqlet\n"             \
    "when chance 20%: chase scent\nwhen chance 20%: chase ahead 2\n"

static Contest *open_contest(Span map) {
    Contest *contest = test_alloc(sizeof *contest);
    Report report = {0};
    const ContestSetup setup = {.map = {.name = "t.map", .text = map}, .seed = 1, .turns = 200};
    ck_assert_msg(contest_open(contest, setup, &report), "%s", report.problems[0].message);
    return contest;
}

static Source answer_of(const char *text) {
    return (Source){.name = "answer", .text = span_of(text)};
}

static Source shipped_after(const char *first_lines, const char *name) {
    const Span text = shipped_find_on(SHIPPED_ANSWERS, name)->text;
    return answer_of(test_format("%s%.*s", first_lines, (int)text.length, text.start));
}

static Timeline *record(const Contest *contest, const RecordRequest *request, GameResult *result) {
    Report report = {0};
    ck_assert_msg(contest_admit(contest, request->answers, &report), "%s",
                  report.problems[0].message);
    Timeline *timeline = contest_record(contest, request, NULL, result);
    ck_assert_ptr_nonnull(timeline);
    return timeline;
}

static const char *replay_text(const Timeline *timeline) {
    Buffer *text = test_buffer();
    const History *history = timeline->history;
    replay_write_start(history_scenario(history), history_start_hash(history), text);
    for (size_t i = 0; i < history_length(history); i++)
        replay_write_entry(history, i, text);
    return buffer_text(text);
}

static void assert_same_play(Timeline *whole, Timeline *copy) {
    ck_assert_uint_eq(history_length(whole->history), history_length(copy->history));
    for (size_t moment = 0; moment <= history_length(whole->history); moment++) {
        ck_assert(timeline_seek(whole, moment) && timeline_seek(copy, moment));
        ck_assert_uint_eq(whole->world->actor_count, copy->world->actor_count);
        for (ActorId id = 0; id < whole->world->actor_count; id++) {
            const Kind *real = world_kind_of(whole->world, id);
            const Kind *shown = world_kind_of(copy->world, id);
            ck_assert(pos_equals(whole->world->actors[id].pos, copy->world->actors[id].pos));
            ck_assert_int_eq(whole->world->actors[id].hp, copy->world->actors[id].hp);
            for (int32_t i = 0; i < real->ability_count; i++)
                ck_assert(pos_equals(world_slot(whole->world, id, kind_ability_slot(real, i)),
                                     world_slot(copy->world, id, kind_ability_slot(shown, i))));
        }
    }
}

static void assert_mind_is_blank(Timeline *copy, KindId seat) {
    ck_assert(record_hides(copy->world->rules->kinds[seat]));
    ck_assert_int_eq(copy->world->rules->kinds[seat]->var_count, 0);
    for (size_t moment = 0; moment <= history_length(copy->history); moment++) {
        ck_assert(timeline_seek(copy, moment));
        ck_assert_uint_eq(copy->world->mark_count, 0);
        for (ActorId id = 0; id < copy->world->actor_count; id++)
            for (Memory i = 0; copy->world->actors[id].kind == seat && i < MEMORY_COUNT; i++)
                ck_assert_uint_eq(copy->world->actors[id].memory[i], 0);
    }
}

/* The why panel explains a move only if deciding it again gives what is on record. */
static void assert_explains(Timeline *copy, KindId seat) {
    ck_assert(timeline_seek(copy, 0));
    for (size_t i = 0; i < history_length(copy->history); i++) {
        Redecision turn = redecide_begin(copy->history, i, copy->world, copy->fields);
        for (ActorId id; (id = redecide_peek(&turn)) != NO_ACTOR;) {
            Decision decision;
            const bool is_own = copy->world->actors[id].kind == seat;
            ck_assert(redecide_actor(&turn, &decision) || !is_own);
        }
        redecide_finish(&turn, (Observer){0});
    }
}

TEST_SEEDS(a_private_answer_plays_the_same_game_and_leaves_nothing_of_itself, 6) {
    Contest *contest = open_contest(shipped_find("duel")->text);
    const KindId *seats = contest->map->rules->seats.kinds;
    RecordRequest request = {
        {shipped_after(SECRET, "duel-slinger"), shipped_after("", "duel-medic")},
        .run = (uint32_t)seed};
    GameResult results[2];
    Timeline *whole = record(contest, &request, &results[0]);
    request.is_private[0] = true;
    Timeline *copy = record(contest, &request, &results[1]);
    ck_assert_int_eq(results[0], results[1]);
    ck_assert_uint_eq(copy->world->scenario->seed, 1 + seed);
    assert_contains(replay_text(whole), "zqangry");
    assert_contains(replay_text(whole), "chance 20%");
    assert_contains(replay_text(whole), " 4322,");
    const char *text = replay_text(copy);
    assert_lacks(text, "zq");
    assert_lacks(text, " 4322,");
    assert_lacks(text, "chance 20%");
    assert_same_play(whole, copy);
    assert_mind_is_blank(copy, seats[0]);
    assert_explains(copy, seats[1]);
    timeline_free(whole);
    timeline_free(copy);
    contest_close(contest);
}

TEST(the_games_are_those_that_were_scored) {
    Contest *contest = open_contest(shipped_find("duel")->text);
    RecordRequest request = {{shipped_after("when chance 30%: wander\n", "duel-rusher"),
                              shipped_after("when chance 30%: wander\n", "duel-rusher")},
                             .is_private = {true, true}};
    Fields *fields = fields_new(&contest->map->grid);
    Pairing pairing;
    uint32_t counts[GAME_RESULT_COUNT] = {0};
    ck_assert_int_eq(contest_play(contest, request.answers, fields, &pairing, &(Report){0}),
                     CONTEST_DONE);
    for (; request.run < contest->setup.runs; request.run++) {
        GameResult result;
        Timeline *copy = record(contest, &request, &result);
        counts[result]++;
        ck_assert(result == SEATS_DREW || world_is_alive(copy->world, (ActorId)result));
        ck_assert(result == SEATS_DREW || !world_is_alive(copy->world, 1 - (ActorId)result));
        timeline_free(copy);
    }
    ck_assert(counts[FIRST_SEAT_WON] > 0 && counts[SECOND_SEAT_WON] > 0);
    ck_assert_mem_eq(counts, pairing.counts, sizeof counts);
    fields_free(fields);
    contest_close(contest);
}

TEST(a_section_is_played_with_its_set_up_and_the_keys_that_the_map_allows) {
    Contest *contest = open_contest(
        span_of("entry = g\nallow = hp, travel\n[monster g]\n[monster k]\nlike = g\n"
                "[map]\n#@..~~..g#k#\n[expect]\nat turn 1: g waited\n"
                "[expect]\nset player.hp = 777\ncommands = e\nturns = 9\nby turn 9: g attacked\n"));
    RecordRequest request = {
        {answer_of("hp = 55\ntravel = fly\n" SECRET "otherwise: chase path\n")}, .section = 1};
    Timeline *whole = record(contest, &request, NULL);
    request.is_private[0] = true;
    Timeline *copy = record(contest, &request, NULL);
    ck_assert_uint_eq(copy->world->turn, 9);
    ck_assert_int_eq(copy->world->actors[0].pos.x, 2);
    assert_lacks(replay_text(copy), "zq");
    assert_contains(replay_text(copy), "hp = 777");
    assert_same_play(whole, copy);
    timeline_free(whole);
    timeline_free(copy);
    contest_close(contest);
}
