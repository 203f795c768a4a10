/* A host whose day is 2026-01-31, and whose games of that day are known. Its guests run
 * owlbeast-faulty, which reads the time from the file test-clock. */
#ifndef OWLBEAST_TESTS_APP_HOST_DAILY_HOST_H
#define OWLBEAST_TESTS_APP_HOST_DAILY_HOST_H

#include "support/guest.h"
#include "support/key_names.h"

#define PUZZLE "puzzle-2026-01-31"
#define DESCENT "descent-2026-01-31"
#define SECRET "9876543210123456789"
#define BOARD "#@..>#"
#define CLOSED "is closed until you have finished your own try."

enum { LAST_SECOND = 1769903999, MIDNIGHT = LAST_SECOND + 1, MOST_WAITS = 150 };

static inline void set_clock(int seconds) {
    shell_ok("echo %d >clock.new && mv clock.new test-clock", seconds);
}

static inline void set_up_day(void) {
    guest_set_up("");
    set_clock(LAST_SECOND);
    shell_ok("mkdir d/days");
    test_write("d/days/" DESCENT ".seed", "version = 1\nseed = " SECRET "\n");
    shell_ok("printf 'title = Puzzle of 2026-01-31\\nseed = 20260131\\n[map]\\n" BOARD "\\n' | "
             "owlbeast convert - >d/days/" PUZZLE ".map");
}

/* The time zone is far from UTC, to show that it does not move the day. */
static inline const char *daily_command(const char *player, const char *command) {
    return test_format("TZ=XXX-13 exec '%s-faulty' host --data-dir d --player %s %s",
                       test_program(), player, command);
}

static inline Result ask(const char *player, const char *command) {
    return shell("%s", daily_command(player, command));
}

static inline Screen *visit(const char *player, const char *command, const char *text) {
    Screen *screen = screen_open("%s", daily_command(player, command));
    assert_shows(screen, text);
    return screen;
}

/* The name of the player's only game that begins so. */
static inline const char *game_named(const char *player, const char *start) {
    return shell_ok("(%s) | grep '^%s' | tr -d '\\n'", daily_command(player, "games"), start);
}

static inline void win_puzzle(const char *player, const char *keys) {
    Screen *screen = visit(player, "daily puzzle", BOARD);
    assert_keys(screen, keys, "You won!");
    screen_quit(screen, QUIT);
}

/* Enter confirms a wait that is certain death. After the death it opens and shuts the summary, so
 * the next two keys return to the last turn from either. The prompt shows that all have been read.
 */
static inline void wait_to_die(Screen *screen) {
    for (int i = 0; i < MOST_WAITS; i++)
        screen_type(screen, "." ENTER);
    screen_type(screen, BACK TO_END "g");
    assert_shows(screen, "Go to turn:");
    assert_keys(screen, ESC, "Enter summary");
}

#endif
