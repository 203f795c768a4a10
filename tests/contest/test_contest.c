/* Marking and pairings, from text and with no files; and the shipped exercises and arenas. */
#include "analysis/cost.h"
#include "analysis/lint.h"
#include "contest/mark.h"
#include "contest/pairing.h"
#include "load/format/shipped.h"
#include "support/sim.h"

#include <stdlib.h>

#define ARENA "entry = a, b|[monster a]|team = red|[monster b]|[map]|#a....b#"

typedef struct {
    Contest contest;
    Fields *fields;
    Marks marks;
    Report report;
} Opened;

static void release(void *thing) {
    Opened *opened = thing;
    marks_free(&opened->marks);
    fields_free(opened->fields);
    contest_close(&opened->contest);
    free(opened);
}

static Source text_of(const char *lines) {
    return (Source){.name = "text",
                    .text = span_of(test_replace(test_format("%s|", lines), "|", "\n"))};
}

static Opened *open_contest(Source map, uint32_t runs) {
    Opened *opened = test_keep(calloc(1, sizeof *opened), release);
    const ContestSetup setup = {.map = map, .seed = 1, .runs = runs, .turns = 200};
    if (!contest_open(&opened->contest, setup, &opened->report))
        ck_abort_msg("%s", sim_problem(&opened->report.problems[0]));
    opened->fields = fields_new(&opened->contest.map->grid);
    return opened;
}

static ContestEnd mark(Opened *opened, const char *lines) {
    const Source answer = text_of(lines);
    marks_free(&opened->marks);
    return contest_mark(&opened->contest, &answer, opened->fields, &opened->marks, &opened->report);
}

static Pairing play(Opened *opened, Source first, Source second) {
    Pairing pairing;
    ck_assert_int_eq(contest_play(&opened->contest, (Source[]){first, second}, opened->fields,
                                  &pairing, &opened->report),
                     CONTEST_DONE);
    return pairing;
}

/* Its counts, as "first:second:drawn". */
static const char *score(const char *map, const char *first, const char *second) {
    const Pairing pairing = play(open_contest(text_of(map), 3), text_of(first), text_of(second));
    return test_format("%u:%u:%u", pairing.counts[0], pairing.counts[1], pairing.counts[2]);
}

#define LAB_3_MODES                                                                                \
    "mode = watching|when mode = chasing and home-distance >= 7: become returning|"                \
    "when mode = returning and here = home: become watching|"                                      \
    "when mode = watching and distance <= 4: become chasing|when mode = chasing: chase path|"

/* The first two of each exercise are right, and the rest are the usual mistakes. */
static const struct {
    const char *map, *answer;
    uint64_t points;
} EXERCISES[] = {
    {"lab-1-chase", "otherwise: chase path", 10},
    {"lab-1-chase", "when adjacent: attack|otherwise: walk to target", 10},
    {"lab-1-chase", "otherwise: step least route(next, target)", 9},
    {"lab-1-chase", "otherwise: chase direct", 6},
    {"lab-1-chase", "otherwise: chase literal", 4},
    {"lab-1-chase", "otherwise: wait", 0},
    {"lab-2-coward",
     "when hp <= 30%: become fleeing|when hp >= 80%: become normal|"
     "when mode = fleeing: evade safety|otherwise: chase path",
     10},
    {"lab-2-coward",
     "var afraid = 0|when hp <= 30: set afraid = 1|when hp > 79: set afraid = 0|"
     "when afraid = 1: step most route(next, target) where free(next) or stay|otherwise: chase "
     "direct",
     10},
    {"lab-2-coward",
     "when hp <= 30%: become off|when mode = off: evade safety|otherwise: chase path", 9},
    {"lab-2-coward", "when hp <= 30%: evade safety|otherwise: chase path", 6},
    {"lab-2-coward", "when hp < 80%: evade safety|otherwise: chase path", 6},
    {"lab-2-coward", "otherwise: chase path", 4},
    {"lab-3-guard", LAB_3_MODES "otherwise: guard", 10},
    {"lab-3-guard",
     "var state = 0|when state = 1 and distance(here, home) > 6: set state = 2|"
     "when state = 2 and home-distance = 0: set state = 0|when state = 0 and distance < 5: set "
     "state = 1|"
     "when state = 1: step least distance2(next, target)|when state = 2: walk to home",
     10},
    {"lab-3-guard",
     "when distance <= 4: become on|when home-distance >= 7: become normal|"
     "when mode = on: chase path|otherwise: guard",
     6},
    {"lab-3-guard", LAB_3_MODES "otherwise: wait", 6},
    {"lab-3-guard", "when distance <= 4 and home-distance < 7: chase path|otherwise: guard", 4},
    {"lab-3-guard", "otherwise: chase path", 2},
};

