/* `owlbeast contest` and `show`, and the options that open a contest's games. */
#include "support/maps.h"
#include "support/screen.h"

#include <signal.h>
#include <stdlib.h>

#define SAVED_GAME "owlbeast replay $(find . -name '*.replay') --format jsonl"

#define LAB                                                                                        \
    "entry = g\n[player]\ndamage = 0\notherwise: wander\n[monster g]\n"                            \
    "[map]\n..........\n.@......g.\n..........\n"                                                  \
    "[expect]\nname = It bites\npoints = 3\nby turn 20: g attacked\n"                              \
    "[expect]\nname = It keeps on\nseeds = 5..9\nset g.hp = 7\nplace player = 3,0\n"               \
    "commands = s s w w wait wait wait wait\nfrom turn 1 to 6: g chased\n"

static void write_lab(void) {
    test_write("lab.map", LAB);
    test_write("good.rules", "otherwise: chase path\n");
    test_write("lazy.rules", "when turn > 2 and chance 1/2: wander\notherwise: chase path\n");
}

/* The rest of the line on which `start` first occurs, from there. */
static const char *line_from(const char *text, const char *start) {
    const char *found = strstr(text, start);
    ck_assert_ptr_nonnull(found);
    return test_format("%.*s", (int)strcspn(found, "\n"), found);
}

/* The string value of the first member with this name. It must hold no escape. */
static const char *member(const char *json, const char *name) {
    const char *value = line_from(json, test_format("\"%s\":\"", name)) + strlen(name) + 4;
    return test_format("%.*s", (int)strcspn(value, "\""), value);
}

TEST(a_refusal_is_not_hidden_in_a_file_of_marks) {
    write_lab();
    const Result result = shell("owlbeast contest lab.map missing good.rules --format csv >marks");
    ck_assert_int_eq(result.status, 0);
    ck_assert_str_eq(result.err,
                     "owlbeast: 1 of 2 answers could not be used; the report says why\n");
    ck_assert_str_eq(shell("owlbeast contest lab.map good.rules --format csv").err, "");
}

TEST(no_bad_answer_stops_the_rest) {
    write_lab();
    test_write("cheat.rules", "[player]\nhp = 9999\n");
    test_write("typo.rules", "otherwise: chase pth\n");
    shell_ok("mkdir folder; mkfifo pipe; : >empty; head -c 1100000 /dev/zero >huge");
    const char *csv =
        shell_ok("owlbeast contest lab.map cheat.rules typo.rules missing folder pipe "
                 "empty huge good.rules --format csv");
    assert_contains(csv, "answer,met,total,error,points,total_points,failed,command\n"
                         "cheat.rules,0,2,\"cheat.rules:2:1: an answer may not set 'hp';");
    assert_contains(csv, "\ntypo.rules,0,2,\"typo.rules:1:12: unknown action 'chase pth'; did you");
    assert_contains(csv,
                    "\nmissing,0,2,missing: cannot read it: No such file or directory,0,4,,\n");
    assert_contains(csv, "\nfolder,0,2,\"folder: this is a folder");
    assert_contains(csv, "\npipe,0,2,pipe: this is not an ordinary file");
    assert_contains(csv, "\nempty,0,2,\"empty: this answer has no rule lines");
    assert_contains(csv, "\nhuge,0,2,huge: the file is larger than the limit of 1 MiB");
    assert_contains(csv, "\ngood.rules,2,2,,4,4,,owlbeast step lab.map --answer good.rules");
}

TEST(a_game_opened_on_a_turn_that_does_not_fail_reports_no_failure) {
    write_lab();
    test_write("idle.rules", "otherwise: wait\n");
    Screen *screen =
        screen_open("exec owlbeast step lab.map --answer idle.rules --expect 1 --turns 3");
    assert_shows(screen, "q quit");
    assert_lacks(screen_text(screen), "Expected");
}

