/* [expect] claims about games in which actors are born, morph and vanish. */
#include "support/shell.h"

/* The queen lays an egg on turn 1, which hatches into a roach on turn 3. The imp leaves on turn 2.
 */
#define NEST                                                                                       \
    "goal = none|[player]|abilities = zap|var n = 4|"                                              \
    "[ability zap]|otherwise: harm first(aim, 9) by 100|"                                          \
    "[monster q]|when turn = 1: spawn g at here + w|"                                              \
    "[monster g]|var age = 0|otherwise: set age = age + 1|when age = 2: morph into r|"             \
    "[monster r]|otherwise: chase path|[monster i]|when turn = 2: vanish|[map]|#@...q#i#|"
#define FIELD "[monster a]|var left = 3|otherwise: set left = left - 1|[monster b]|[map]|#b.a#|"

static Result check(const char *map, const char *claims) {
    test_write("t.map", test_replace(test_format("%s[expect]|%s|", map, claims), "|", "\n"));
    return shell("owlbeast check t.map 2>&1");
}

static const struct {
    const char *map, *met, *unmet;
} CLAIMS[] = {
    {NEST, "at turn 1: g at 4,0", "at turn 0: g at 4,0"},
    {NEST, "at turn 2: #3 age = 1", "at turn 3: #3 age = 2"},
    {NEST, "by turn 6: #3 has hit", "by turn 5: #3 has hit"},
    {NEST, "by turn 6: r has hit", "by turn 9: g has hit"},
    {NEST, "never: #99 has hit", "by turn 9: #99 is dead"},
    {NEST, "at turn 2: i has vanished", "by turn 9: i is dead"},
    {NEST, "at turn 3: count(r) = 1 and count(g) = 0", "at turn 2: count(r) = 1"},
    {NEST, "at turn 4: r heading = w", "at turn 3: r heading = w"},
    {NEST, "at turn 4: nearest(r).heading = w", "at turn 4: nearest(r).heading = e"},
    {NEST, "always: n = 4", "always: n = 5"},
    {NEST, "always: player = (1, 0) or hp = 0", "always: player.hp = 100"},
    {NEST, "by turn 4: r remembers", "by turn 4: r not remembers and turn = 4"},
    {NEST, "commands = e w|at turn 2: heading = w", "commands = e|at turn 2: heading = w"},
    {NEST, "commands = zap:e|at turn 1: q is dead", "commands = zap:w|at turn 1: q is dead"},
    {NEST, "at turn 99: hp = 0", "at turn 99: player hp = 0"},
    {FIELD, "always: count(a) = 1 and count(b where other.hp > 0) = 1", "by turn 3: count(a) = 0"},
    {"[monster a]|otherwise: vanish|[map]|#a.a#|", "at turn 1: count(a) = 0",
     "at turn 0: count(a) = 1"},
    {FIELD, "at turn 2: left = 1", "at turn 2: left = 2"},
};

TEST_EACH(a_claim_is_met_and_its_near_twin_is_not, CLAIMS) {
    const Result met = check(row.map, row.met);
    assert_contains(met.out, "1 expectation met");
    ck_assert_int_eq(met.status, 0);
    const Result unmet = check(row.map, row.unmet);
    assert_contains(unmet.out, "this expectation fails on turn");
    ck_assert_int_eq(unmet.status, 1);
}

TEST(hundreds_of_newborns_can_hit) {
    const Result result = check("[player]|hp = 1000000|[monster q]|otherwise: spawn k at (2, 0)|"
                                "[monster k]|on hit: vanish|otherwise: attack|[map]|#@.q#|",
                                "by turn 900: #400 has hit|never: k is dead");
    assert_contains(result.out, "2 expectations met");
}

TEST(a_kind_that_nothing_can_bring_in_is_refused) {
    assert_contains(check(NEST, "never: h has hit").out, "there is no 'h' on this map");
    assert_contains(check(NEST, "never: #3 agee = 1").out, "did you mean 'age'?");
}