TEST_EACH(a_right_answer_gets_full_marks_however_it_is_written_and_a_wrong_one_does_not,
          EXERCISES) {
    Opened *opened = open_contest(*shipped_find(row.map), 0);
    ck_assert_int_eq(mark(opened, row.answer), CONTEST_DONE);
    ck_assert_uint_eq(opened->contest.most_points, 10);
    ck_assert_uint_eq(opened->marks.points, row.points);
    ck_assert((opened->marks.met == opened->contest.claim_count) == (row.points == 10));
}

TEST_RANGE(a_shipped_contest_has_no_warning, index, shipped_count(SHIPPED_CONTESTS)) {
    Opened *opened = open_contest(SHIPPED_CONTESTS[index], 0);
    ck_assert(lint_scenario(opened->contest.map, &opened->report));
    ck_assert_uint_eq(opened->report.kept, 0);
    ck_assert(opened->contest.map->rules->brief[0]);
}

/* The better answer, then the worse. */
static const char *const DESIGNED[][3] = {
    {"duel", "duel-medic", "duel-slinger"},           {"duel", "duel-slinger", "duel-waiter"},
    {"duel", "duel-waiter", "duel-rusher"},           {"skirmish", "skirmish-wall", "skirmish-mob"},
    {"skirmish", "skirmish-hunters", "skirmish-mob"},
};

TEST_RANGE(a_shipped_answer_beats_a_simpler_one, index, COUNT_OF(DESIGNED)) {
    Opened *opened = open_contest(*shipped_find(DESIGNED[index][0]), 0);
    const Source better = *shipped_find_on(SHIPPED_ANSWERS, DESIGNED[index][1]);
    const Source worse = *shipped_find_on(SHIPPED_ANSWERS, DESIGNED[index][2]);
    const Pairing seatings[] = {play(opened, better, worse), play(opened, worse, better)};
    Standing standing = {0};
    standing_add(&standing, &seatings[0], 0);
    standing_add(&standing, &seatings[1], 1);
    ck_assert_uint_eq(standing.won + standing.lost + standing.drawn, 20);
    ck_assert_uint_gt(standing.won, standing.lost);
}

TEST(points_are_all_or_nothing_and_otherwise_a_claim_is_worth_one) {
    const char *claims = "always: running|by turn 1: g attacked|";
    Opened *opened = open_contest(
        text_of(test_format("entry = g|[monster g]|[map]|#@.g#|[expect]|points = 5|%s[expect]|%s",
                            claims, claims)),
        0);
    ck_assert_int_eq(mark(opened, "otherwise: wait"), CONTEST_DONE);
    ck_assert(opened->marks.met == 2 && opened->contest.claim_count == 4);
    ck_assert(opened->marks.points == 1 && opened->contest.most_points == 7);
}

TEST(runs_are_for_the_sections_that_state_no_seed) {
    Opened *opened =
        open_contest(text_of("entry = g|[monster g]|[map]|#@.g#|[expect]|at turn 1: g moved|"
                             "[expect]|seed = 4|at turn 1: g moved"),
                     7);
    ck_assert_int_eq(mark(opened, "otherwise: wait"), CONTEST_DONE);
    ck_assert_uint_eq(opened->marks.sections[0].claims[0].result.failures, 7);
    ck_assert_uint_eq(opened->marks.sections[1].claims[0].result.failures, 1);
}

