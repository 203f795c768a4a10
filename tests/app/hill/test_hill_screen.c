/* The contest screen: the standings, watching games, and writing an answer. */
#include "app/hill/hill_cases.h"

#define CUT_WORD "\027"
#define TRY "\030"
#define SUBMIT "\023"

static Screen *open_contest(const char *player, const char *map) {
    Screen *screen = screen_open("exec " HOST_AS "%s contest %s", player, map);
    assert_shows(screen, "e your answer");
    return screen;
}

/* Opens the page that describes the monsters, the why panel's detail, and the other's panel. */
static void look_everywhere(Screen *screen) {
    assert_keys(screen, "i", "hits for 10");
    assert_keys(screen, "q", "Turn 3 ");
    assert_keys(screen, "D]", "Turn 4 ");
    assert_keys(screen, "\t", "b monster #1");
    assert_keys(screen, "}", "Turn 7 ");
}

static const char *const VIEWERS[] = {"ann", "teacher", "bob", "visitor"};

TEST_EACH(only_its_author_and_the_owner_see_an_answer_in_its_games, VIEWERS) {
    const bool may_see = row_number < 2;
    hill_set_up("");
    hill_enter("ann", "pit", SECRETIVE);
    hill_enter("bob", "pit", CHASER);
    Screen *screen = open_contest(row, "pit");
    assert_keys(screen, DOWN "\r", "0    10      0  a  bob");
    assert_keys(screen, RIGHT, "Pit, seed 2");
    assert_keys(screen, "\r", "a is ann's and b is bob's: b");
    assert_shows(screen, "Seed 2");
    assert_shows(screen, may_see ? "zqvar" : "Its rules are private");
    assert_keys(screen, "]]]", "Turn 3 ");
    assert_shows(screen, may_see ? "zqangry" : "Its rules are private");
    look_everywhere(screen);
    screen_hang_up(screen);
    ck_assert(may_see == (strstr(buffer_text(screen->received), "zq") != NULL));
    assert_lacks(shell_ok("cat d/log; find d/players -name '*.replay'"), ".replay");
}

TEST_BOTH(what_was_found_wrong_is_shown_only_with_the_answer, is_author) {
    hill_set_up("");
    hill_enter("ann", "bite", SECRETIVE);
    Screen *screen = open_contest(is_author ? "ann" : "bob", "bite");
    assert_keys(screen, "\r", "Failed   0/3   It bites");
    assert_keys(screen, "\r", "Turn 5 ");
    screen_hang_up(screen);
    ck_assert(is_author == (strstr(buffer_text(screen->received), "zq") != NULL));
}

TEST(a_guest_writes_tries_and_submits_an_answer_from_the_menu) {
    hill_set_up("");
    Screen *screen = guest_connect("bob", "");
    /* The prompt for a name shows that the key before it has been taken. */
    while (!strstr(screen_text(screen), "Exercises and arenas")) {
        assert_keys(screen, DOWN "n", "New name:");
        assert_keys(screen, "\033", "q quit");
    }
    assert_keys(screen, "\r", "Players' contests");
    assert_hides(screen, "pond");
    assert_keys(screen, UP UP "\r", "Nobody has entered yet.");
    assert_keys(screen, "e", "Ctrl-S submit");
    assert_keys(screen, TRY, "This is only a try.");
    assert_shows(screen, "Expected by turn 5: g attacked");
    assert_keys(screen, "e" CUT_WORD "chase path" TRY, "Met      3/3   It bites");
    assert_contains(guest_ask("bob", "answers bite").err, "you have no answer");
    assert_keys(screen, "e" SUBMIT, "Your answer is entered.");
    assert_keys(screen, "q", "r refresh");
    assert_shows(screen, "4/4    2/2  bob (you)");
    ck_assert_str_eq(guest_ask("bob", "answers bite").out, "[monster g]\n" CHASER);
}

TEST(the_editor_opens_on_the_entry_and_refuses_what_an_answer_may_not_hold) {
    hill_set_up("");
    hill_enter("ann", "pit", "; mine\nvar n = 2\nwhen n = 2: chase path\n");
    hill_enter("bob", "pit", CHASER);
    Screen *screen = open_contest("ann", "pit");
    assert_keys(screen, "e", "when n = 2: chase path");
    assert_keys(screen, "\rspeed = 2" SUBMIT, "Not taken: an answer may not");
    assert_keys(screen, "\025" SLEEPER SUBMIT, "Your answer is entered.");
    const char *answer = guest_ask("ann", "answers pit").out;
    assert_contains(answer, "; mine\nvar n = 2\nwhen n = 2: chase path\n" SLEEPER);
    assert_lacks(answer, "hp");
}

TEST(an_answer_that_is_being_written_outlasts_the_connection) {
    hill_set_up("");
    Screen *screen = open_contest("ann", "pit");
    assert_keys(screen, "e" CUT_WORD "wander", "otherwise: wander");
    screen_hang_up(screen);
    screen = open_contest("ann", "pit");
    assert_keys(screen, "e", "otherwise: wander");
    assert_keys(screen, SUBMIT, "Your answer is entered.");
    ck_assert_str_eq(guest_ask("ann", "answers pit").out, "[monster a]\notherwise: wander\n");
}

TEST(a_fighter_that_a_private_answer_has_killed_is_said_to_be_dead) {
    hill_set_up("");
    hill_enter("ann", "pit", SLEEPER);
    hill_enter("bob", "pit", CHASER);
    Screen *screen = open_contest("ann", "pit");
    assert_keys(screen, "\r" DOWN "\r}", "Turn 7 ");
    assert_shows(screen, "It is dead.");
}
