/* `run` and `replay`, from a shell. */
#include "support/shell.h"

#define CORRIDOR "#@....h#\n"

static const char *run(const char *map, const char *options) {
    test_write("test.map", map);
    return shell_ok("owlbeast run test.map %s", options);
}

/* The jsonl without its hashes, and with ' for ". It also leaves out the commands and turn 0's
 * account of the map, which test_trace.c checks. */
static const char *run_jsonl(const char *map, const char *options) {
    return run(map, test_format("--format jsonl %s | sed 's/\"hash\":\"[0-9a-f]\\{16\\}\",//; "
                                "s/\"command\":\"[a-z]*\",//; s/\"seed\":.*,\"actors/\"actors/' | "
                                "tr '\"' \"'\"",
                                options));
}

TEST(jsonl_has_an_object_a_turn_from_turn_0) {
    ck_assert_str_eq(
        run_jsonl("#@h#", "--commands e,e"),
        "{'turn':0,'status':'running','actors':[{'id':0,'glyph':'@','x':1,'y':0,'hp':100},"
        "{'id':1,'glyph':'h','x':2,'y':0,'hp':80}]}\n"
        "{'turn':1,'status':'running','actors':[{'id':0,'glyph':'@','x':1,'y':0,'hp':90},"
        "{'id':1,'glyph':'h','x':2,'y':0,'hp':40}]}\n"
        "{'turn':2,'status':'won','actors':[{'id':0,'glyph':'@','x':1,'y':0,'hp':90}]}\n");
}

TEST(text_draws_each_turn_and_summary_only_the_end) {
    const char *text = run(CORRIDOR, "--commands e --turns 2");
    assert_contains(text, "Turn 0  HP 100/100\n#@....h#\n\nTurn 1  HP 100/100\n#.@..h.#\n\n"
                          "Turn 2  HP 100/100\n#.@.h..#\n");
    const char *summary = run(CORRIDOR, "--commands e --turns 2 --format summary");
    assert_contains(summary, "seed: 1\ngoal: slay, 1 left\nstatus: running\nturns: 2\n");
    assert_contains(text, summary);
    assert_lacks(summary, "Turn");
}

TEST(a_game_stops_at_its_end_or_after_1000_turns) {
    assert_contains(run(CORRIDOR, "--format summary"), "status: lost\nturns: 14\n");
    assert_contains(run("#@.#", "--format summary"), "status: running\nturns: 1000\n");
}

TEST(the_autopilot_takes_over_when_the_list_runs_out) {
    const char *map = "[player]\notherwise: evade direct\n[map]\n#...@...#h\n";
    assert_contains(run(map, "--commands 'e, E' --turns 3"),
                    "#.....@.#h\n\nTurn 3  HP 100/100\n#....@..#h");
}

TEST(a_program_can_play_live_on_standard_input) {
    test_write("test.map", "#@..>#");
    /* Each command is sent only after the last turn's line has come. */
    const char *turns = shell_ok(
        "mkfifo in out; owlbeast run test.map --commands - --format jsonl <in >out & "
        "exec 3>in 4<out; for c in e e; do read -r line <&4; echo \"$line\"; echo $c >&3; done; "
        "exec 3>&-; cat <&4; wait $!");
    ck_assert_uint_eq(test_count(turns, "\n"), 3);
    assert_contains(turns, "\"x\":3");
}

TEST(the_seed_decides_the_game) {
    const char *map = "seed = 9\n[map]\n#@.......................o#\n";
    const char *by_map = run(map, "--turns 15 --format jsonl");
    ck_assert_str_eq(by_map, run(map, "--turns 15 --format jsonl --seed 9"));
    ck_assert_str_ne(by_map, run(map, "--turns 15 --format jsonl --seed 1"));
}

