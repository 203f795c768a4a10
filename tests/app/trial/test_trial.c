/* `owlbeast trial`, as a user runs it, and the examples in docs/reference/trials.md. */
#include "support/manual.h"
#include "support/screen.h"

#include <signal.h>
#include <stdlib.h>

#define CLOSE_FIGHT "classic --spawn h=2 --vary o.damage=15,60"
#define RIVALS                                                                                     \
    "[monster r]\nteam = red\nhp = 30\nwhen chance 1/2: chase path\n"                              \
    "[monster b]\nteam = blue\nhp = 30\nwhen chance 1/2: chase path\n[map]\n#r....b#\n"

/* The rest of the line after the first `before`, up to any of `stops`. */
static char *text_after(const char *text, const char *before, const char *stops) {
    assert_contains(text, before);
    text = strstr(text, before) + strlen(before);
    return test_format("%.*s", (int)strcspn(text, stops), text);
}

/* Some columns of each row, with a space after each row. */
static const char *columns(const char *arguments, const char *numbers) {
    return shell_ok("owlbeast trial %s --format csv | sed 1d | cut -d, -f%s | tr '\\n' ' '",
                    arguments, numbers);
}

static const char *const TRIAL_OPTIONS[] = {
    "classic --spawn h=2 --set player.hp=150",
    "bare.map --spawn o=2 --spawn @=1 --spawn c=1 --turns 30", "elder --place o=2,1 --set seed=3"};

TEST_EACH(each_row_is_the_game_that_run_plays, TRIAL_OPTIONS) {
    const char *options = row;
    test_write("bare.map", "......\n......\n......\n");
    const char *runs =
        shell_ok("for seed in 7 8 9 10; do for moves in 4 8; do printf $seed; "
                 "owlbeast run %s --seed $seed --set moves=$moves --format summary | "
                 "sed -nE 's/running/limit/; s/^(status|turns|hash): /,/p' | tr -d '\\n'; printf ' "
                 "'; done; done",
                 options);
    ck_assert_uint_eq(test_count(runs, ","), 24);
    ck_assert_str_eq(
        columns(test_format("%s --seed 7 --runs 4 --vary moves=4,8", options), "1,3,5,9"), runs);
}

TEST(seeds_start_from_the_maps_own) {
    ck_assert_str_eq(columns("classic --runs 2", "1"), "1 2 ");
    ck_assert_str_eq(columns("classic --runs 2 --set seed=40", "1"), "40 41 ");
    ck_assert_str_eq(columns("classic --runs 1 --seed 18446744073709551615", "1"),
                     "18446744073709551615 ");
}

static const struct {
    const char *vary, *variants;
} SWEEPS[] = {
    {"o.gate=100..400:150", "100 250 400 "},
    {"o.gate=3..1,7,10..15:4", "3 2 1 7 10 14 "},
    {"o.odds=1/6..3/6,10%..30%:20%", "1/6 2/6 3/6 10% 30% "},
    {"'goal=slay, survive 5..6'", "slay survive 5 survive 6 "},
    {"o.name=a..b", "a..b "},
    {"moves=4,8 --vary o.hp=1..2", "4,1 4,2 8,1 8,2 "},
};

TEST_EACH(lists_and_ranges_give_their_variants, SWEEPS) {
    ck_assert_str_eq(columns(test_format("classic --runs 1 --vary %s", row.vary), "11-"),
                     row.variants);
}

TEST(rule_files_are_variants) {
    shell_ok("mkdir in && printf '[monster o]\\notherwise: wait\\n' >still.rules");
    const char *hashes =
        shell_ok("for rules in '' --rules=still.rules; do owlbeast run classic $rules | "
                 "sed -n 's/^hash: //p' | tr '\\n' ' '; done");
    ck_assert_str_eq(columns("classic --runs 1 --vary rules=none,in/../still.rules", "9"), hashes);
    ck_assert(strncmp(hashes, hashes + 17, 16) != 0);
}

static const char *const REPORT_FORMATS[] = {"text --heat", "json --heat", "csv"};

