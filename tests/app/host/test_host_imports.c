/* Other people's maps on a host, and choosing a level there and in the menu. */
#include "support/guest.h"

static const char LEVELS[] = "One\n\n#####\n#@$.#\n#####\n\nTwo\n\n6#\n#@-$.#\n6#\n\n"
                             "Three\n\n20#\n#@$.15-#\n20#\n";

static const char *const UPLOADS[] = {"#######\n#..P..#\n#######\n", "*****\n*S E*\n*****\n",
                                      "#####\n#s.e#\n#####\n", LEVELS};

TEST_EACH(an_upload_is_read_as_check_reads_it, UPLOADS) {
    guest_set_up("");
    test_write("a.txt", row);
    assert_contains(guest_ask("ann", "upload a <a.txt").out,
                    test_replace(shell_ok("owlbeast check a.txt"), "a.txt", "a.map"));
    assert_shows(guest_connect("bob", "play a"), "Read in the");
}

TEST(an_upload_with_options_is_stored_as_they_read_it) {
    guest_set_up("");
    test_write("a.txt", "*******\n*S k E*\n*******\n");
    const char *const commands[] = {"-- upload a --legend 'k=gem E=c' --from picture <a.txt",
                                    "-- upload a \"--legend 'k=gem E=c'\" <a.txt",
                                    "-- upload a --legend k=gem --legend E=c <a.txt"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        ck_assert_int_eq(guest_ask("ann", commands[i]).status, 0);
        assert_contains(guest_ask("bob", "get a").out, "[map]\n#######\n#@.$.c#\n#######\n");
    }
    assert_contains(guest_ask("ann", "-- upload a --legend k=gme <a.txt").err, "unknown meaning");
    assert_contains(guest_ask("ann", "-- upload a --rules a.txt <a.txt").err, "say 'upload NAME'");
}

TEST(a_guest_can_play_any_level_within_the_caps) {
    guest_set_up("map-side = 15\n");
    test_write("a.sok", LEVELS);
    assert_contains(guest_ask("ann", "upload set <a.sok").out, "of its 3 levels");
    Screen *screen = guest_connect("bob", "play set 2");
    assert_shows(screen, "level 2 of 3");
    assert_keys(screen, "M", "upload the map again");
    assert_shows(guest_connect("cat", "-- step set --level 2"), "Two");
    assert_shows(screen_open(HOST_AS "dan play set 3"), "cap of 15 cells");
    assert_shows(screen_open(HOST_AS "dan play set 4"), "the file has 3 levels");
}

TEST_BOTH(the_menu_offers_each_level, is_hosted) {
    guest_set_up("");
    test_write("a.sok", LEVELS);
    shell_ok("mkdir -p own/maps && cp a.sok own/maps/set.sok");
    guest_ask("ann", "upload set <a.sok");
    Screen *screen =
        is_hosted ? guest_connect("bob", "") : screen_open("exec owlbeast --data-dir own");
    assert_keys(screen, "jjjj\rk", "1/3");
    assert_keys(screen, "[", "3/3");
    assert_keys(screen, "g9\r", "Give a level from 1 to 3.");
    assert_keys(screen,
                "\x7F"
                "2\r",
                "2/3");
    assert_keys(screen, "\r", "@ player");
    assert_shows(screen, "Two");
    assert_keys(screen, "q", "2/3");
}
