/* Help, errors and exit statuses; `check`, `convert` and `generate`. */
#include "support/shell.h"

#include "app/cli/subcommand.h"
#include "base/version.h"
#include "load/format/shipped.h"

static const struct {
    const char *arguments;
    int status;
    const char *error;
} REFUSALS[] = {
    {"rnu classic", 2, "unknown subcommand 'rnu'; did you mean 'run'?"},
    {"run", 2, "run needs MAP"},
    {"run classic gate", 2, "unexpected 'gate'"},
    {"run classic --trns 5", 2, "did you mean '--turns'?"},
    {"run classic --turns", 2, "--turns needs a value"},
    {"run classic --turns -1", 2, "--turns takes a whole number"},
    {"run classic --seed 18446744073709551616", 2, "--seed takes a whole number"},
    {"run classic --format xml", 2, "text, jsonl, summary or svg, not 'xml'"},
    {"run classic --from doom", 2, "--from takes one of"},
    {"run classic --set moves", 2, "--set takes KEY=VALUE"},
    {"run - --commands -", 2, "only one of"},
    {"check classic --turns 1", 2, "check does not take --turns"},
    {"generate forest", 2, "cave, rooms, maze"},
    {"generate cave --size 5000x9", 2, "--size takes WxH"},
    {"generate cave --size 2x2", 1, "9x7"},
    {"run clasic", 1, "did you mean 'classic.map'?"},
    {"run absent.map", 1, "absent.map: cannot read it: No such file"},
    {"run .", 1, "Is a directory"},
    {"run classic --rules absent", 1, "absent: cannot read it"},
    {"run classic --set o.gaet=1", 1, "did you mean 'gate'?"},
    {"run classic --place c=0,0", 1, "wall"},
    {"run classic --spawn c=9999", 1, "9999"},
    {"run classic --commands 'n up'", 1, "--commands:1:3: unknown command 'up'"},
    {"replay /dev/null --verify", 1, "not a replay"},
    {"run classic --format csv", 2, "text, jsonl, summary or svg, not 'csv'"},
    {"trial classic --format jsonl", 2, "text, csv or json, not 'jsonl'"},
    {"trial classic --runs 0", 2, "--runs takes a whole number from 1"},
    {"trial classic --jobs 0", 2, "--jobs takes a whole number from 1"},
    {"trial classic --vary moves", 2, "--vary takes KEY=A,B,C"},
    {"trial classic --heat --format csv", 2, "--heat needs --format text or json"},
    {"trial - --rules -", 2, "only one of"},
    {"trial classic --vary o.gaet=1,2", 1, "--vary:1:3: unknown key 'gaet'"},
    {"trial classic --vary o.hp=2,0 --set moves=4", 1, "--vary:1:6:"},
    {"trial classic --vary o.hp=2,3 --set moves=5", 1, "--set:1:7:"},
    {"trial classic --vary o.hp=1,,2", 1, "--vary:1:8: expected a value"},
    {"trial classic --vary o.hp=1..", 1, "--vary:1:9: expected a whole number"},
    {"trial classic --vary o.hp=1..9:0", 1, "--vary:1:11: the step must be"},
    {"trial classic --vary o.odds=1/3..1/2", 1, "the two ends of a range must be alike"},
    {"trial classic --vary o.hp=1..1000000000", 1, "at most 1000 variants"},
    {"trial classic --vary o.hp=1..99 --vary c.hp=1..99", 1, "this makes 9801 variants"},
    {"trial classic --vary moves=4 --vary moves=8", 1, "'moves' is varied twice"},
    {"trial classic --vary seed=1,2", 1, "every variant plays the same seeds"},
    {"trial classic --vary rules=none,absent", 1, "absent: cannot read it"},
    {"trial classic --vary rules=-", 1, "'-' is not an ordinary file"},
    {"trial classic --vary rules=none --rules a", 1, "--rules cannot be given too"},
    {"trial classic --seed 18446744073709551615 --runs 2", 1, "would pass the last seed"},
    {"pursuit classic --chasers 3", 2, "--chasers takes a whole number from 1 to 2"},
    {"pursuit classic --grade --chasers 2", 2, "--grade is for one chaser"},
    {"pursuit classic --grade --json", 2, "does not take --json"},
    {"pursuit classic --starts 5", 2, "are for --grade"},
    {"pursuit - -", 2, "can be read only once"},
    {"check - -", 2, "can be read only once"},
    {"check classic gate --rules -", 2, "can be read only once"},
    {"check lab-3-guard lab-3-guard --answer -", 2, "can be read only once"},
    {"contest duel - -", 2, "can be read only once"},
    {"contest - -", 2, "can be read only once"},
    {"convert - --rules -", 2, "can be read only once"},
    {"solve - --rules -", 2, "can be read only once"},
    {"play - --rules -", 2, "can be read only once"},
    {"play classic", 1, "use 'owlbeast run'"},
};

TEST_EACH(a_bad_command_gives_one_error_and_its_status, REFUSALS) {
    const Result result = shell("owlbeast %s", row.arguments);
    assert_contains(result.err, row.error);
    ck_assert_int_eq(result.status, row.status);
    ck_assert_str_eq(result.out, "");
    ck_assert_uint_eq(test_count(result.err, "\n") - test_count(result.err, "\n  "), 1);
}

