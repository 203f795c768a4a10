/* A descent that a program plays. */
#include "support/shell.h"
#include "support/sim.h"

#include "descent/descent.h"
#include "descent/stair.h"

enum { MOST_SEEDS = 200, MOST_STEPS = 60 };

typedef struct {
    uint64_t seed;
    const char *commands;
    Stair stair;
} Walk;

static bool walks_out(Walk *walk) {
    Timeline *sim = sim_keep(
        timeline_new(descent_floor(walk->seed, (Floor){.depth = 1}, DESCENT_HP, &(Report){0})));
    Buffer *commands = test_buffer();
    while (sim->world->status == STATUS_RUNNING && sim->world->turn < MOST_STEPS) {
        buffer_add(commands, "e ");
        sim_play(sim, "e");
    }
    if (!descent_goes_on(sim->world))
        return false;
    walk->commands = buffer_text(commands);
    stair_describe(sim->world, &walk->stair);
    return walk->stair.offers[0].upgrade.price > walk->stair.gems;
}

/* A first floor that is won by walking east, with too few gems for the first offer. */
static Walk find_walk(void) {
    Walk walk = {.seed = 1};
    while (!walks_out(&walk))
        ck_assert_uint_lt(++walk.seed, MOST_SEEDS);
    return walk;
}

static Result play(const Walk *walk, const char *then, const char *after) {
    return shell("echo %s %s | tr ' ' '\\n' | owlbeast descent %llu --commands - %s",
                 walk->commands, then, (unsigned long long)walk->seed, after);
}

static const char *last_line(const char *text) {
    const char *line = text + strlen(text) - 1;
    while (line > text && line[-1] != '\n')
        line--;
    return line;
}

TEST(the_stair_gives_its_offers_and_takes_a_choice) {
    const Walk walk = find_walk();
    const char *out = play(&walk, "", "--format jsonl").out;
    ck_assert_uint_eq(test_count(out, "\n"), 1 + test_count(walk.commands, "e"));
    ck_assert_uint_eq(test_count(out, "{\"floor\":1,"), test_count(out, "\n"));
    assert_contains(last_line(out), "\"status\":\"stair\"");
    ck_assert_uint_eq(test_count(out, "\"affordable\""), STAIR_MAX_OFFERS);
    assert_contains(last_line(out),
                    test_format("\"command\":\"take:%s\"", walk.stair.offers[2].upgrade.id));
    static const char *const nothing[] = {"take:none", "take:0", "wait"};
    for (size_t i = 0; i < COUNT_OF(nothing); i++) {
        const char *line = last_line(play(&walk, nothing[i], "--format jsonl").out);
        assert_contains(line, "{\"floor\":2,\"turn\":0,");
        assert_contains(line, "\"command\":\"take:none\"");
        assert_contains(line, "[ability shove]");
    }
}

TEST(a_bad_choice_is_an_error_that_names_its_line) {
    const Walk walk = find_walk();
    const char *id = walk.stair.offers[0].upgrade.id;
    const char *const mistakes[][2] = {{"e", test_format("the commands here are take:%s ", id)},
                                       {"take:owl", "expected one of this stair's offers"},
                                       {"take:4", "3"},
                                       {"take:1", test_format("%s costs ", id)},
                                       {test_format("take:%s", id), "gems, and you have"}};
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        const Result result = play(&walk, mistakes[i][0], "--format jsonl");
        ck_assert_int_eq(result.status, 1);
        assert_contains(result.err,
                        test_format("<stdin>:%zu:", test_count(walk.commands, "e") + 1));
        assert_contains(result.err, mistakes[i][1]);
    }
    assert_contains(shell("owlbeast descent 1 --commands take:none").err, "unknown command");
    ck_assert_int_eq(shell("owlbeast descent 1 --format jsonl").status, 2);
}

TEST(the_last_line_has_the_summary_and_nothing_is_stored) {
    const char *out = shell_ok("yes wait | owlbeast descent 1 --commands - --format jsonl");
    ck_assert_uint_eq(test_count(out, "\"summary\""), 1);
    assert_contains(last_line(out), "\"status\":\"lost\"");
    assert_contains(last_line(out), "\"summary\":{\"floors\":0,");
    assert_contains(last_line(out), "\"hp_lost\":{\"");
    assert_contains(shell_ok("yes wait | owlbeast descent 1 --commands - --format summary"),
                    "killed you on floor 1 of 10.");
    ck_assert_str_eq(shell_ok("find . -mindepth 1 -type d"), "");
}

TEST(each_line_is_flushed_before_a_command_is_read) {
    const char *out = shell_ok("mkfifo in && owlbeast descent 1 --commands - --format jsonl <in | "
                               "{ exec 3>in; read -r a; echo wait >&3; read -r b; echo $b; }");
    assert_contains(out, "{\"floor\":1,\"turn\":1,");
}

TEST(forecasts_include_the_abilities) {
    const char *out = shell_ok("owlbeast descent 1 --commands '' --format jsonl --forecast");
    assert_contains(out, "\"wait\":{\"least\":");
    assert_contains(out, ",\"decoy:");
}

/* The lines give the whole floor, which is fair only while the screen does too. */
TEST_RANGE(no_floor_hides_anything_in_fog, row, DESCENT_FLOORS) {
    Scenario *floor =
        descent_floor(1, (Floor){.depth = (uint32_t)row + 1}, DESCENT_HP, &(Report){0});
    ck_assert(!sim_keep(timeline_new(floor))->world->rules->fog);
}