TEST(options_change_the_map_as_it_loads) {
    test_write("x.rules", "[monster x]\nhp = 7\notherwise: evade direct\n");
    const char *turns =
        run_jsonl("#@....o.#.#", "--turns 0 --rules x.rules --set o.hp=250 "
                                 "--place @=2,0 --place x=1,0 --place c=3,0 --spawn e=3");
    assert_contains(turns, "{'id':0,'glyph':'@','x':2,'y':0,'hp':100},"
                           "{'id':1,'glyph':'o','x':6,'y':0,'hp':250},"
                           "{'id':2,'glyph':'x','x':1,'y':0,'hp':7},{'id':3,'glyph':'c','x':3,");
    ck_assert_uint_eq(test_count(turns, "'glyph':'e'"), 3);
    assert_lacks(turns, "'x':9");
}

TEST(why_names_the_line_in_its_file_as_text_and_json) {
    const char *map = "[monster x]\nhp = 205\nwhen hp < 9: wait\nwhen hp > 200: chase path\n"
                      "[map]\n#@..x#\n";
    assert_contains(run(map, "--turns 1 --why"), "    when hp < 9: wait\n        hp 205 < 9: no\n"
                                                 "  > when hp > 200: chase path\n");
    assert_contains(run_jsonl(map, "--turns 1 --why"),
                    "{'id':1,'line':4,'file':'test.map','action':'chase path','step':'w','text':"
                    "'Line 3: hp 205 < 9: no; skipped. Line 4: hp 205 > 200: yes;");
}

TEST(users_text_stays_text_in_json) {
    assert_contains(run("[monster h]\nname = a \"b\" \\ é\n[map]\n#@h#",
                        "--commands e --turns 1 --why --format jsonl"),
                    "a \\\"b\\\" \\\\ é");
}

TEST(the_summary_flags_a_stuck_monster) {
    const char *map = ".......\n.......\n...@..c\n.......\n.......\n";
    assert_contains(run(map, "--turns 40 --format summary"), "stuck: c chaser #1");
    assert_lacks(run(CORRIDOR, "--format summary"), "stuck");
}

static const char *const OUTPUT_FORMATS[] = {"--format jsonl", "--format jsonl --why",
                                             "--format text"};

TEST_EACH(a_replay_prints_as_the_run_did, OUTPUT_FORMATS) {
    ck_assert_str_eq(shell_ok("owlbeast run classic --commands n,w --record r %s | cksum", row),
                     shell_ok("owlbeast run classic --commands n,w --record r >log && "
                              "owlbeast replay r %s | cksum",
                              row));
    assert_contains(shell_ok("owlbeast replay r --verify"), "turns verified");
}

TEST(a_replay_outlives_a_changed_rule_and_verify_names_the_first_difference) {
    const char *played = run("[monster o]\nhp = 280\nparam odds = 0/3\n[map]\n#o...@...h#\n",
                             "--turns 6 --format jsonl --record old");
    test_write("new", test_replace(test_read("old"), "hp > gate: rest", "hp < 290: rest"));
    ck_assert_str_eq(shell_ok("owlbeast replay new --format jsonl"), played);
    const Result result = shell("owlbeast replay new --verify");
    ck_assert_int_eq(result.status, 1);
    assert_contains(result.err, "turn 3 differs: actor 1 (o, owlbeast)");
}

static const char *const UNREADABLE_TEXTS[] = {CORRIDOR, "owlbeast replay 3\n",
                                               "owlbeast replay 1\nx\ny\n"};

TEST_EACH(recording_never_overwrites_what_it_cannot_read, UNREADABLE_TEXTS) {
    test_write("kept", row);
    const Result result = shell("owlbeast run classic --record kept");
    ck_assert_int_eq(result.status, 1);
    assert_contains(result.err, "left alone");
    ck_assert_str_eq(test_read("kept"), row);
}

TEST(a_closed_pipe_is_no_error_but_a_full_disk_is) {
    test_write("test.map", "#@.#");
    ck_assert_str_eq(shell("owlbeast run test.map --turns 1000000000 | head -n 1").err, "");
    const Result result = shell("ulimit -f 1; owlbeast run test.map >out");
    ck_assert_int_eq(result.status, 1);
    assert_contains(result.err, "cannot write the output");
}