TEST(the_last_team_standing_wins_and_the_turn_limit_is_a_draw) {
    ck_assert_str_eq(score(ARENA, "otherwise: chase path", "otherwise: wait"), "3:0:0");
    ck_assert_str_eq(score(ARENA, "otherwise: wait", "otherwise: chase path"), "0:3:0");
    ck_assert_str_eq(score(ARENA, "otherwise: wait", "otherwise: wait"), "0:0:3");
}

TEST(a_player_in_a_seat_wins_by_the_maps_goal) {
    const char *map = "entry = g, player|[monster g]|damage = 50|[map]|#>..@..g#";
    ck_assert_str_eq(score(map, "otherwise: chase path", "otherwise: seek exit"), "0:3:0");
    ck_assert_str_eq(score(map, "otherwise: chase path", "otherwise: wait"), "3:0:0");
}

/* Each let uses the one before twice, so a few short lines stand for thousands of searches. */
static const char *slow_answer(int doublings) {
    Buffer *text = test_buffer();
    buffer_add(text, "let v0 = route(here, target)|");
    for (int i = 1; i <= doublings; i++)
        buffer_printf(text, "let v%d = v%d + v%d|", i, i - 1, i - 1);
    buffer_printf(text, "otherwise: step least v%d", doublings);
    return buffer_text(text);
}

TEST(an_answer_whose_moves_cost_too_much_is_refused_with_the_figure) {
    Opened *opened = open_contest(text_of(ARENA), 1);
    const Source quick = text_of(slow_answer(5));
    const Source slow = text_of(slow_answer(6));
    ck_assert(contest_admit(&opened->contest, &quick, &opened->report));
    ck_assert(!contest_admit(&opened->contest, &slow, &opened->report));
    /* 64 routes of 52, 63 sums and 127 lets, for 9 cells; and a search each for target and step. */
    assert_contains(opened->report.problems[0].message,
                    test_format("could cost %d steps, and the limit here is %d",
                                9 * (64 * 52 + 63 + 127) + 2 * COST_OF_SEARCH,
                                COST_MOST_IN_MOVE + 2 * COST_MORE_FOR_EACH_ACTOR));
}

TEST(an_answer_that_breeds_or_triggers_without_end_forfeits) {
    const char *map = "allow = spawn, on|" ARENA;
    const char *looping = "mode = one|on become one: become two|on become two: become one|"
                          "otherwise: become two|otherwise: become one|otherwise: wait";
    ck_assert_str_eq(score(map, looping, "otherwise: wait"), "0:3:0");
    ck_assert_str_eq(score(map, "otherwise: wait", looping), "3:0:0");
    Opened *opened =
        open_contest(text_of("allow = spawn|entry = g|[monster g]|[map]|g........|........."
                             "|[expect]|always: running"),
                     0);
    ck_assert_int_eq(mark(opened, slow_answer(4)), CONTEST_DONE);
    ck_assert_int_eq(mark(opened, test_format("otherwise: spawn g beside|%s", slow_answer(4))),
                     CONTEST_REFUSED);
    assert_contains(opened->report.problems[0].message, "too slow: in section 1");
}

static bool say_stop(void *context, const WorkProgress *progress) {
    (void)context;
    (void)progress;
    return false;
}

TEST(a_stopped_pairing_has_no_games_and_blames_nobody) {
    Opened *opened = open_contest(text_of(ARENA), 1);
    const Source answers[] = {text_of("otherwise: wander"), text_of("otherwise: wander")};
    Work work = {.poll = say_stop};
    Pairing pairing;
    fields_set_work(opened->fields, &work);
    ck_assert_int_eq(
        contest_play(&opened->contest, answers, opened->fields, &pairing, &opened->report),
        CONTEST_STOPPED);
    ck_assert_uint_eq(pairing.counts[SEATS_DREW] + opened->report.errors, 0);
}

TEST(an_answer_for_two_seats_is_told_of_each_mistake_once) {
    Opened *arena = open_contest(text_of(ARENA), 1);
    const Source answer = text_of("hp = 9999|otherwise: wait");
    ck_assert(!contest_admit(&arena->contest, &answer, &arena->report));
    ck_assert_uint_eq(arena->report.errors, 1);
}
