/* The first level goes as docs/guides/playing.md says. */
#include "support/manual.h"
#include "support/screen.h"

/* The guide quotes this text, and the screen shows it after these keys. */
static void follow(Screen *screen, const char *keys, const char *quoted) {
    assert_contains(manual_page("guides/playing"), quoted);
    assert_keys(screen, keys, quoted);
}

TEST(the_guide_wins_the_first_level) {
    Screen *screen = screen_open("unset OWLBEAST_PLAIN; exec owlbeast");
    assert_shows(screen, "Start");
    follow(screen, "\r", "Turn 0  HP 100/100  Goal 1 gem, then exit  Par 14  Seed 1");
    assert_keys(screen, RIGHT RIGHT DOWN DOWN RIGHT, "You pick up a gem");
    follow(screen, UP, "wait ne: lose 10  else: safe");
    assert_keys(screen, ".", "HP 90/100");
    assert_keys(screen, "[", "HP 100/100");
    assert_keys(screen, RIGHT RIGHT, "You hit the chaser for 40");
    assert_keys(screen, UP, "You kill the chaser");
    follow(screen, RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT DOWN, "Victory on turn 18.");
}
