/* The goal that a descent's floors have. */
#include "support/shell.h"
#include "support/sim.h"

TEST(the_escape_goal_needs_no_gems) {
    ck_assert_int_eq(sim_play(sim_new("goal = escape|#$@>#"), "e")->world->status, STATUS_WON);
    assert_contains(sim_error("goal = escape|#$@.#"),
                    "the goal is 'escape', but the map has no exit");
    test_write("test.map", "goal = escape\n#$#@.>#\n");
    assert_contains(shell_ok("owlbeast solve test.map --json"), "\"turns\":2");
}
