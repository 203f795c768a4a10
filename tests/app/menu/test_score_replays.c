/* The replay behind each row of a score table. */
#include "app/host/daily_host.h"
#include "app/session/tiny_floor.h"

#include <stdlib.h>

static void win_pond(const char *player, const char *keys) {
    Screen *screen = guest_connect(player, "play pond");
    assert_keys(screen, keys, "You won!");
    screen_quit(screen, QUIT);
}

TEST(a_row_opens_its_game_in_step_mode_though_the_player_has_removed_their_copy) {
    guest_set_up("");
    win_pond("ann", "lllll");
    win_pond("bob", "l.llll");
    shell_ok(HOST_AS "bob remove $(" HOST_AS "bob games)");
    Screen *screen = guest_connect("cat", "");
    assert_keys(screen, "h" DOWN ENTER, "by bob");
    assert_shows(screen, "─ Why ─");
    assert_shows(screen, "Turn 0 ");
    for (const char *key = "l.rwE!cS"; *key; key++) {
        assert_keys(screen, test_format("%c", *key), "only to look at");
        screen_type(screen, "{");
        assert_hides(screen, "only to look at");
    }
    assert_keys(screen, "  ", "Turn 2 ");
    assert_shows(screen, "#.@...>~h#");
    assert_keys(screen, "p", "Turn 6 ");
    assert_keys(screen, QUIT, "High scores");
    ck_assert_str_eq(guest_ask("cat", "games").out, "");
    ck_assert_uint_eq(test_count(test_read("d/xlogfile"), "\n"), 2);
}

TEST(at_home_too_a_descent_shows_all_its_floors_across_sittings) {
    Screen *screen = continue_floor("[map]|#@>#", (Floor){.depth = 1});
    assert_keys(screen, "l0" ENTER, "Floor 2/10");
    screen_quit(screen, QUIT);
    screen = screen_open("exec owlbeast continue");
    assert_shows(screen, "Floor 2/10");
    wait_to_die(screen);
    screen_quit(screen, QUIT);
    ck_assert_str_eq(shell_ok("rm " DATA "/replays/*; ls " DATA "/scored | wc -l"), "1\n");
    screen = screen_open("exec owlbeast");
    assert_keys(screen, "h" ENTER, "Floor 1/10");
    assert_keys(screen, ENTER, "Floor 2/10");
    assert_keys(screen, TO_END, "HP 0/");
    assert_keys(screen, ENTER, "Floor 1/10");
}

TEST(a_row_from_release_1_says_that_it_has_no_replay) {
    shell_ok("cp -R '%s' d && chmod -R u+w d", test_project_file("tests/formats/host-1"));
    guest_lift_memory_cap();
    Screen *screen = guest_connect("ann", "");
    assert_keys(screen, "h", "Zoë  (no replay)");
    assert_keys(screen, ENTER, "This score is from release 1");
}

TEST(at_the_cap_a_beaten_game_gives_way_first_and_then_the_oldest) {
    guest_set_up("");
    win_pond("bob", "lllll");
    const long kib = strtol(shell_ok("cat d/players/*/scored/* | wc -c"), NULL, 10) / 1024 + 2;
    shell_ok("echo 'replays-kib = %ld' >>d/host.conf", 2 * (kib > 4 ? kib : 4));
    win_pond("bob", ".lllll");
    win_pond("bob", "..lllll");
    ck_assert_str_eq(shell_ok("ls d/players/*/scored/* | wc -l"), "2\n");
    Screen *screen = guest_connect("cat", "");
    assert_keys(screen, "h" ENTER TO_END, "Turn 5 ");

    for (const char *map = "ab"; *map; map++) {
        shell_ok(HOST_AS "ann upload %c <pond.map", *map);
        screen_quit(guest_connect("bob", test_format("play %c", *map)), "lllll" QUIT);
    }
    screen = guest_connect("cat", "");
    assert_keys(screen, "h" DOWN DOWN ENTER, "given way to newer ones");
    ck_assert_uint_eq(test_count(screen_text(screen), "(no replay)"), 1);
}

TEST(a_game_past_the_cap_is_listed_without_its_replay) {
    guest_set_up("replays-kib = 0");
    assert_keys(guest_connect("ann", "play pond"), "lllll", "listed without its replay");
    assert_keys(guest_connect("bob", ""), "h" ENTER, "it could not be stored");
}

TEST(a_file_of_version_1_still_opens) {
    shell_ok("mkdir -p " DATA "/scored && cp '%s' " DATA "/scored/7.replays",
             test_project_file("tests/formats/version-1.replays"));
    test_write(DATA "/xlogfile",
               "format=1\tplayer=000000000000\tmap=descent\tedition=1\tseed=9\tstatus=lost\t"
               "turns=5\thp=0\twhatifs=0\tendtime=0\tdepth=2\tpoints=100\treplay=7\n");
    Screen *screen = screen_open("exec owlbeast");
    assert_keys(screen, "h" ENTER, "Floor 1/10");
    assert_keys(screen, ENTER, "Floor 2/10");
}