TEST(one_map_can_take_its_rules_from_standard_input) {
    assert_contains(shell_ok("echo 'moves = 4' | owlbeast convert classic --rules -"),
                    "moves = 4\n");
}

TEST(pursuit_needs_a_cell_to_stand_on) {
    const Result result = shell("echo '###' | owlbeast pursuit -");
    ck_assert_int_eq(result.status, 1);
    assert_contains(result.err, "<stdin>");
    assert_contains(result.err, "no cell to stand on");
}

TEST(an_error_shows_its_line_a_caret_and_the_mend) {
    test_write("bad.map", "[monster x]\n; a wide space\nwhen　hp > 1: wnader\n[map]\n#@x#\n");
    const Result result = shell("owlbeast run bad.map");
    ck_assert_int_eq(result.status, 1);
    ck_assert_str_eq(result.err, "bad.map:3:14: unknown action 'wnader'\n"
                                 "  when　hp > 1: wnader\n"
                                 "                ^\n"
                                 "  did you mean 'wander'?\n");
}

TEST(every_subcommand_has_help_that_fits_and_names_its_options) {
    const char *general = shell_ok("owlbeast --help");
    for (const Subcommand *const *each = SUBCOMMANDS; *each; each++) {
        const char *help = shell_ok("owlbeast %s --help", (*each)->name);
        assert_contains(general, test_format("\n  %s ", (*each)->name));
        assert_contains(help, test_format("Usage: owlbeast %s ", (*each)->name));
        for (OptionId id = 0; id < OPTION_COUNT; id++)
            if ((*each)->options & OPTION_BIT(id))
                assert_contains(help, test_format("\n  %s ", OPTIONS[id].name));
        for (Span rest = span_of(test_format("%s%s", general, help)); rest.length > 0;) {
            const Span line = span_cut(&rest, '\n');
            ck_assert_msg(line.length <= 80, "too long: %.*s", (int)line.length, line.start);
        }
    }
    ck_assert_str_eq(shell_ok("owlbeast --version"), "owlbeast " OWLBEAST_VERSION "\n");
}

TEST(the_help_groups_the_subcommands_with_the_everyday_ones_first) {
    ck_assert_str_eq(
        shell_ok("owlbeast --help | awk '/:$/ { heading = $0; getline; print heading, $1 }'"),
        "Play: menu\nUnderstand a monster: step\nBuild a monster or a map: edit\n"
        "Run a server: host-config\n");
}

TEST(show_lists_every_shipped_map) {
    const char *list = shell_ok("owlbeast show | tr '\\n' ' '");
    for (const Source *const *maps = SHIPPED_MAP_LISTS; *maps; maps++)
        for (const Source *map = *maps; map->name; map++)
            assert_contains(list, test_format(" %.*s ", (int)shipped_stem(map).length, map->name));
}

TEST(check_lists_every_error_of_every_map) {
    test_write("bad.map", "titel = x\n[monster x]\nwhen hpp > 1: wait\n[map]\n#@x#\n");
    const Result result = shell("owlbeast check bad.map classic");
    ck_assert_int_eq(result.status, 1);
    assert_contains(result.err, "bad.map:1:1:");
    assert_contains(result.err, "bad.map:3:6:");
    assert_contains(result.out, "classic.map: ok");
}

TEST(check_json_has_the_facts_and_warnings_pass) {
    const char *json = shell_ok("printf '#@.c#>' | owlbeast check - --json");
    assert_contains(json,
                    "\"format\":\"owlbeast\",\"width\":6,\"height\":1,\"open\":4,\"actors\":2");
    assert_contains(json, "\"warnings\":[\"<stdin>:1:6: warning:");
}

TEST(convert_names_the_format_adds_nothing_and_gives_the_same_game) {
    test_write("m.csv", "1,1,1,1,1\n1,0,0,0,1\n1,1,1,1,1\n");
    const Result result = shell("owlbeast convert m.csv");
    assert_contains(result.err, "read in the matrix format");
    assert_contains(result.out, "#####\n#...#\n#####\n");
    ck_assert_str_eq(
        shell_ok("owlbeast convert classic --spawn h=2 --seed 4 | owlbeast run - --format jsonl"),
        shell_ok("owlbeast run classic --spawn h=2 --seed 4 --format jsonl"));
}

static const char *const GENERATORS_BY_NAME[] = {"cave", "rooms", "maze"};

TEST_EACH(generate_heeds_its_size_and_seed, GENERATORS_BY_NAME) {
    const char *kind = row;
    const char *json =
        shell_ok("owlbeast generate %s --size 31x17 | owlbeast check - --json", kind);
    assert_contains(json, "\"width\":31,\"height\":17");
    assert_contains(json, "\"warnings\":[]");
    const char *first = shell_ok("owlbeast generate %s", kind);
    ck_assert_str_eq(first, shell_ok("owlbeast generate %s --seed 1", kind));
    ck_assert_str_ne(first, shell_ok("owlbeast generate %s --seed 2", kind));
}

TEST(a_file_past_the_size_limit_is_refused) {
    const Result result = shell("truncate -s 65M big.map && owlbeast check big.map");
    ck_assert_int_eq(result.status, 1);
    assert_contains(result.err, "limit of 64 MiB");
}
