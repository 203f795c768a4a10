/* The game screen listens to the terminal during a hint, a slow turn or a slow forecast. */
#include "support/screen.h"

#include <signal.h>

/* With this many wolves, the hint would search for many minutes. */
TEST_BOTH(a_signal_or_ctrl_c_ends_the_game_in_the_middle_of_a_hint, by_signal) {
    shell_ok("owlbeast generate cave --size 200x200 --seed 1 >cave.map");
    Screen *screen = screen_open("exec owlbeast play cave.map --spawn w=100 --seed 1");
    assert_shows(screen, "Turn 0");
    assert_keys(screen, "!", "Esc abandons it");
    if (by_signal)
        kill(screen->child, SIGTERM);
    else
        screen_type(screen, "\003");
    ck_assert_int_eq(screen_wait(screen), 0);
    ck_assert(screen_is_restored(screen));
}

TEST(keys_typed_during_a_hint_are_played_after_it) {
    Screen *screen = screen_open_map("play", "[map]|#@^^^^^>#s...#");
    screen_listen(screen_type(screen, "!"), 20);
    assert_keys(screen, "...", "Turn 3");
}

/* While the condition holds, each of 3,000 monsters finds routes to all the others, which would
 * take hours. The player starts at 0,0, with room to step east. */
static Screen *open_slow(const char *condition, const char *environment) {
    test_write("slow.map", test_format("goal = none\n[monster x]\nwhen %s: step least "
                                       "sum(route(other, next) + route(next, other) for allies)\n"
                                       "[map]\n@.\n",
                                       condition));
    shell_ok("yes \"$(printf '%%0400d' 0 | tr 0 .)\" | head -400 >>slow.map");
    return screen_open("%s exec owlbeast play slow.map --spawn x=3000 --seed 1", environment);
}

static void assert_save_has_one_turn(void) {
    assert_contains(shell_ok("owlbeast replay .local/share/owlbeast/saves/* --verify"), "1 turn ");
}

TEST(esc_abandons_a_slow_turn_and_the_keys_typed_after_it) {
    Screen *screen = open_slow("player.x = 1", "");
    assert_shows(screen, "Turn 0");
    assert_keys(screen, ".", "Turn 1");
    screen_type(screen, "l.");
    assert_shows(screen, "Working, 1 s. Esc abandons it.");
    assert_keys(screen, "\033", "Abandoned at turn 1.");
    assert_hides(screen, "Esc abandons it");
    screen_quit(screen, "q");
    assert_save_has_one_turn();
}

TEST(esc_abandons_all_that_is_slow_in_the_first_frame) {
    Screen *screen = open_slow("player.x = 0", "OWLBEAST_PLAIN=");
    assert_shows(screen, "Esc abandons it");
    /* What every monster would do is given up, then the why panel, and then the forecasts. */
    for (int tries = 0; tries < 100 && !strstr(screen_text(screen), "Turn 0"); tries++)
        screen_listen(screen_type(screen, "\033"), 200);
    assert_shows(screen, "Turn 0");
    screen_quit(screen, "q");
}

TEST(esc_turns_off_forecasts_that_are_slow) {
    Screen *screen = open_slow("turn = 2", "OWLBEAST_PLAIN=");
    assert_shows(screen, "Turn 0");
    screen_type(screen, ".");
    assert_shows(screen, "Working, 1 s");
    assert_keys(screen, "\033", "Forecasts and overlays are");
    assert_shows(screen, "Turn 1");
}

TEST_BOTH(a_signal_ends_the_game_in_the_middle_of_a_turn, is_hangup) {
    Screen *screen = open_slow("player.x = 1", "");
    assert_shows(screen, "Turn 0");
    assert_keys(screen, ".", "Turn 1");
    assert_hides(screen, "Esc abandons it");
    assert_keys(screen, "l", "Esc abandons it");
    kill(screen->child, is_hangup ? SIGHUP : SIGTERM);
    ck_assert_int_eq(screen_wait(screen), 0);
    assert_save_has_one_turn();
}

TEST_BOTH(a_slow_preview_in_the_menu_can_be_abandoned, by_signal) {
    shell_ok("mkdir -p .local/share/owlbeast/maps");
    test_write(".local/share/owlbeast/maps/aaa.map",
               "[monster x]\nvar far = sum(route(other, here) + route(here, other) for allies)\n"
               "[map]\n@.\n");
    shell_ok("yes \"$(printf '%%0200d' 0 | sed s/0/x./g)\" | head -100 "
             ">>.local/share/owlbeast/maps/aaa.map");
    Screen *screen = screen_open("exec owlbeast");
    assert_shows(screen, "Campaign");
    screen_type(screen, DOWN DOWN DOWN DOWN "\r" UP);
    assert_shows(screen, "Esc abandons it");
    if (by_signal) {
        kill(screen->child, SIGTERM);
        ck_assert_int_eq(screen_wait(screen), 0);
    } else {
        assert_keys(screen, "\033", "loading was abandoned");
    }
}
