/* A host's games of the day: one try, a secret seed, and a table that closes at midnight. */
#include "app/host/daily_host.h"
#include "app/session/tiny_floor.h"
#include "faults/each_fault.h"

#include <errno.h>
#include <signal.h>

#define EMPTY_PUZZLE_TABLE "The puzzle of 2026-01-31\n Nobody is on the table yet."

TEST(first_tries_are_ranked_and_the_best_is_yesterdays_winner_after_midnight) {
    set_up_day();
    win_puzzle("ann", ".lll");
    Screen *screen = visit("bob", "daily puzzle", "This is your one try today.");
    assert_shows(screen, "Day 2026-01-31");
    assert_keys(screen, "lll", "That ranks #1 today.");
    screen_quit(screen, QUIT);
    screen = visit("ann", "daily puzzle", "You have had your try");
    assert_keys(screen, "lll", "Only a first try");
    assert_contains(ask("cat", "today").out, "  1.     3    100      -  2026-01-31  bob\n"
                                             "  2.     4    100      -  2026-01-31  ann\n"
                                             " Yesterday had no winner.\n");
    set_clock(MIDNIGHT);
    assert_contains(ask("cat", "today").out,
                    "The puzzle of 2026-02-01\n Nobody is on the table yet.\n"
                    " Yesterday's winner: bob, with 3 turns.\n");
    visit("bob", "daily descent", "This is your one try today.");
}

static const char *const SPOILING_KEYS[] = {"l" BACK, HINT, RETRY, "l" RETRY,
                                            "l" RETRY CONTINUE "h"};

TEST_EACH(an_undo_a_hint_or_a_retry_takes_the_try_off_the_table, SPOILING_KEYS) {
    set_up_day();
    win_puzzle("ann", test_format("%slll", row));
    win_puzzle("ann", "lll");
    assert_contains(ask("ann", "today").out, EMPTY_PUZZLE_TABLE);
}

TEST(quitting_and_connecting_again_go_on_with_the_same_try) {
    set_up_day();
    screen_quit(visit("ann", "daily puzzle", BOARD), QUIT);
    Screen *first = visit("ann", "daily puzzle", "Welcome back");
    assert_keys(first, ".", "Turn 1 ");
    Screen *second = visit("ann", "daily puzzle", "Turn 1 ");
    assert_shows(first, "You have connected again");
    assert_keys(second, "l", "Turn 2 ");
    kill(second->child, SIGKILL);
    assert_keys(visit("ann", "", "Turn 2 "), "ll", "That ranks #1 today.");
    assert_contains(ask("ann", "today").out, "  1.     4 ");
}

TEST(removing_the_save_gives_no_other_try) {
    set_up_day();
    screen_quit(visit("ann", "daily puzzle", BOARD), QUIT);
    screen_quit(visit("ann", "daily descent", "Floor 1/10"), QUIT);
    ck_assert_int_eq(ask("ann", test_format("remove %s", game_named("ann", PUZZLE))).status, 0);
    ck_assert_int_eq(ask("ann", test_format("remove %s", game_named("ann", DESCENT))).status, 0);
    win_puzzle("ann", "lll");
    assert_contains(ask("ann", "today").out, EMPTY_PUZZLE_TABLE);
    ck_assert_int_eq(screen_wait(visit("ann", "daily descent", "you have had your try")), 1);
}

TEST(a_days_descent_has_one_life_and_never_shows_its_seed) {
    set_up_day();
    Screen *screen = screen_open_sized(160, 40, daily_command("ann", "daily descent"));
    assert_shows(screen, "Day 2026-01-31");
    wait_to_die(screen);
    assert_keys(screen, ENTER, "That ranks #1 today.");
    assert_keys(screen, RETRY, "Seed ");
    screen_quit(screen, QUIT);
    assert_lacks(buffer_text(screen->received), SECRET);
    ck_assert_int_eq(screen_wait(visit("ann", "daily descent", "you have had your try")), 1);
    assert_contains(ask("bob", "today").out, "      1      -  2026-01-31  ann\n");
    assert_lacks(shell_ok("cat d/xlogfile d/log; find d"), SECRET);

    const char *get = test_format("get %s", game_named("ann", DESCENT));
    assert_contains(ask("ann", get).err, "until the day ends");
    set_clock(MIDNIGHT);
    assert_contains(ask("ann", get).out, "seed = " SECRET);
}

TEST(a_days_descent_keeps_its_day_and_its_try_down_the_stairs) {
    set_up_day();
    screen_quit(visit("ann", "daily descent", "Floor 1/10"), QUIT);
    Timeline *floor = sim_keep(tiny_floor("[map]|#@>#", (Floor){.depth = 1}));
    test_write("floor", test_replace(sim_save(floor), "map descent\n", "map " DESCENT "\n"));
    shell_ok("cp floor d/players/*/saves/*");
    Screen *screen = screen_open_sized(120, 24, daily_command("ann", "daily descent"));
    assert_shows(screen, "#@>#");
    assert_keys(screen, "l", "The stair to floor 2");
    assert_keys(screen, "0" ENTER, "Floor 2/10");
    assert_shows(screen, "Day 2026-01-31");
    visit("ann", "watch ann", CLOSED);
    wait_to_die(screen);
    assert_contains(ask("bob", "today").out, "      2      -  2026-01-31  ann\n");
    assert_keys(visit("bob", "", "Scores"), "h" ENTER, CLOSED);
}

