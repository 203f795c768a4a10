/* The caps on what a turn, and the check of an upload, may cost a host. */
#include "support/guest.h"

/* Twelve of these cost under a million steps a turn, and two hundred cost more. */
#define COUNTER                                                                                    \
    "[monster x]\nspeed = 8\nwhen count(allies where hp > 1 and hp < 9 and hp != 5) > 999: "       \
    "wander\notherwise: wait\n"
#define EXPECTING "[map]\n#@....>~h#\n[expect]\nalways: player hp > 0\n"

/* Writes a square map with a few walls and only the player on it, and returns its path. */
static const char *write_field(int side) {
    Buffer *text = test_buffer();
    buffer_add(text, "goal = none\n[player]\nhp = 1000000\n[map]\n");
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++)
            buffer_add(text, x + y == 0 ? "@" : x % 7 == 3 && y % 5 > 1 ? "#" : ".");
        buffer_add_char(text, '\n');
    }
    test_write("field.map", buffer_text(text));
    return "field.map";
}

static Result upload_crowd(const char *name, const char *spawn) {
    return shell("owlbeast convert %s --rules x.rules --spawn %s | " HOST_AS "ann upload %s",
                 write_field(40), spawn, name);
}

static void write_wolves(int side) {
    shell_ok("owlbeast generate rooms --size %dx%d | sed '/^#/s/[a-zA-Z]/./g' | "
             "owlbeast convert - --spawn w=200 --set w.speed=8 --set player.hp=1000000 >wolves.map",
             side, side);
}

TEST(two_hundred_fast_wolves_are_refused_with_the_figure) {
    guest_set_up("");
    write_wolves(256);
    const Result result = guest_ask("ann", "upload pack <wolves.map");
    ck_assert_int_eq(result.status, 1);
    assert_contains(result.err, "turn 1 costs ");
    assert_contains(result.err, " million steps, past this server's cap of 5 million");
    ck_assert_int_eq(guest_ask("ann", "get pack").status, 1);
}

TEST(long_lines_count_though_they_search_nothing) {
    guest_set_up("turn-cost = 1");
    test_write("x.rules", COUNTER);
    assert_contains(upload_crowd("few", "x=12").out, "Stored");
    assert_contains(upload_crowd("lots", "x=200").err,
                    "turn 1 costs at least 2.1 million steps, past this server's cap of 1 million");
}

TEST(the_vars_of_turn_0_count) {
    guest_set_up("turn-cost = 1\nmonsters = 1000");
    test_write("x.rules", "[monster x]\nvar a = count(allies where hp > 1)\notherwise: wait\n");
    assert_contains(upload_crowd("lots", "x=600").err, "turn 0 costs about ");
}

TEST(expectations_are_checked_only_as_far_as_the_cap) {
    guest_set_up("check-cost = 1");
    test_write("few.map", EXPECTING "seeds = 1..3\n");
    test_write("many.map", EXPECTING "seeds = 1..10000\n");
    assert_contains(guest_ask("ann", "upload few <few.map").out, "Stored");
    assert_contains(guest_ask("ann", "upload many <many.map").err,
                    "checking its expectations costs more than this server's cap of 1 million");
}

/* As with an upload that release 1 took, these maps were never measured. */
TEST(a_turn_that_searches_too_far_is_stopped_and_the_game_is_kept) {
    guest_set_up("turn-cost = 1");
    write_wolves(128);
    shell_ok("cp wolves.map d/maps/pack.map");
    Screen *screen = guest_connect("bob", "play pack");
    assert_keys(screen, ".", "Stopped: a turn would pass this server's cap");
    assert_shows(screen, "Turn 0 ");
    screen_quit(screen, "q");
}

TEST(a_turn_that_becomes_too_costly_is_stopped) {
    guest_set_up("turn-cost = 1");
    test_write("x.rules", COUNTER "[monster y]\nwhen turn >= 10: morph into x\notherwise: wait\n");
    assert_contains(upload_crowd("late", "y=200").out, "Stored");
    Screen *screen = guest_connect("bob", "play late");
    assert_keys(screen, "..........", "Turn 10 ");
    assert_keys(screen, ".", "Stopped: a turn would pass this server's cap");
    assert_keys(screen, "[", "Turn 9 ");
}
