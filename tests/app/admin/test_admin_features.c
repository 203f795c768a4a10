/* Removal and backup know nothing of the features that store things. So these tests use them all.
 */
#include "app/hill/hill_cases.h"
#include "app/host/daily_host.h"

#define ADMIN "owlbeast host-admin --data-dir d "

/* Ann has a daily try and score, a setting, a draft, a hill of her own and an entry on another. */
static void use_every_feature(void) {
    set_up_day();
    win_puzzle("ann", "lll");
    test_write("pit.map", ARENA);
    shell_ok(HOST_AS "ann settings theme light && " HOST_AS "ann upload hers <pit.map && " HOST_AS
                     "bob upload his <pit.map");
    screen_quit(visit("ann", "workshop pond", "#@....>~h#"), "l#\003");
    hill_enter("ann", "his", SECRETIVE);
    hill_enter("bob", "his", CHASER);
    hill_enter("bob", "hers", CHASER);
}

static const char *survey(void) {
    return shell_ok("for verb in today maps drafts games settings 'standings his'; do (%s); done",
                    daily_command("ann", "$verb"));
}

TEST(remove_clears_what_every_feature_stored) {
    use_every_feature();
    const char *ann = shell_ok(ADMIN "who ann | sed -n 's/^ID: *//p' | tr -d '\\n'");
    shell_ok("ls d/players/%s/drafts/pond.map && grep -rq zqcomment d && " ADMIN "remove ann", ann);
    ck_assert_str_eq(shell_ok("find d -name '*%s*' -o -name 'hers*'", ann), "");
    ck_assert_str_eq(shell("grep -rlw -e zqcomment -e ann d").out, "d/log\n");
    assert_lacks(ask("bob", "today").out, "ann");
    ck_assert_str_eq(hill_csv("his"),
                     "rank,player,won,lost,drawn,score,status\n1,bob,0,0,0,0.0,ok\n");
    visit("ann", "daily puzzle", "This is your one try today.");
}

TEST(remove_spares_a_hill_whose_map_is_named_after_the_player) {
    guest_set_up("");
    test_write("pit.map", ARENA);
    shell_ok(HOST_AS "ann maps");
    const char *map = shell_ok("printf vs-; " ADMIN "who ann | sed -n 's/^ID: *//p' | tr -d '\\n'");
    shell_ok(HOST_AS "bob upload %s <pit.map", map);
    hill_enter("bob", map, CHASER);
    shell_ok(ADMIN "remove ann");
    assert_contains(hill_csv(map), "1,bob,");
}

TEST(a_map_that_the_operator_put_there_is_removed_with_its_hill) {
    guest_set_up("");
    test_write("d/maps/pit.map", ARENA);
    hill_enter("ann", "pit", CHASER);
    shell_ok(ADMIN "remove-map pit");
    ck_assert_str_eq(shell_ok("find d -name 'pit*'"), "");
}

TEST(a_restored_folder_gives_a_guest_the_same_answers) {
    use_every_feature();
    const char *before = survey();
    shell_ok(ADMIN "backup >b.tar && mv d old && mkdir d && tar -x -p -f b.tar -C d");
    ck_assert_str_eq(shell("diff -r -x log -x locks -x .lock old d").out, "");
    ck_assert_str_eq(survey(), before);
}
