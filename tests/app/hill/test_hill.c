/* Hosted contests, through the verbs that need no terminal. */
#include "app/hill/hill_cases.h"

#define ARENA_COLUMNS "rank,player,won,lost,drawn,score,status\n"
#define TWO_ON_THE_HILL ARENA_COLUMNS "1,ann,20,0,0,20.0,ok\n2,bob,0,20,0,0.0,ok\n"

static void start_with_two(const char *caps) {
    hill_set_up(caps);
    hill_enter("ann", "pit", CHASER);
    hill_enter("bob", "pit", SLEEPER);
}

TEST(an_exercise_is_marked_and_submit_says_who_can_read_the_answer) {
    hill_set_up("");
    hill_enter("ann", "bite", CHASER);
    const char *out = hill_send("bob", "bite", SLEEPER).out;
    assert_contains(out, "private to its author and the map's owner, teacher.");
    assert_contains(out, "Failed: It bites (0 of 3 points)\n  Expected by turn 5: g attacked\n");
    assert_contains(out, "    1     4/4    2/2  ann\n    2     0/4    0/2  bob (you)\n");
    ck_assert_str_eq(shell_ok("SSH_ORIGINAL_COMMAND='standings bite --format csv' " HOST_AS "cat"),
                     "rank,player,met,total,points,total_points,status\n"
                     "1,ann,2,2,4,4,ok\n2,bob,0,2,0,4,ok\n");
    ck_assert_int_eq(guest_ask("cat", "standings bite xml").status, 2);
}

TEST(a_new_entry_plays_the_others_and_replaces_its_authors_last) {
    start_with_two("");
    ck_assert_str_eq(hill_csv("pit"), TWO_ON_THE_HILL);
    hill_enter("bob", "pit", CHASER);
    ck_assert_str_eq(hill_csv("pit"),
                     ARENA_COLUMNS "1,ann,10,10,0,10.0,ok\n1,bob,10,10,0,10.0,ok\n");
    assert_contains(guest_ask("ann", "withdraw pit").out, "withdrawn");
    ck_assert_str_eq(hill_csv("pit"), ARENA_COLUMNS "1,bob,0,0,0,0.0,ok\n");
    assert_contains(guest_ask("ann", "withdraw pit").err, "you have no answer in pit");
}

TEST(entries_that_come_at_one_instant_score_as_the_contest_command_scores_them) {
    hill_set_up("");
    shell_ok("for i in 1 2 3 4 5 6; do { echo \"when chance ${i}0%%: wander\"; "
             "owlbeast show duel-rusher; } >p$i; " HOST_AS "p$i submit duel <p$i >out$i & "
             "done; wait");
    ck_assert_str_eq(shell_ok("grep -c ' judged ' d/hills/duel.shipped/table"), "36\n");
    ck_assert_str_eq(shell_ok(HOST_AS "p1 standings duel csv | cut -d, -f2-6 | tail -n +2 | sort"),
                     shell_ok("owlbeast contest duel p? --format csv | cut -d, -f1-5 | "
                              "tail -n +2 | sort"));
}

TEST(only_its_author_and_the_owner_can_fetch_an_answer) {
    hill_set_up("");
    hill_enter("ann", "pit", "; \033[2J\n" CHASER);
    hill_enter("bob", "pit", SLEEPER);
    ck_assert_str_eq(guest_ask("ann", "answers pit").out, "; ?[2J\n" CHASER);
    ck_assert_str_eq(guest_ask("teacher", "answers pit bob").out, SLEEPER);
    const char *all = guest_ask("teacher", "answers pit").out;
    assert_contains(all, "==> ann <==\n  ; ?[2J\n  " CHASER);
    assert_contains(all, "==> bob <==\n  " SLEEPER);
    const Result prying = guest_ask("bob", "answers pit ann");
    ck_assert_int_eq(prying.status, 1);
    ck_assert_str_eq(prying.out, "");
    assert_contains(prying.err, "private to ann and the map's owner");
    assert_contains(guest_ask("cat", "answers pit").err, "you have no answer in pit");
}

TEST(whoever_next_takes_a_maps_name_gets_none_of_its_answers) {
    start_with_two("");
    shell_ok("cp -R d/hills kept && " HOST_AS "teacher remove pit");
    ck_assert_str_eq(shell_ok("ls d/hills"), "");
    shell_ok("cp -R kept/* d/hills && " HOST_AS "cat upload pit <pit.map");
    assert_contains(guest_ask("cat", "answers pit").err, "there is no answer in pit");
}

TEST(no_word_of_an_answer_or_of_its_errors_reaches_the_standings_or_the_log) {
    hill_set_up("");
    assert_contains(hill_send("ann", "bite", SECRETIVE).out, "in mode zqangry");
    assert_contains(hill_send("ann", "bite", "when zqslip: wait\n").err, "zqslip");
    test_write("bite.map", LAB "[expect]\nalways: g zqvar = 0\n");
    shell_ok("sed -i 's/^\\[monster g]/&\\nvar zqvar = 0/' bite.map");
    shell_ok(HOST_AS "teacher upload bite <bite.map");
    const char *seen = shell_ok(HOST_AS "bob standings bite; " HOST_AS "bob standings bite csv; "
                                        "cat d/log d/hills/*/table");
    assert_contains(seen, ",ann,0,3,0,5,refused\n");
    assert_contains(seen, "submit");
    assert_lacks(seen, "zq");
}