TEST_EACH(the_output_does_not_depend_on_jobs, REPORT_FORMATS) {
    const char *form = row;
    const char *one =
        shell_ok("owlbeast trial " CLOSE_FIGHT " --runs 150 --jobs 1 --format %s", form);
    const Result five =
        shell("owlbeast trial " CLOSE_FIGHT " --runs 150 --jobs 5 --format %s", form);
    ck_assert(strlen(one) > 1000 && strcmp(one, five.out) == 0);
    ck_assert_str_eq(five.err, "");
}

TEST(damage_steps_and_deaths_are_counted) {
    test_write("a.map", "[player]\notherwise: chase path\n[monster x]\nhp = 50\notherwise: "
                        "attack\n[map]\n#@^.x#\n");
    ck_assert_str_eq(columns("a.map --runs 1", "3,5-8"), "won,4,50,40,0 ");
    assert_contains(shell_ok("owlbeast trial a.map --runs 3 --heat --format json"),
                    "\"steps\":[[0,0,3,3,0,0]],\"deaths\":[[0,0,0,0,3,0]]");
    const char *text = shell_ok("owlbeast trial a.map --runs 20 --heat --vary x.damage=10,99");
    assert_contains(text, "1   20     0      0    100.0%  83.9% to 100.0%  x.damage=10\n"
                          "2    0    20      0      0.0%    0.0% to 16.1%  x.damage=99\n");
    assert_contains(text, "2     20    -100.0  -100.0 to -77.2");
    assert_contains(text, "2   -2.0  -2.0 to -2.0         +60.0  +60.0 to +60.0\n");
    assert_contains(text, "    4    20  ##########");
    assert_contains(text, "    2    20  xxxxxxxxxx");
    assert_contains(text, "where 9 is 20\n#.99.#\n");
    assert_contains(text, "where 9 is 20\n#.^.9#\n");
}

TEST(runs_that_reach_the_limit_give_no_result_but_show_who_is_stuck) {
    ck_assert_str_eq(columns("chase --set goal=none --turns 50 --runs 2", "3,5,8"),
                     "limit,50,1 limit,50,1 ");
    const char *json =
        shell_ok("owlbeast trial chase --set goal=none --turns 50 --runs 4 --format json");
    assert_contains(json, "\"won\":0,\"lost\":0,\"limit\":4,\"win_rate\":{\"value\":null,");
    assert_contains(json, "\"median_turns\":null");
    assert_contains(json, "\"stuck\":{\"value\":1,");
    const char *text = shell_ok("owlbeast trial chase --set goal=none --turns 50 --runs 4");
    assert_contains(text, "limit     4  ....");
    assert_lacks(text, "nan");
}

TEST(with_no_player_the_teams_wins_are_given) {
    test_write("a.map", RIVALS);
    const size_t red = test_count(columns("a.map --runs 60", "3,4"), "over,red ");
    const size_t blue = test_count(columns("a.map --runs 60", "3,4"), "over,blue ");
    ck_assert(red > 0 && blue > 0 && red + blue == 60);
    const char *json = shell_ok("owlbeast trial a.map --runs 60 --format json");
    assert_contains(json, test_format("\"won\":%zu,\"lost\":%zu,\"limit\":0", red, blue));
    assert_contains(json, test_format("\"team\":\"red\",\"home\":true,\"won\":%zu,", red));
    assert_contains(json, test_format("\"team\":\"blue\",\"home\":false,\"won\":%zu,", blue));
    assert_contains(shell_ok("owlbeast trial a.map --runs 60"), "%  blue\n");
    ck_assert_str_eq(columns("a.map --runs 2 --set b.damage=0", "4"), "red red ");
    assert_contains(shell_ok("echo ... | owlbeast trial - --runs 2"), "The map has no actors");
}

