/* Descents that release 1 saved and scored. In both kept folders, the save is on floor 2 of seed 5,
 * one step from the exit, on which an evader stands; and a run that died on floor 6 has 720 points.
 */
#include "support/guest.h"

#define STEP_TO_EXIT "nn"
#define OLD_TABLE "descent (begun in release 1)\n     score  floor"

enum { MOST_WAITS = 150 };

static void copy_kept(const char *folder) {
    shell_ok("cp -r '%s/%s' d", test_project_file("tests/formats"), folder);
}

/* Waits for the wraith, and opens the summary. */
static void die(Screen *screen) {
    for (int i = 0; i < MOST_WAITS; i++)
        screen_type(screen, ".");
    assert_shows(screen, "Enter summary");
    assert_keys(screen, "\r", "Where your HP went");
}

static void go_on_into_the_new_floors(Screen *screen) {
    assert_shows(screen, "Turn 50  HP 200/200  Floor 2/10");
    assert_keys(screen, STEP_TO_EXIT, "The stair to floor 3");
    assert_keys(screen, "0\r", "Floor 3/10");
    assert_shows(screen, "Wraith in");
    assert_shows(screen, "z shove");
    die(screen);
    assert_shows(screen, "That ranks #2. Descents begun in release 1");
    screen_quit(screen, "q");
}

static void play_a_new_one(Screen *screen) {
    assert_shows(screen, "Floor 1/10");
    die(screen);
    assert_shows(screen, "That ranks #1. To share");
    screen_quit(screen, "q");
}

static void assert_listed_apart(const char *tables) {
    ck_assert(span_starts_with(span_of(tables), "descent\n"));
    assert_contains(tables, OLD_TABLE);
    const char *old = strstr(tables, OLD_TABLE);
    assert_contains(old, "  1.   720      6     12 ");
    ck_assert_uint_eq(test_count(tables, "  1. "), 2);
    ck_assert_uint_eq(test_count(tables, "      1     77 "), 1);
    ck_assert_uint_eq(test_count(old, "     77 "), 0);
}

TEST(an_old_descent_goes_on_and_is_ranked_with_the_old_scores) {
    copy_kept("descent-1");
    go_on_into_the_new_floors(screen_open("exec owlbeast continue --data-dir d"));
    play_a_new_one(screen_open("exec owlbeast descent 77 --data-dir d"));
    const char *tables = shell_ok("owlbeast scores --data-dir d");
    assert_listed_apart(tables);
    assert_contains(strstr(tables, OLD_TABLE), "      3      5 ");
}

TEST(the_menu_lists_an_old_descent_apart_even_on_a_new_floor) {
    copy_kept("descent-1");
    screen_quit(screen_open("exec owlbeast descent 77 --data-dir d"), ".q");
    for (int visit = 0; visit < 2; visit++) {
        Screen *screen = screen_open("exec owlbeast --data-dir d");
        assert_keys(screen, DOWN DOWN "\r", "Your release 1 descent");
        assert_shows(screen, "Go on with your descent");
        assert_keys(screen, DOWN, "Begun in release 1");
        assert_keys(screen, "\r", visit == 0 ? "Floor 2/10" : "Floor 3/10");
        if (visit == 0)
            assert_keys(screen, STEP_TO_EXIT "0\r", "Floor 3/10");
        screen_hang_up(screen);
    }
}

TEST(on_a_host_too_an_old_descent_goes_on_and_is_listed_apart) {
    copy_kept("host-descent-1");
    guest_lift_memory_cap();
    Screen *screen = guest_connect("ann", "descent");
    assert_keys(screen, STEP_TO_EXIT, "The stair to floor 3");
    screen_hang_up(screen);
    screen = guest_connect("ann", "descent");
    assert_keys(screen, "0\r", "Floor 3/10");
    assert_shows(guest_connect("bob", "watch ann"), "Floor 3/10");
    die(screen);
    assert_shows(screen, "That ranks #1. Descents begun in release 1");
    screen_quit(screen, "q");
    play_a_new_one(guest_connect("ann", "descent 77"));
    assert_listed_apart(guest_ask("bob", "scores descent").out);
}