TEST(a_failures_command_opens_that_game_at_that_turn) {
    write_lab();
    const char *text = shell_ok("owlbeast contest lab.map lazy.rules");
    assert_contains(text,
                    "lazy.rules: met 1 of 2 expectations\n  Failed: It keeps on (0 of 1 point)\n"
                    "    Expected  from turn 1 to 6: g chased\n    But       on turn ");
    assert_contains(text, "\n1/2     3/4  lazy.rules\n");
    const char *command = line_from(text, "owlbeast step");
    const char *turn = strrchr(command, ' ') + 1;
    const char *seed = test_format("%.1s", strstr(command, "--seed ") + strlen("--seed "));
    assert_contains(text, test_format("on turn %s with seed %s (it fails on", turn, seed));

    /* The same game, built from the options that every map has. */
    shell_ok("(echo '[monster g]'; cat lazy.rules) >plain.rules");
    const char *plain = test_format(
        "owlbeast run lab.map --rules plain.rules --seed %s --set g.hp=7 --set g.max-hp=100 "
        "--place @=3,0 --commands 's s w w wait wait wait wait'",
        seed);
    ck_assert_str_eq(shell_ok("%s --format summary", test_replace(command, " step ", " run ")),
                     shell_ok("%s --turns %s --format summary", plain, turn));
    Screen *screen = screen_open("exec %s", command);
    assert_shows(screen, test_format("Turn %s ", turn));
    assert_shows(screen, "Expected \"from turn 1 to 6: g");
    /* Space goes on with the section's commands. A move of one's own then gets the game saved. */
    assert_keys(screen, maps_repeat(" ", (size_t)('8' - turn[0])), "Turn 8 ");
    assert_keys(screen, ".", "Turn 9 ");
    screen_quit(screen, "q");
    const char *saved = shell_ok(SAVED_GAME " | sed -n 9p");
    const char *played = shell_ok("%s --turns 8 --format jsonl | tail -n 1", plain);
    ck_assert_str_eq(member(saved, "hash"), member(played, "hash"));
}

TEST(a_pairings_command_opens_that_game) {
    const char *json = shell_ok("owlbeast contest skirmish skirmish-mob skirmish-wall --seed 7 "
                                "--runs 1 --set a.hp=45 --format json");
    const char *example = strstr(json, "\"examples\"");
    const char *command = member(example, "command");
    ck_assert_str_eq(command, "owlbeast step skirmish --answer skirmish-mob --answer skirmish-wall "
                              "--set a.hp=45 --seed 7");
    Screen *screen = screen_open("exec %s", command);
    assert_shows(screen, "Turn 0 ");
    const long turns = strtol(strstr(example, "\"turns\":") + strlen("\"turns\":"), NULL, 10);
    assert_keys(screen, maps_repeat(" ", (size_t)turns), "One team is left.");
    screen_quit(screen, "q");
    ck_assert_str_eq(member(shell_ok(SAVED_GAME " | tail -n 1"), "hash"), member(example, "hash"));
}

/* A row of the standings' CSV, from `won` to `score`. */
static const char *figures(const char *csv, const char *answer) {
    const char *row = line_from(csv, test_format("\n%s,", answer) + 1) + strlen(answer) + 1;
    return test_format("%.*s", (int)(strstr(row, ",,") - row), row);
}

TEST(identical_answers_score_the_same_whatever_the_jobs) {
    shell_ok(
        "owlbeast show skirmish-mob >one; (echo '[player]'; cat one) >two; echo 'hp = 1' >bad");
    const char *contest = "owlbeast contest skirmish one bad skirmish-wall two --runs 4 --format";
    const char *csv = shell_ok("%s csv --jobs 1", contest);
    assert_contains(csv, "answer,won,lost,drawn,score,error,command\nskirmish-wall,");
    assert_contains(csv, "\nbad,0,0,0,0.0,\"bad:1:1: an answer may not set 'hp'");
    ck_assert_str_eq(figures(csv, "one"), figures(csv, "two"));
    ck_assert_str_eq(shell_ok("%s json --jobs 1", contest), shell_ok("%s json --jobs 5", contest));
    assert_contains(shell_ok("owlbeast contest duel duel-rusher duel-rusher"),
                    "   1   10    10      0   10.0  duel-rusher\n"
                    "   1   10    10      0   10.0  duel-rusher\n");
}

static const char *const ODD_NAMES[] = {"=cmd|x,\"y\".rules", "it's $(touch ran) `touch ran`",
                                        "-\033[2J\xff.rules", "two\nlines\n"};

TEST_EACH(a_files_name_stays_text_and_its_command_still_works, ODD_NAMES) {
    write_lab();
    shell_ok("mkdir in; mv lab.map in/-lab.map");
    test_write(test_format("in/%s", row), "name = =1+1\033[31m\notherwise: wait\n");
    const char *all = "cd in; for f in *; do [ \"$f\" = -lab.map ] || owlbeast contest --format "
                      "FORM -- -lab.map \"$f\"; done";
    const char *text = shell_ok("%s", test_replace(all, "FORM", "text"));
    const char *csv = shell_ok("%s", test_replace(all, "FORM", "csv"));
    const char *json = shell_ok("%s", test_replace(all, "FORM", "json"));
    const char *everything = test_format("%s%s%s", text, csv, json);
    ck_assert(!strchr(everything, '\033') && utf8_is_valid(span_of(everything)));
    ck_assert_uint_eq(test_count(csv, "\n") + test_count(json, "\n"), 3);
    const char *first_field = strchr(csv, '\n') + 1;
    ck_assert(!strchr("=-+@", first_field[first_field[0] == '"']));
    const char *command = test_replace(line_from(text, "owlbeast step"), " step ", " run ");
    assert_contains(shell_ok("cd in && %s --why && test ! -e ran", command), "=1+1?[31m");
}

