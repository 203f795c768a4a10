/* Publishing a draft, its par, and what the lists then say of the map. */
#include "support/guest.h"
#include "support/key_names.h"

#include <string.h>

#define PUBLISH "P"

/* Monsters that wander make every turn's state a new one, and the gems are many. */
#define HARD_MAP                                                                                   \
    "par = 3\n[player]\nhp = 9000\n[monster w]\notherwise: wander\n[map]\n"                        \
    "@...$.....$....$..w..$\n.$....w..$....$.....$.\n...$....$...w...$....$\n"                     \
    "$....$.....$..$...w...\n..$..w..$....$...$...>\n"

static void give_ann_a_draft(const char *name, const char *text) {
    test_write("draft", text);
    shell_ok("for p in d/players/*; do mkdir -p $p/drafts; cp draft $p/drafts/%s.map; done", name);
}

TEST(a_draft_is_published_with_its_par_only_once_that_is_confirmed) {
    guest_set_up("");
    Screen *screen = guest_connect("bob", "workshop hall");
    assert_keys(screen, "llll>" PUBLISH, "Par is 4 turns");
    assert_hides(screen_type(screen, ESC), "Par is 4 turns");
    ck_assert_int_eq(guest_ask("ann", "get hall").status, 1);
    assert_keys(screen, PUBLISH, "Par is 4 turns");
    assert_keys(screen, "\025pond" ENTER, "not yours");
    assert_keys(screen, "\025hall" ENTER, "Published as hall");
    screen_quit(screen, "l$" QUIT);
    const char *published = guest_ask("ann", "get hall").out;
    assert_contains(published, "par = 4\nseed = 1\n");
    assert_contains(published, "#@...>....");
    test_write("hall.map", published);
    assert_contains(shell_ok("owlbeast solve hall.map"), "winnable in 4 turns: no win is shorter");
    assert_contains(shell_ok("cat d/log"), "hall, ");
}

static const struct {
    const char *text, *verdict, *par;
} VERDICTS[] = {
    {"par = 9 ; mine\nseed = 5\n[map]\n@..>\n", "Par is 3 turns: no win is shorter.\n", "par = 3"},
    {"#@..>#\r\n", "Par is 3 turns", "par = 3\r\n"},
    {"par = 9\n[map]\n@#>\n", "no par, as it cannot be won: the goal is out of", NULL},
    {"entry = x\ngoal = survive 3\n[monster x]\nhp = 1\n[map]\n@..x\n", "it is a contest", NULL},
    {HARD_MAP, "No par was found: the search reached this server's cap on work.", NULL},
};

TEST_EACH(publishing_says_what_came_of_the_search_and_keeps_no_par_that_it_did_not_prove,
          VERDICTS) {
    guest_set_up("check-cost = 1");
    give_ann_a_draft("new", row.text);
    assert_contains(shell_ok(HOST_AS "ann publish new"), row.verdict);
    const char *published = shell_ok(HOST_AS "bob get new");
    test_write("new.map", published);
    shell_ok("owlbeast check new.map");
    if (row.par)
        assert_contains(published, row.par);
    else
        ck_assert_ptr_null(strstr(published, "par ="));
    ck_assert_str_eq(guest_ask("ann", "get new.draft").out, row.text);
}

TEST(a_key_stops_the_search_and_the_map_can_still_be_published) {
    guest_set_up("check-cost = 1000000000\nmemory-mib = 8192");
    give_ann_a_draft("hard", HARD_MAP);
    Screen *screen = guest_connect("ann", "workshop hard");
    assert_keys(screen, PUBLISH, "Solving: ");
    assert_keys(screen, " ", "No par was found: the search was stopped.");
    assert_keys(screen, ENTER, "Published as hard");
}

TEST(the_editors_solver_stops_at_the_hosts_cap) {
    guest_set_up("check-cost = 1");
    give_ann_a_draft("hard", "goal = survive 900000\n" HARD_MAP);
    assert_keys(guest_connect("ann", "workshop hard"), SOLVE, "cap on work");
}

static const struct {
    const char *caps, *text, *error;
} REFUSALS[] = {
    {"", "goal = exit\n[map]\n@..\n", "exit"},
    {"monsters = 1", "[map]\n@cc>\n", "2 monsters"},
    {"map-side = 10", "[map]\n@.........>\n", "10 cells a side"},
    {"uploads = 1", "[map]\n@>\n", "cap of 1 map"},
};

TEST_EACH(a_draft_is_refused_as_the_same_upload_is, REFUSALS) {
    guest_set_up(row.caps);
    give_ann_a_draft("new", row.text);
    const Result result = guest_ask("ann", "publish new");
    ck_assert_int_eq(result.status, 1);
    assert_contains(result.err, row.error);
    ck_assert_str_eq(result.err, guest_ask("ann", "upload new <draft").err);
    ck_assert_int_eq(guest_ask("bob", "get new").status, 1);
}

static void win(const char *player, const char *keys) {
    Screen *screen = guest_connect(player, "play pond");
    assert_keys(screen, keys, "You won!");
    screen_quit(screen, QUIT);
}

static const char *ponds_line(void) {
    return shell_ok(HOST_AS "cat maps long | sed -n 's/^pond  *//p'");
}

TEST(a_published_map_shows_its_author_its_plays_and_the_record_on_this_edition) {
    guest_set_up("");
    ck_assert_str_eq(ponds_line(), "by ann\n");
    win("ann", "l" BACK "lllll");
    ck_assert_str_eq(ponds_line(), "by ann  1 play\n");
    win("ann", ".lllll");
    win("bob", "lllll");
    win("ann", "lllll");
    ck_assert_str_eq(ponds_line(), "by ann  4 plays  record 5 turns by bob\n");
    assert_contains(guest_ask("cat", "maps").out, "by ann\n");
    ck_assert_int_eq(guest_ask("cat", "maps short").status, 1);
    Screen *screen = guest_connect("cat", "");
    assert_keys(screen, DOWN DOWN DOWN DOWN ENTER UP,
                "Made by ann, 4 plays, record 5 turns by bob.");

    screen = guest_connect("ann", "workshop pond");
    screen_quit(screen, "lll$" QUIT);
    shell_ok(HOST_AS "ann publish pond");
    ck_assert_str_eq(ponds_line(), "by ann  4 plays\n");
}
