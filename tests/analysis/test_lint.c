/* The warnings of `check`: each is given where it is true, and nowhere else. */
#include "load/format/shipped.h"
#include "support/maps.h"

static const char *warnings_of(const char *map) {
    return maps_problems(maps_request(map));
}

static const struct {
    const char *map, *warning;
} WARNINGS[] = {
    {"@.#>", "1:4: warning: the exit at 3,0 is unreachable"},
    {"A title||  @.~$", "3:6: warning: the gem at 3,0 is unreachable"},
    {"@#|#>", "2:2: warning: the exit at 1,1 is unreachable"},
    {"moves = 4|corners = cut|@#|#$", "4:2: warning: the gem at 1,1 is unreachable"},
    {"@c#h", "1:4: warning: the hound at 3,0 is sealed in: it has no path to any enemy"},
    {"[monster c]|team = red|[map]|ch#h", "4:4: warning: the hound at 3,0 is sealed in"},
    {"|[monster x]|[map]|@c", "2:1: warning: 'x' is defined but unused"},
    {"[monster o]|hp = 1|[map]|@c", "1:1: warning: 'o' is defined but unused"},
    {"[monster x]|otherwise: shoot h|[map]|@.xh",
     "2:1: warning: this rule line of 'x' can never fire: 'h' is on its own team"},
    {"goal = gems|@c", " warning: the goal is 'gems' but there are no gems"},
    {"goal = slay|@$", " warning: the goal is 'slay' but there are no enemies"},
};

TEST_EACH(a_flaw_has_one_warning_at_its_place, WARNINGS) {
    const char *found = warnings_of(row.map);
    assert_contains(found, test_format("test.map:%s", row.warning));
    ck_assert_uint_eq(test_count(found, "\n"), 1);
}

static const char *const SOUND_MAPS[] = {
    "@+\"^c$>",
    "corners = cut|@#|#>",
    "@>#!",
    "c#h",
    "..#>$",
    "[monster c]|team = player|[map]|@#c",
    "[monster x]|[map]|@.|[place]|x = 1,0",
};

TEST_EACH(a_sound_map_has_no_warning, SOUND_MAPS) {
    ck_assert_str_eq(warnings_of(row), "");
}

TEST(no_shipped_map_or_monster_has_a_warning) {
    ck_assert_ptr_nonnull(SHIPPED_MAPS[0].name);
    for (const Source *map = SHIPPED_MAPS; map->name; map++)
        ck_assert_str_eq(maps_problems((LoadRequest){.map = *map}), "");
    ck_assert_str_eq(warnings_of("@coemOh"), "");
}

static const char *warnings_of_rules(const char *lines) {
    return warnings_of(test_format("[monster x]|%s|[map]|@x", lines));
}

static const char SHADOWED[] = "an earlier line always takes the turn";
static const char IMPOSSIBLE[] = "its condition cannot be met";

/* The last line is the dead one. The monster has 100 HP. */
static const struct {
    const char *rules, *reason;
} DEAD_LINES[] = {
    {"otherwise: wait|when adjacent: attack", SHADOWED},
    {"when hp > 10: wait|when hp > 20: wander", SHADOWED},
    {"when hp > 50: wait|when hp <= 50%: rest 1|otherwise: wander", SHADOWED},
    {"when chance 1: wait|otherwise: wander", SHADOWED},
    {"otherwise: attack|when adjacent: wander", SHADOWED},
    {"otherwise: chase direct|otherwise: evade direct", SHADOWED},
    {"when distance <= 1: wait|when adjacent: attack", SHADOWED},
    {"when hp > 100: wait", IMPOSSIBLE},
    {"when hp < 1: wait", IMPOSSIBLE},
    {"when hp > 5 and hp < 6: wait", IMPOSSIBLE},
    {"when hp = 1/3: wait", IMPOSSIBLE},
    {"when distance = 0: wait", IMPOSSIBLE},
    {"when adjacent and distance > 1: wait", IMPOSSIBLE},
    {"when not adjacent: attack", IMPOSSIBLE},
    {"param odds = 0%|when chance odds: wait", IMPOSSIBLE},
};

TEST_EACH(a_line_that_can_never_fire_is_named, DEAD_LINES) {
    const size_t line = 2 + test_count(row.rules, "|");
    ck_assert_str_eq(
        warnings_of_rules(row.rules),
        test_format("test.map:%zu:1: warning: this rule line of 'x' can never fire: %s\n", line,
                    row.reason));
}

static const char *const LIVE_LINES[] = {
    "when hp > 20: wait|when hp > 10: wander|otherwise: rest 1",
    "when hp > 50: wait|when hp < 50: rest 1|otherwise: wander",
    "when hp > 5 and hp < 7: wait",
    "when hp = 100%: wait|when hp = 1: wander",
    "max-hp = 200|when hp > 100: wait",
    "when chance 1/2: wait|when chance 1/2: wander|otherwise: rest 1",
    "when chance 1/2 and not chance 1/2: wait",
    "when distance = 1 and not adjacent: wait",
    "otherwise: attack|otherwise: chase path|otherwise: chase direct|otherwise: wander",
    "when distance > 1000000000: wander",
};

TEST_EACH(a_line_that_can_fire_is_left_alone, LIVE_LINES) {
    ck_assert_str_eq(warnings_of_rules(row), "");
}