TEST(names_stay_text) {
    test_write("a.map", "title = =SUM(1,\"2\")\n" RIVALS);
    const char *csv = shell_ok("owlbeast trial a.map --runs 1 --set b.damage=0 --set r.team=+x "
                               "--vary @.name=-1 --format csv");
    assert_contains(csv, ",map,'@.name\n1,1,over,'+x,");
    assert_contains(csv, ",\"'=SUM(1,\"\"2\"\")\",'-1\n");
    test_write("\033[2J.rules", "");
    for (const char *const *form = (const char *const[]){"text", "csv", "json", NULL}; *form;
         form++) {
        const char *out = shell_ok(
            "owlbeast trial a.map --runs 1 --vary 'rules=\033[2J.rules' --format %s", *form);
        assert_contains(out, "[2J.rules");
        assert_lacks(out, "\033");
    }
}

TEST(a_newline_in_a_maps_name_stays_inside_its_command) {
    test_write("a\nforged.map", "[player]\notherwise: chase path\n[map]\n#@....h#\n");
    const char *text = shell_ok("owlbeast trial a*.map --runs 1");
    assert_lacks(text, "\nforged");
    const char *command = text_after(text, "owlbeast step ", "\n");
    assert_contains(shell_ok("owlbeast run %s --turns 0", command), "#@....h#");
}

static const char *const PICKED_RUNS[] = {"best", "median", "worst"};

TEST_EACH(a_pasted_command_shows_the_run_that_it_names, PICKED_RUNS) {
    const char *pick = row;
    test_write("-it's $a\t\xFF.map",
               "[player]\notherwise: chase path\n[map]\n#@.........#\n#..........#\n");
    test_write("a b.rules", "[monster h]\nhp = 40\nwhen chance 1/2: wander\n");
    const char *trial =
        "owlbeast trial --runs 30 --spawn h=2 --set 'h.name=a;b' --vary 'rules=a b.rules'";
    const char *text = shell_ok("%s -- -it*", trial);
    const char *json =
        strstr(shell_ok("%s --format json -- -it*", trial), test_format("\"%s\":{", pick));
    const char *named = strstr(text, test_format("The %s run", pick));
    const char *command = text_after(named, "owlbeast step ", "\n");
    const char *played = shell_ok("owlbeast run %s", command);
    ck_assert_str_eq(text_after(played, "hash: ", "\n"), text_after(json, "\"hash\":\"", "\""));

    const long turns = strtol(text_after(named, "on turn ", ":"), NULL, 10);
    ck_assert_int_gt(turns, 1);
    Screen *screen = screen_open("exec owlbeast step %s", command);
    assert_shows(screen, "Turn 0 ");
    for (long turn = 1; turn < turns; turn++) {
        assert_keys(screen, " ", test_format("Turn %ld ", turn));
        const char *rows = strchr(strstr(played, test_format("Turn %ld ", turn)), '\n') + 1;
        assert_shows(screen, test_format("%.12s", rows));
        assert_shows(screen, test_format("%.12s", rows + 13));
    }
}

TEST_BOTH(where_step_would_add_actors_the_command_replays_the_run, has_player) {
    test_write("a.map", has_player ? "#@..........#\n" : "#c.........e#\n");
    test_write("a.rules", "[player]\notherwise: wander\n[monster c]\notherwise: wander\n");
    const char *json =
        shell_ok("owlbeast trial a.map --rules a.rules --runs 3 --turns 9 --format json");
    const char *command = text_after(json, "\"command\":\"", "\"");
    assert_contains(command, " && owlbeast replay ");
    const char *last = shell_ok("{ %s --format jsonl; } | tail -n 1", command);
    assert_contains(
        last, test_format("{\"turn\":9,\"hash\":\"%s\"", text_after(json, "\"hash\":\"", "\"")));
}

