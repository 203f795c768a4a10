/* What `run` and `replay` print about vars, abilities, triggers and limits. */
#include "support/shell.h"

#define JELLY                                                                                      \
    "goal = none|[player]|abilities = zap|"                                                        \
    "[ability zap]|cooldown = 2|charges = 3|otherwise: harm first(aim, 9) by 10|"                  \
    "[monster J]|var aim = (-1, 0)|var age = 0|otherwise: set age = age + 1|"                      \
    "when here = home and heading != aim: step aim|"                                               \
    "on hurt: spawn J at (6, 0) with age = 50|on hit: set age = 0|[map]|#@$~.J.#|"
#define ECHO                                                                                       \
    "[monster x]|mode = a|when turn = 2: become b|on become a: become b|on become b: become a|"    \
    "[map]|#@.x#|"

static void write_map(const char *map) {
    test_write("t.map", test_replace(map, "|", "\n"));
}

/* With ' for ". */
static const char *run(const char *map, const char *options) {
    write_map(map);
    return shell_ok("owlbeast run t.map %s | tr '\"' \"'\"", options);
}

TEST(turn_0_gives_all_that_a_port_needs) {
    const char *turn = run(JELLY, "--turns 0 --format jsonl --seed 18446744073709551615");
    assert_contains(turn, "'seed':18446744073709551615,'seed_text':'18446744073709551615',"
                          "'moves':8,'corners':'block','order':'id','grid':['#.$~...#'],");
    assert_contains(turn, "'heading':[0,0],'home':[5,0],'vars':{'aim':[-1,0],'age':0}}");
    assert_contains(turn, "'hp':100,'abilities':{'zap':{'ready':true,'cooldown':0,'charges':3}}}");
    assert_lacks(turn, "'command'");
}

TEST(later_turns_give_the_command_and_the_new_state) {
    const char *turn = run(JELLY, "--turns 1 --commands zap:e --format jsonl | tail -n 1");
    assert_contains(turn, "'command':'zap:e'");
    assert_contains(turn, "{'zap':{'ready':false,'cooldown':2,'charges':2}}");
    assert_contains(turn, "'hp':90,'heading':[-1,0],'home':[5,0],'vars':{'aim':[-1,0],'age':1}}");
    assert_contains(turn, "'home':[6,0],'vars':{'aim':[-1,0],'age':50}}");
    assert_lacks(turn, "'grid'");
}

TEST(why_tells_of_abilities_and_of_what_set_off_a_trigger) {
    const char *json = run(JELLY, "--turns 2 --commands zap:e,zap:e --format jsonl --why");
    assert_contains(json, "'ability':{'name':'zap','used':true,'tests':['");
    assert_contains(json, "'ability':{'name':'zap','used':false,");
    assert_contains(json, "'trigger':'hurt','other':0,'cause':'monster #1 was hurt by player #0',"
                          "'rules':[{'line':13,'rule':'on hurt: spawn J at (6, 0) with age = 50'");
    const char *text = run(JELLY, "--turns 1 --commands zap:e --why");
    assert_contains(text, "90/100 HP, on hurt:\n");
    assert_contains(text, "by player #0");
}

TEST(a_limit_is_told_in_every_format) {
    const char *json = run(ECHO, "--turns 3 --format jsonl");
    ck_assert_uint_eq(test_count(json, "'limits'"), 1);
    assert_contains(strstr(json, "'turn':2"), "'limits':['triggers']");
    const char *line = "limit: too many triggers in 1 turn, first in turn 2\n";
    assert_contains(run(ECHO, "--turns 3 --format summary"), line);
    ck_assert_uint_gt(test_count(run(ECHO, "--turns 3"), "triggers"), 1);
    assert_contains(shell_ok("owlbeast trial t.map --runs 2 --turns 3"), "In 2 runs the rules");
    assert_contains(shell_ok("owlbeast trial t.map --runs 2 --turns 3 --format json"),
                    "\"overflowed\":2");
}

static const char *const FORMS[] = {"--format jsonl", "--format jsonl --why", "--format text",
                                    "--why", "--format summary"};

TEST_EACH(replay_prints_what_run_printed, FORMS) {
    write_map(test_replace(JELLY, "$~", ".."));
    const char *ran = shell_ok("owlbeast run t.map --commands 'zap:e e e e e' --turns 7 "
                               "--record t.replay %s | sed 's/\"line\":[0-9]*,//g'",
                               row);
    assert_contains(ran, "J");
    const char *lines = "sed 's/\"line\":[0-9]*,//g; s/\"file\":\"[^\"]*\",//g; s/Line [0-9]*//g'";
    test_write("ran", ran);
    ck_assert_str_eq(shell_ok("owlbeast replay t.replay %s | %s", row, lines),
                     shell_ok("%s ran", lines));
}
