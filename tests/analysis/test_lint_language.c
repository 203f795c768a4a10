/* The warnings of `check` about vars, triggers, abilities, births and jumps. */
#include "support/shell.h"

static const char *check(const char *map) {
    test_write("t.map", test_replace(map, "|", "\n"));
    return shell_ok("owlbeast check t.map 2>&1");
}

/* Each map has the warning, and has none at all once `old` is replaced by `mended`. */
static const struct {
    const char *map, *warning, *old, *mended;
} WARNINGS[] = {
    {"[player]|hp = 9|[ability zap]|otherwise: wait|[map]|#@h#", "nobody has the ability 'zap'",
     "hp = 9", "abilities = zap"},
    {"[monster x]|var n = 0|otherwise: set n = 1|otherwise: wait|[map]|#@x#",
     "the var 'n' of 'x' is never read", "otherwise: wait", "when n > 0: wait"},
    {"[monster x]|var n = 0|[player]|when hp > 0: wait|[map]|#@x#", "the var 'n'", "hp > 0",
     "target.n > 0"},
    {"[monster x]|let d = w|otherwise: step e|[map]|#@x#", "the let 'd' of 'x' is never used",
     "step e", "step d"},
    {"[monster x]|on bump: vanish|otherwise: wander|[map]|#@x#", "only 'step P' bumps", "wander",
     "step w"},
    {"[player]|on take: become rich|[map]|#@.h#", "there are no gems", "@.", "@$"},
    {"[monster x]|on take: become rich|[map]|#@$x#", "only the player picks up gems", "on take",
     "on hurt"},
    {"[player]|on drink: become well|[map]|#@.h#", "there are no potions", "@.", "@!"},
    {"[player]|on hit: become glad|[map]|#@..#", "it has no enemy to strike", "..", ".h"},
    {"[player]|on hurt: become sad|[map]|#@..#", "nothing on this map can take", "..", ".^"},
    {"[monster x]|on become normal: vanish|otherwise: become odd|[map]|#@x#", "no line becomes it",
     "become normal", "become odd"},
    {"[monster x]|otherwise: wait|[monster y]|[map]|#@x#", "'y' is defined but unused", "wait",
     "spawn y beside"},
    {"[monster x]|otherwise: wander|[map]|#@#x#", "sealed in", "wander", "jump anywhere"},
    {"[monster x]|hp = 5|[map]|#@~x#", "sealed in", "hp = 5", "travel = fly"},
    {"[player]|otherwise: wait|[map]|#@#>#", "unreachable", "wait", "jump anywhere"},
    {"[monster x]|var n = 0|otherwise: wait|when n > 1: wander|[map]|#@x#", "can never fire",
     "otherwise: wait", "otherwise: set n = 2"},
    {"[monster g]|hp = 20|max-hp = 100|when distance <= 5: become chasing|"
     "when hp <= 30%: become fleeing|when mode = fleeing and mode-turns >= 3: rest 1|[map]|#@.g#",
     "t.map:5:1: warning: while this line and line 4 both hold, 'g' becomes chasing and then "
     "fleeing on every turn, so 'mode-turns' stays 0",
     "<= 5", "<= 5 and mode != fleeing"},
    {"[map]|#@h#|[expect]|turns = 3|never: player hp = 0",
     "t.map:5:1: warning: this expectation "
     "can never fail",
     "hp = 0", "is dead"},
};

TEST_EACH(a_warning_goes_once_the_map_is_mended, WARNINGS) {
    assert_contains(check(row.map), row.warning);
    assert_lacks(check(test_replace(row.map, row.old, row.mended)), "warning");
}

TEST(an_unknown_form_of_evade_lists_the_forms_of_evade) {
    test_write("t.map", "[monster x]\notherwise: evade ahead 2\n[map]\n#@x#\n");
    const char *error = shell("owlbeast check t.map").err;
    assert_contains(error, "safety");
    assert_contains(error, "hide");
    assert_lacks(error, "chase ahead");
}

TEST(convert_keeps_an_ability_that_nobody_has_and_what_it_spawns) {
    check("[ability call]|glyph = h|otherwise: spawn glyph beside|[map]|#@.#");
    assert_contains(shell_ok("owlbeast convert t.map | owlbeast run - --commands call --turns 1 "
                             "--set player.abilities=call"),
                    "alive: h hound #1");
}
