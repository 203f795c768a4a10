/* `run --forecast`, from a shell. */
#include "support/shell.h"

static const char *run(const char *map, const char *options) {
    test_write("test.map", map);
    return shell_ok("owlbeast run test.map --forecast %s | tr '\"' \"'\"", options);
}

TEST(each_json_turn_has_the_nine_commands_for_the_turn_to_come) {
    const char *out = run("#.@.h#\n", "--format jsonl --turns 0");
    assert_contains(out, "'forecast':{'nw':{'least':0,'most':0},'n':{'least':0,'most':0},"
                         "'ne':{'least':0,'most':0},'w':{'least':0,'most':0},"
                         "'wait':{'least':0,'most':0},'e':{'least':10,'most':10},"
                         "'sw':{'least':0,'most':0},'s':{'least':0,'most':0},"
                         "'se':{'least':0,'most':0}}");
    assert_lacks(out, "'wait':{'least':10");
    assert_contains(run("#.@.h#\n", "--format jsonl --turns 1"), "'wait':{'least':10,'most':10}");
}

TEST_SEEDS(the_odds_are_given_and_never_the_roll, 4) {
    assert_contains(run("[player]\nhp = 15\n[map]\n@.\n.o\n",
                        test_format("--format jsonl --turns 0 --seed %d", (int)seed)),
                    "'wait':{'least':0,'most':15,'death':'possible','odds':0.666667,"
                    "'death_odds':0.666667}");
}

TEST(text_has_a_line_for_the_forecast) {
    assert_contains(run("[player]\nhp = 5\n[map]\n#.@.h#\n", "--turns 0"),
                    "Forecast: nw 0, n 0, ne 0, w 0, wait 0, e 5 (death), sw 0, s 0, se 0\n");
}

TEST(a_map_with_no_player_has_nothing_to_lose) {
    assert_contains(run("#h..s#\n", "--format jsonl --turns 1"), "'e':{'least':0,'most':0}");
}
