/* What the tests of hosted contests share. */
#ifndef OWLBEAST_TESTS_APP_HILL_HILL_CASES_H
#define OWLBEAST_TESTS_APP_HILL_HILL_CASES_H

#include "support/guest.h"

#define ARENA                                                                                      \
    "title = Pit\nentry = a, b\n[monster a]\nteam = red\nhp = 30\ndamage = 10\n"                   \
    "[monster b]\nlike = a\nteam = blue\n[map]\n#a....b#\n"
#define LAB                                                                                        \
    "title = Bite\nentry = g\n[player]\ndamage = 0\n[monster g]\nhp = 40\n[map]\n#@...g#\n"        \
    "[expect]\nname = It bites\npoints = 3\nby turn 5: g attacked\n"                               \
    "[expect]\nname = It comes near\nby turn 5: g distance <= 1\n"

#define CHASER "otherwise: chase path\n"
#define SLEEPER "otherwise: wait\n"
/* It only waits. Every word of it that could be given away has "zq" in it. */
#define SECRETIVE                                                                                  \
    "; zqcomment\nname = zqname\nmode = zqcalm\nvar zqvar = 0\n"                                   \
    "when turn > 1 and mode = zqcalm: become zqangry\n"                                            \
    "otherwise: set zqvar = zqvar + 1\notherwise: wait\n"

/* The teacher owns the arena `pit` and the exercise `bite`. */
static inline void hill_set_up(const char *caps) {
    guest_set_up(caps);
    test_write("pit.map", ARENA);
    test_write("bite.map", LAB);
    shell_ok(HOST_AS "teacher upload pit <pit.map && " HOST_AS "teacher upload bite <bite.map");
}

static inline Result hill_send(const char *player, const char *map, const char *answer) {
    test_write("answer.rules", answer);
    return guest_ask(player, test_format("submit %s <answer.rules", map));
}

static inline void hill_enter(const char *player, const char *map, const char *answer) {
    const Result result = hill_send(player, map, answer);
    ck_assert_msg(result.status == 0, "%s", result.err);
}

static inline const char *hill_csv(const char *map) {
    return shell_ok(HOST_AS "visitor standings %s csv", map);
}

#endif
