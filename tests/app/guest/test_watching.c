/* Spectators, `who`, `get` and the menu's news: what guests may learn of one another's games. */
#include "app/host/daily_host.h"
#include "app/session/tiny_floor.h"

/* Gives ann a descent to come back to, on a small floor in fog, as release 1 made them. */
static Screen *resume_tiny_floor(const char *map) {
    guest_set_up("");
    save_tiny_floor(map, (Floor){.depth = 3});
    shell_ok("mv " DATA "/saves d/players/*/");
    Screen *screen = guest_connect("ann", "");
    assert_keys(screen, ENTER, "Floor 3/10");
    return screen;
}

TEST(watching_starts_from_a_list_and_the_player_sees_who_is_there) {
    guest_set_up("");
    Screen *first = guest_connect("cat", "");
    assert_keys(first, "w", "Nobody is playing.");
    Screen *player = guest_connect("ann", "play pond");
    assert_shows(first, "► ann is playing pond");
    assert_keys(first, ENTER, "watching ann");
    assert_shows(player, "1 watching");
    guest_connect("bob", "play gate");
    Screen *list = screen_open("exec " HOST_AS "dan watch");
    assert_shows(list, "ann is playing pond, with 1 watching");
    assert_shows(list, "bob is playing gate");
    Screen *second = guest_connect("dan", "watch ann");
    assert_shows(player, "2 watching");
    screen_hang_up(second);
    assert_keys(first, QUIT, "─ Watch ─");
    assert_hides(player, "watching");
}

TEST_BOTH(a_spectator_of_a_descent_sees_no_more_than_its_player, is_the_player) {
    resume_tiny_floor("[map]|#@.+.e.>#");
    Screen *watcher = guest_connect(is_the_player ? "ann" : "bob", "watch ann");
    assert_keys(watcher, WHY TAB, "There is no monster to select.");
    assert_shows(watcher, "@ player #0");
    assert_hides(watcher, ">");
}

TEST(the_stair_is_shown_and_no_floor_can_be_fetched_until_the_descent_ends) {
    Screen *player = resume_tiny_floor("[map]|#@>#");
    Screen *watcher = guest_connect("bob", "watch ann");
    const char *get = "for game in $(" HOST_AS "ann games); do " HOST_AS "ann get $game; done";
    assert_contains(shell("%s", get).err, "until it has ended");
    assert_keys(player, "l", "The stair to floor 4");
    assert_shows(watcher, "ann is at the stair, choosing an upgrade.");
    ck_assert_str_eq(guest_ask("bob", "who").out, "ann is at a stair in descent\n");
    ck_assert_str_eq(shell("%s", get).out, "");
    assert_keys(player, "0" ENTER, "Floor 4/10");
    assert_shows(watcher, "Floor 4/10");
    ck_assert_uint_eq(test_count(shell("%s", get).err, "until it has ended"), 2);

    wait_to_die(player);
    assert_keys(player, "{", "Turn 0 ");
    ck_assert_str_eq(guest_ask("bob", "who").out, "ann has died in descent\n");
    ck_assert_uint_eq(test_count(shell("%s", get).out, "owlbeast replay"), 2);
}

TEST_BOTH(the_menu_has_the_message_who_is_on_and_the_latest_endings, is_narrow) {
    guest_set_up("");
    test_write("d/motd", "Finals on \033[2JFriday\r\n\nBe kind\n");
    shell_ok("printf '[player]\\nhp = 1\\n[map]\\n#>.@h#\\n' | " HOST_AS "ann upload den");
    assert_keys(guest_connect("ann", "play pond"), "lllll", "You won!");
    Screen *loser = guest_connect("bob", "play den");
    assert_keys(loser, ".", "You lost");
    screen_quit(loser, QUIT);
    ck_assert_str_eq(guest_ask("cat", "who").out, "ann has won pond\n");
    Screen *screen = screen_open_sized(is_narrow ? 44 : 80, 24, "exec " HOST_AS "cat");
    static const char *const lines[] = {"Finals on ?[2JFriday", "Be kind", "On now: ann.",
                                        "bob died in den", "ann won pond in 5 turns"};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        assert_shows(screen, lines[i]);
}