TEST(a_refused_answer_leaves_the_last_one_standing) {
    start_with_two("");
    const Result result = hill_send("ann", "pit", "hp = 9999\n" CHASER);
    ck_assert_int_eq(result.status, 1);
    assert_contains(result.err, "ann:1:1: an answer may not set 'hp'");
    assert_contains(result.err, "the answer was refused, and pit is as it was");
    assert_contains(hill_send("ann", "pond", CHASER).err, "this map has no seat");
    ck_assert_str_eq(hill_csv("pit"), TWO_ON_THE_HILL);
}

TEST(a_changed_map_is_played_again) {
    start_with_two("");
    test_write("pit.map", test_replace(ARENA, "a....b", "a.#..b"));
    shell_ok(HOST_AS "teacher upload pit <pit.map");
    assert_contains(guest_ask("cat", "standings pit").out, "the earlier results were dropped");
    ck_assert_str_eq(hill_csv("pit"), ARENA_COLUMNS "1,ann,0,0,20,10.0,ok\n1,bob,0,0,20,10.0,ok\n");
    shell_ok(HOST_AS "teacher upload pit <pond.map");
    assert_contains(guest_ask("cat", "standings pit").err, "this map has no seat");
    ck_assert_str_eq(guest_ask("teacher", "answers pit ann").out, CHASER);
}

/* A submit that is killed has stored nothing, or the answer alone, or the results too. */
TEST(results_that_are_stale_cut_short_or_missing_are_played_again) {
    hill_set_up("");
    hill_enter("ann", "pit", SLEEPER);
    hill_enter("bob", "pit", SLEEPER);
    shell_ok("cp d/hills/pit.*/table stale");
    hill_enter("ann", "pit", CHASER);
    shell_ok("cp stale d/hills/pit.*/table");
    ck_assert_str_eq(hill_csv("pit"), TWO_ON_THE_HILL);
    shell_ok("head -c -5 d/hills/pit.*/table >cut && cp cut d/hills/pit.*/table");
    ck_assert_str_eq(hill_csv("pit"), TWO_ON_THE_HILL);
    shell_ok("rm d/hills/pit.*/table");
    ck_assert_str_eq(hill_csv("pit"), TWO_ON_THE_HILL);
}

TEST(a_table_of_version_1_is_read_and_a_later_one_is_left_alone) {
    start_with_two("");
    /* The stored results are not the true ones, which shows that they were not played again. */
    shell_ok("sed \"s/^edition .*/$(grep ^edition d/hills/pit.*/table)/\" '%s' >old && "
             "cp old d/hills/pit.*/table",
             test_project_file("tests/formats/version-1.hill"));
    ck_assert_str_eq(hill_csv("pit"), ARENA_COLUMNS "1,ann,11,6,3,12.5,ok\n2,bob,6,11,3,7.5,ok\n");
    shell_ok("echo 'owlbeast hill 2' | tee d/hills/pit.*/table");
    assert_contains(hill_send("cat", "pit", CHASER).err, "stored by a later owlbeast");
    ck_assert_str_eq(shell_ok("cat d/hills/pit.*/table"), "owlbeast hill 2\n");
}

TEST(a_visitor_plays_only_so_much_and_the_next_goes_on) {
    hill_set_up("");
    for (int i = 0; i < 4; i++)
        hill_enter(test_format("p%d", i), "pit", SLEEPER);
    const char *final = hill_csv("pit");
    shell_ok("echo 'check-cost = 1' >>d/host.conf");
    assert_contains(guest_ask("cat", "standings pit").out, "This is not final, with ");
    assert_contains(hill_csv("pit"), ",waiting\n");
    shell_ok("for i in 1 2 3 4 5; do " HOST_AS "cat standings pit; done");
    ck_assert_str_eq(hill_csv("pit"), final);
}

TEST(a_costly_entry_is_refused_with_the_figure) {
    hill_set_up("turn-cost = 1\ncheck-cost = 1");
    assert_contains(hill_send("ann", "pit", "when chance 1%: wait\n" SLEEPER).err,
                    "playing this answer against itself costs more than this server's cap of 1 "
                    "million steps");
    shell_ok("printf 'entry = g\\n[monster g]\\nspeed = 8\\n[map]\\n@.%%s\\n[expect]\\n"
             "at turn 1: g waited\\n' $(printf 'g%%.0s' $(seq 200)) | " HOST_AS "ann upload mob");
    assert_contains(
        hill_send("bob", "mob", "when count(allies where hp > 1 and hp < 9) > 999: wait\n").err,
        "turn 1 costs at least 1.4 million steps, past this server's cap of 1 million");
}

TEST(what_a_hill_stores_has_caps) {
    start_with_two("entries = 2\nanswer-kib = 1\nhills-kib = 16");
    assert_contains(hill_send("cat", "pit", CHASER).err, "pit is full, at this server's cap of 2");
    assert_contains(hill_send("ann", "pit", test_format("%1024s" CHASER, "")).err, "cap of 1 KiB");
    hill_enter("ann", "bite", CHASER);
    assert_contains(hill_send("bob", "bite", CHASER).err, "reached this server's cap of 16 KiB");
    hill_enter("bob", "pit", CHASER);
}