TEST(an_answer_saved_on_windows_gets_the_same_marks) {
    write_lab();
    static const char utf16[] =
        "\xFF\xFEo\0t\0h\0e\0r\0w\0i\0s\0e\0:\0 \0w\0a\0l\0k\0 \0t\0o\0 \0t\0a\0r\0g\0e\0t\0\r\0\n";
    test_write_bytes("wide.rules", (Span){utf16, sizeof utf16});
    test_write("marked.rules",
               UTF8_MARK "[monster x]\r\nname = Zo\xC3\xAB\r\notherwise: chase path\r\n");
    assert_contains(shell_ok("owlbeast contest lab.map wide.rules marked.rules"),
                    "2/2     4/4  wide.rules\n2/2     4/4  marked.rules\n");
}

TEST(check_passes_an_empty_seat_and_marks_an_answer) {
    write_lab();
    assert_contains(shell_ok("owlbeast check lab.map"), ", awaits an answer\n");
    assert_contains(shell_ok("owlbeast check lab.map --answer good.rules"), "2 expectations met\n");
    ck_assert_int_eq(shell("owlbeast check lab.map --answer lazy.rules").status, 1);
    assert_contains(shell_ok("owlbeast convert lab.map | owlbeast contest - good.rules"), "2/2");
}

static const struct {
    const char *arguments, *error;
    int status;
} MISTAKES[] = {
    {"contest lab.map", "needs a MAP and at least one ANSWER", 2},
    {"contest lab.map good.rules --turns 5", "--turns is for two seats", 2},
    {"contest classic good.rules", "this map has no seat for an answer", 1},
    {"contest duel good.rules --set entry=a", "this map expects nothing", 1},
    {"contest typo.map good.rules", "typo.map:13:15: unknown condition 'atacked'", 1},
    {"run duel --answer good.rules", "this map has 2 seats, and 1 answer was given", 1},
    {"run lab.map --expect 3", "there is no [expect] section 3: this map has 2", 1},
    {"show duel-rushr", "did you mean 'duel-rusher.rules'?", 1},
};

TEST_EACH(a_mistake_of_the_teachers_is_one_clear_error, MISTAKES) {
    write_lab();
    test_write("typo.map", test_replace(LAB, "attacked", "atacked"));
    const Result result = shell("owlbeast %s", row.arguments);
    assert_contains(result.err, row.error);
    ck_assert_str_eq(result.out, "");
    ck_assert_int_eq(result.status, row.status);
}

TEST(any_map_can_be_given_a_seat_from_the_command_line) {
    test_write("a.rules", "otherwise: evade safety\n");
    assert_contains(shell_ok("owlbeast contest ring a.rules --set entry=r"), "a.rules: met 2 of 2");
}

TEST(show_lists_the_contests_and_prints_each_file_as_it_is) {
    const char *list = shell_ok("owlbeast show");
    assert_contains(list, "\n  lab-3-guard ");
    assert_contains(list, "\n  duel-medic ");
    ck_assert_str_eq(shell_ok("owlbeast show duel-medic"),
                     test_read(test_project_file("maps/contests/duel-medic.rules")));
    ck_assert_str_eq(shell_ok("owlbeast show duel"),
                     test_read(test_project_file("maps/contests/duel.map")));
}

TEST(a_long_contest_shows_progress_and_stops_on_a_signal) {
    Screen *screen = screen_open("exec owlbeast contest skirmish skirmish-mob skirmish-wall "
                                 "--runs 1000000000 --jobs 1");
    assert_shows(screen, "0 of 2 pairings");
    kill(screen->child, SIGINT);
    ck_assert_int_eq(screen_wait(screen), 128 + SIGINT);
    assert_contains(screen_text(screen), "interrupted; there are no standings");
}

TEST(an_interrupted_marking_reports_the_answers_that_it_finished) {
    write_lab();
    Screen *screen = screen_open("exec owlbeast contest lab.map missing good.rules "
                                 "--runs 1000000000 --jobs 1 --format csv");
    assert_shows(screen, "1 of 2 answers");
    kill(screen->child, SIGTERM);
    ck_assert_int_eq(screen_wait(screen), 128 + SIGTERM);
    assert_contains(screen_text(screen), "missing,0,2,");
    assert_contains(screen_text(screen), "interrupted after 1 of 2 answers");
}