TEST_BOTH(a_terminal_shows_progress_and_a_signal_reports_what_has_finished, by_sigterm) {
    signal(SIGINT, SIG_DFL);
    Screen *screen = screen_open("exec owlbeast trial " CLOSE_FIGHT
                                 " --runs 1000000000 --jobs 3 --format csv >part.csv");
    assert_shows(screen, " of 1000000000 seeds, 0%, ");
    assert_shows(screen, " left");
    if (by_sigterm)
        kill(screen->child, SIGTERM);
    else
        screen_type(screen, "\003");
    ck_assert_int_eq(screen_wait(screen), 128 + (by_sigterm ? SIGTERM : SIGINT));
    assert_lacks(screen_text(screen), " left");
    shell_ok("owlbeast trial " CLOSE_FIGHT " --runs %s --format csv | cmp - part.csv",
             text_after(screen_text(screen), "interrupted after ", " "));
}

TEST(ctrl_c_stops_a_game_that_would_not_end) {
    signal(SIGINT, SIG_DFL);
    Screen *screen =
        screen_open("exec owlbeast trial chase --set goal=none --turns 1000000000 --heat");
    assert_shows(screen, "0 of 1000 seeds");
    screen_type(screen, "\003");
    ck_assert_int_eq(screen_wait(screen), 128 + SIGINT);
    assert_contains(screen_text(screen), "interrupted after 0 of 1000 seeds; no heat map");
}

/* Saves the block of the manual that is marked with a name, as NAME.sh. */
static void save_example(const char *name) {
    const char *page = manual_page("reference/trials");
    test_write(test_format("%s.sh", name), text_after(page, test_format("```sh %s\n", name), "`"));
}

TEST_BOTH(the_manuals_comparisons_run, varies_rules) {
    const char *name = varies_rules ? "rules" : "first";
    save_example(name);
    assert_contains(shell_ok("sh -e %s.sh", name),
                    varies_rules ? "Variant 3: rules=shy.rules" : "Variant 3: o.damage=75");
}

TEST(the_manuals_recipe_joins_ranges_of_seeds) {
    save_example("join");
    shell_ok("sh -e join.sh && owlbeast trial classic --vary o.gate=100,200 --runs 200 --format "
             "csv | cmp - all.csv");
    ck_assert_uint_eq(test_count(test_read("all.csv"), "\n"), 401);
}

TEST(the_manuals_bot_wins) {
    save_example("bot");
    save_example("play");
    ck_assert_str_eq(shell("sh play.sh").err, "");
    assert_contains(shell_ok("owlbeast replay bot.replay --format summary"), "status: won");
    assert_lacks(shell_ok("owlbeast replay bot.replay --format jsonl --why"), "chase path");
}

TEST(the_report_says_when_the_player_has_no_rules_to_play_by) {
    const char *note = "The player has no rule lines, so it only waits.";
    test_write("bare.map", "#@..h.>#\n");
    test_write("runner.rules", "[player]\notherwise: seek exit\n");
    assert_contains(shell_ok("owlbeast trial bare.map --runs 2"), note);
    assert_lacks(shell_ok("owlbeast trial bare.map --runs 2 --rules runner.rules"), note);
    assert_lacks(shell_ok("owlbeast trial bare.map --runs 2 --vary rules=none,runner.rules"), note);
}

static const struct {
    const char *options;
    bool ignores_seed, ignores_variant;
} SAMENESS[] = {
    {"--runs 20", false, false},
    {"--runs 20 --set g.odds=0%", true, false},
    {"--runs 1 --set g.odds=0%", false, false},
    {"--runs 20 --vary g.odds=0%,50%", false, false},
    {"--runs 20 --vary g.spare=1,2", false, true},
    {"--runs 20 --set g.odds=0% --vary g.damage=1,2", true, false},
};

TEST_EACH(it_says_when_the_seed_or_the_variant_makes_no_difference, SAMENESS) {
    test_write("dice.map", "goal = survive 9\n[monster g]\nparam odds = 50%\nparam spare = 1\n"
                           "when chance odds: wait\notherwise: chase path\n[map]\n#@..g#\n");
    const char *text = shell_ok("owlbeast trial dice.map %s", row.options);
    ck_assert_uint_eq(test_count(text, "Every seed gave the same result."), row.ignores_seed);
    ck_assert_uint_eq(test_count(text, "Every variant gave the same"), row.ignores_variant);
}
