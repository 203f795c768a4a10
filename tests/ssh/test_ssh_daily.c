/* The day's games, replays and watching, through real sshd and ssh. */
#include "ssh/server.h"

#define CLOSED "is closed until you have finished your own try."

static Server start_with_guests(void) {
    static const char *const guests[] = {"ann", "bob"};
    const Server server = server_start("", "");
    for (size_t i = 0; i < COUNT_OF(guests); i++) {
        server_admit(&server, guests[i]);
        shell_ok("%s name %s", server_ssh(&server, guests[i], ""), guests[i]);
    }
    return server;
}

static Screen *visit(const Server *server, const char *key, const char *command, const char *text) {
    Screen *screen = screen_open("exec %s %s", server_ssh(server, key, "-t"), command);
    assert_shows(screen, text);
    return screen;
}

/* This test uses the real clock, so it must not run across midnight UTC. */
static void wait_for_a_whole_minute_of_one_day(void) {
    shell_ok("while [ $(date -u +%%H%%M) = 2359 ]; do sleep 1; done");
}

TEST(todays_puzzle_is_closed_until_a_guest_has_had_their_one_try) {
    wait_for_a_whole_minute_of_one_day();
    const Server server = start_with_guests();
    Screen *ann = visit(&server, "ann", "daily puzzle", "This is your one try today.");
    Screen *watcher = visit(&server, "bob", "watch ann", CLOSED);
    Screen *bob = visit(&server, "bob", "daily puzzle", "This is your one try today.");
    screen_quit(bob, "rq");
    assert_shows(watcher, "watching ann");
    assert_shows(ann, "1 watching");
    visit(&server, "bob", "daily puzzle", "You have had your try");
    const char *ssh = server_ssh(&server, "ann", "");
    const Result got = shell("%s get $(%s games)", ssh, ssh);
    assert_contains(got.err, "until the day ends");
    ck_assert_str_eq(got.out, "");
    assert_contains(shell_ok("%s today", ssh), "Yesterday had no winner.");
}

TEST(a_score_is_news_and_its_game_opens_after_the_player_has_removed_it) {
    const Server server = start_with_guests();
    const char *ssh = server_ssh(&server, "ann", "");
    shell_ok("echo '#@.>#' | %s upload hall", ssh);
    screen_quit(visit(&server, "ann", "play hall", "q quit"), "llq");
    shell_ok("%s remove $(%s games)", ssh, ssh);
    Screen *bob = visit(&server, "bob", "", "ann won hall in 2 turns");
    assert_keys(bob, "h\r", "by ann");
    assert_keys(bob, "l", "only to look at");
    assert_keys(bob, "}", "Turn 2 ");
}
