/* The game screen listens to the terminal while a hint searches. */
#include "support/screen.h"

#include <signal.h>

/* With this many wolves, the hint would search for many minutes. */
TEST_BOTH(a_signal_or_ctrl_c_ends_the_game_in_the_middle_of_a_hint, by_signal) {
    shell_ok("owlbeast generate cave --size 200x200 --seed 1 >cave.map");
    Screen *screen = screen_open("exec owlbeast play cave.map --spawn w=100 --seed 1");
    assert_shows(screen, "Turn 0");
    screen_listen(screen_type(screen, "!"), 300);
    assert_lacks(screen_text(screen), "hint:");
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