TEST(a_date_as_the_seed_is_an_ordinary_descent_and_each_host_draws_its_own) {
    guest_set_up("");
    set_clock(LAST_SECOND);
    screen_hang_up(visit("ann", "descent 20260131", "Seed 20260131"));
    screen_hang_up(visit("ann", "daily descent", "Day 2026-01-31"));
    const char *seed = shell_ok("grep seed d/days/" DESCENT ".seed");
    screen_hang_up(visit("bob", "daily descent", "Day 2026-01-31"));
    ck_assert_uint_eq(test_count(shell_ok("cat d/players/*/saves/" DESCENT ".*"), seed), 2);
    shell_ok("rm d/days/*");
    visit("cat", "daily descent", "Day 2026-01-31");
    ck_assert_str_ne(shell_ok("grep seed d/days/" DESCENT ".seed"), seed);
}

TEST(a_damaged_seed_is_not_quoted_and_costs_no_try) {
    set_up_day();
    test_write("d/days/" DESCENT ".seed", "seed = " SECRET " x\n");
    Screen *screen = visit("ann", "daily descent", "damaged");
    ck_assert_int_eq(screen_wait(screen), 1);
    assert_lacks(buffer_text(screen->received), SECRET);
    test_write("d/days/" DESCENT ".seed", "seed = " SECRET "\n");
    visit("ann", "daily descent", "This is your one try today.");
}

TEST(a_try_that_ends_after_midnight_is_on_no_table) {
    set_up_day();
    Screen *screen = visit("ann", "daily puzzle", BOARD);
    set_clock(MIDNIGHT);
    assert_keys(screen, "lll", "Its day has ended");
    assert_contains(ask("ann", "scores " PUZZLE).out, "Nobody has won");
}

TEST(no_other_map_can_pass_for_a_days_game) {
    set_up_day();
    assert_contains(ask("ann", "upload " PUZZLE " <pond.map").err, "choose another name");
    test_write("d/maps/" PUZZLE ".map", "#@>#\n");
    screen_quit(visit("ann", "daily puzzle", BOARD), QUIT);
    assert_keys(visit("ann", "play " PUZZLE, "#@>#"), "l", "You won!");
    assert_contains(ask("ann", "today").out, EMPTY_PUZZLE_TABLE);
}

TEST(a_days_puzzle_cannot_be_copied_into_a_draft_until_the_day_ends) {
    set_up_day();
    Screen *screen = visit("ann", "daily puzzle", BOARD);
    assert_keys(screen, "S", "cannot be copied");
    set_clock(MIDNIGHT);
    assert_keys(screen, "S", "Saved ");
}

TEST(a_days_games_open_to_a_guest_only_when_their_try_is_over) {
    set_up_day();
    win_puzzle("ann", "lll");
    Screen *player = visit("cat", "daily puzzle", BOARD);
    screen_quit(visit("bob", "daily puzzle", BOARD), QUIT);
    Screen *watcher = visit("bob", "watch cat", CLOSED);
    Screen *list = visit("bob", "watch", "cat is playing " PUZZLE " (closed)");
    assert_keys(list, ENTER, CLOSED);
    assert_keys(visit("bob", "", "Scores"), "h" ENTER, CLOSED);
    assert_lacks(buffer_text(watcher->received), "..>");
    assert_hides(player, "watching");

    Screen *screen = visit("bob", "daily puzzle", BOARD);
    assert_keys(screen, "lll", "You won!");
    screen_quit(screen, QUIT);
    assert_shows(watcher, BOARD);
    assert_keys(visit("bob", "", "Scores"), "h" ENTER, "by ann");
    set_clock(MIDNIGHT);
    assert_keys(visit("dan", "", "Scores"), "h" ENTER, "by ann");
}

TEST(the_menu_says_how_each_try_stands_and_previews_neither_game) {
    set_up_day();
    Screen *screen = visit("ann", "", "2 new");
    assert_keys(screen, DOWN DOWN DOWN DOWN DOWN, "► Today");
    assert_keys(screen, ENTER, "Only your first try");
    assert_hides(screen, BOARD);
    assert_keys(screen, ENTER "lll", "That ranks #1 today.");
    assert_keys(screen, QUIT, "done");
    assert_keys(screen, UP ENTER, "The descent of 2026-01-31");
    assert_keys(screen, ENTER, "by ann");
}

TEST(the_real_program_takes_no_notice_of_the_tests_clock) {
    set_up_day();
    set_clock(0);
    assert_contains(ask("ann", "today").out, "1970-01-01");
    assert_lacks(guest_ask("ann", "today").out, "1970-01-01");
}

/* Whatever fails, a guest who has seen the board does not get a fresh try. */
static const Fault OPENING_FAULTS[] = {{.kind = FAULT_ONCE, .error = EIO}};

TEST_EACH(a_try_is_recorded_before_it_is_shown, OPENING_FAULTS) {
    for (Fault fault = row; fault_next(&fault);) {
        set_up_day();
        Screen *screen =
            screen_open("%s host --data-dir d --player ann daily puzzle", fault_program(fault));
        while (!strstr(screen_text(screen), BOARD) && screen_receive(screen, SIZE_MAX, 20000))
            continue;
        const bool was_shown = strstr(screen_text(screen), BOARD) != NULL;
        screen_hang_up(screen);
        screen_hang_up(visit("ann", "daily puzzle", was_shown ? "Welcome back" : "your one try"));
    }
}

TEST(the_files_of_version_1_still_open) {
    set_up_day();
    const char *kept = test_project_file("tests/formats");
    shell_ok("cp '%s/version-1.tries' \"$(echo d/players/*)/tries\" && "
             "cp '%s/version-1.seed' d/days/" DESCENT ".seed",
             kept, kept);
    visit("ann", "daily puzzle", "You have had your try");
    visit("bob", "daily descent", "Day 2026-01-31");
    assert_contains(shell_ok("cat d/players/*/saves/" DESCENT ".*"), "seed = 1234567890123\n");
}
