/* What each expression comes to, as the monster x reads it on its first turn. */
#include "support/sim.h"

/* The player is #0, x is #1 at 1,1, and the two y are #2 at 2,2 and #3 at 4,2. */
#define ARENA "@..#.|.x.~#|..y^y"
#define KINDS                                                                                      \
    "[monster y]|hp = 30|var k = 10 * id|[monster z]|[monster x]|hp = 40|max-hp = 80|damage = 7|"  \
    "param half = 50%|let big = 1000000000|"

typedef struct {
    const char *expression, *value;
} Row;

/* "absent" if the line was passed over. */
static const char *point_value(const char *expression) {
    const Timeline *sim = sim_play(
        sim_with(test_format("%svar out = (77, 77)|otherwise: set out = %s", KINDS, expression),
                 ARENA),
        "wait");
    const Pos out = world_slot(sim->world, 1, 0);
    return out.x == 77 && out.y == 77 ? "absent" : test_format("%d,%d", out.x, out.y);
}

static const char *number_value(const char *expression) {
    char *text = test_format("%s", point_value(test_format("(%s, 0)", expression)));
    text[strcspn(text, ",")] = '\0';
    return text;
}

static const Row NUMBERS[] = {
    {"2 + 3 * 4", "14"},
    {"(2 + 3) * 4", "20"},
    {"10 - 3 - 2", "5"},
    {"- -3", "3"},
    {"7 / 2", "3"},
    {"-7 / 2", "-4"},
    {"7 / -2", "-4"},
    {"-7 / -2", "3"},
    {"hp/3", "13"},
    {"7 mod 3", "1"},
    {"-7 mod 3", "2"},
    {"7 mod -3", "-2"},
    {"7 / 0", "0"},
    {"7 mod 0", "0"},
    {"big * 3", "2147483647"},
    {"big * -3", "-2147483648"},
    {"big * 3 - 1", "2147483646"},
    {"big + big + big", "2147483647"},
    {"-(big * -3)", "2147483647"},
    {"big * -3 / -1", "2147483647"},
    {"big * -3 mod -1", "0"},
    {"abs(big * -3)", "2147483647"},
    {"if hp > 1 then 1 else 2 + 3", "1"},
    {"if hp < 1 then 1 else if hp < 2 then 2 else 3", "3"},
    {"abs(-4)", "4"},
    {"sign(-4)", "-1"},
    {"sign(0)", "0"},
    {"min(3, -2)", "-2"},
    {"max(3, -2)", "3"},
    {"(3, -1).y", "-1"},
    {"hp", "40"},
    {"max-hp", "80"},
    {"damage", "7"},
    {"turn", "1"},
    {"id", "1"},
    {"distance + 1", "2"},
    {"target-hp", "100"},
    {"target.id", "0"},
    {"nearest(y).hp", "30"},
    {"nearest(y).max-hp", "30"},
    {"nearest(y).k", "20"},
    {"actor((4, 2)).k", "30"},
    {"nearest(monsters).x", "2"},
    {"max-hp * 1/3", "26"},
    {"hp * half", "20"},
    {"big * 3/4", "750000000"},
    {"-5 * 1/2", "-3"},
    {"distance(here, (4, 3))", "3"},
    {"distance2(here, (4, 3))", "13"},
    {"distance((big * 3, 0), (big * -3, 0))", "2147483647"},
    {"distance2((big * 3, big * 3), (big * -3, big * -3))", "2147483647"},
    {"route(here, here)", "0"},
    {"route(player, (4, 2))", "4"},
    {"exits(here)", "8"},
    {"exits(player)", "3"},
    {"exits((-9, 0))", "0"},
    {"count(y)", "2"},
    {"count(x)", "0"},
    {"count(allies)", "2"},
    {"count(enemies)", "1"},
    {"count(monsters within 1)", "1"},
    {"count(y within 3)", "2"},
    {"count(y within -1)", "0"},
    {"count(y within big * 3)", "2"},
    {"count(y where other.k > 20)", "1"},
    {"sum(other.k for y)", "50"},
    {"sum(other.k for y within 3 where other.x = 4)", "30"},
    {"sum(big * 2 for y)", "2147483647"},
    {"sum(1 for z)", "0"},
    {"roll(1)", "1"},
    {"nearest(z).hp", "absent"},
    {"actor(here + n).hp", "absent"},
    {"target.k", "absent"},
    {"route(here, (4, 0))", "absent"},
    {"route(here, (big, 0))", "absent"},
    {"if hp > 1 then 5 else nearest(z).hp", "5"},
};

TEST_EACH(a_number_has_its_value, NUMBERS) {
    ck_assert_str_eq(number_value(row.expression), row.value);
}

static const Row POINTS[] = {
    {"(1, 2) + (3, -5)", "4,-3"},
    {"here - (3, 0)", "-2,1"},
    {"2 * se", "2,2"},
    {"nw * 3", "-3,-3"},
    {"(5, -5) / 2", "2,-3"},
    {"(5, 5) / 0", "0,0"},
    {"-ne", "-1,1"},
    {"(9, -9) * 1/2", "4,-5"},
    {"n", "0,-1"},
    {"ne", "1,-1"},
    {"e", "1,0"},
    {"se", "1,1"},
    {"s", "0,1"},
    {"sw", "-1,1"},
    {"w", "-1,0"},
    {"nw", "-1,-1"},
    {"abs((-2, 3))", "2,3"},
    {"sign((-2, 0))", "-1,0"},
    {"left(e)", "0,-1"},
    {"left(n)", "-1,0"},
    {"right(e)", "0,1"},
    {"right((2, 1))", "-1,2"},
    {"big * (3, -3)", "2147483647,-2147483648"},
    {"here", "1,1"},
    {"home", "1,1"},
    {"heading", "0,0"},
    {"player.heading", "0,0"},
    {"target", "0,0"},
    {"nearest(y) - here", "1,1"},
    {"sum(other - here for y)", "4,2"},
    {"if hp > 1 then nearest(y) else here", "2,2"},
    {"nearest(x)", "absent"},
};

TEST_EACH(a_point_has_its_value, POINTS) {
    ck_assert_str_eq(point_value(row.expression), row.value);
}

static const Row CONDITIONS_TRIED[] = {
    {"here = (1, 1)", "1"},
    {"here != (1, 2)", "1"},
    {"player = here + nw", "1"},
    {"39 < hp", "1"},
    {"hp < target-hp", "1"},
    {"hp = half", "1"},
    {"1/2 > hp", "0"},
    {"nearest(y).hp = 100%", "1"},
    {"player.hp > half", "1"},
    {"exists(target)", "1"},
    {"exists(nearest(z))", "0"},
    {"exists(actor((-1, big)))", "0"},
    {"nearest(allies) is y", "1"},
    {"target is monsters", "0"},
    {"nearest(z) is z", "0"},
    {"player is @", "1"},
    {"nearest(y).mode = normal", "1"},
    {"terrain((3, 1)) = water", "1"},
    {"terrain((3, 2)) = spikes", "1"},
    {"terrain((big, 0)) = wall", "1"},
    {"terrain(here) != floor", "0"},
    {"free(here + n)", "1"},
    {"free(player)", "0"},
    {"free((3, 1))", "0"},
    {"free((-1, 0))", "0"},
    {"visible(here, (3, 1))", "1"},
    {"visible((2, 0), (4, 0))", "0"},
    {"chance hp/hp", "1"},
    {"chance (hp - 40)/5", "0"},
    {"chance 1/(hp - 40)", "0"},
    {"not nearest(z).hp > 1", "absent"},
    {"exists(nearest(z)) and nearest(z).hp > 1", "0"},
};

TEST_EACH(a_condition_has_its_value, CONDITIONS_TRIED) {
    ck_assert_str_eq(number_value(test_format("if %s then 1 else 0", row.expression)), row.value);
}

static int32_t var_of(const Timeline *sim, ActorId id, int32_t slot) {
    return world_slot(sim->world, id, slot).x;
}

TEST(each_written_roll_is_one_roll_and_a_let_repeats_its_own) {
    Timeline *sim = sim_with("[monster x]|var same = 0|var apart = 0|var faces = 0|let r = roll(6)|"
                             "when r = r: set same = same + 1|when r < 1 or r > 6: set faces = 1|"
                             "when roll(1000000) = roll(1000000): set apart = 1",
                             "@#x");
    sim_run(sim, 60);
    ck_assert_int_eq(var_of(sim, 1, 0), 60);
    ck_assert_int_eq(var_of(sim, 1, 1) + var_of(sim, 1, 2), 0);
}

TEST(senses_limit_target_nearest_and_count_but_not_player_or_actor) {
    Timeline *sim = sim_with("[monster x]|knows = senses|hearing = 0|var seen = 0|var known = 0|"
                             "when exists(target) or exists(nearest(@)) or count(@) > 0 or "
                             "sum(1 for enemies) > 0: set seen = 1|"
                             "when player = actor((0, 0)): set known = 1",
                             "@#x");
    ck_assert_int_eq(var_of(sim_play(sim, "wait"), 1, 0), 0);
    ck_assert_int_eq(var_of(sim, 1, 1), 1);
}

TEST(a_var_may_read_one_that_is_declared_below_it) {
    ck_assert_int_eq(var_of(sim_with("[monster x]|var a = b + 1|var b = 5", "@x"), 1, 0), 6);
}

TEST(a_declared_name_hides_a_word_and_a_field_but_not_the_parts_of_a_point) {
    Timeline *sim = sim_with("[monster x]|var out = 0|var home = 4|var x = here.x|let n = 100|"
                             "otherwise: set out = n + 10 * nearest(x).home + x",
                             "@xx");
    ck_assert_int_eq(var_of(sim_play(sim, "wait"), 1, 0), 141);
}

TEST(like_copies_vars_lets_and_triggers) {
    Timeline *sim = sim_with("[monster x]|var a = 2|let b = a * 3|on hurt: set a = b|"
                             "[monster y]|like = x|var a = 5",
                             "@y");
    ck_assert_int_eq(var_of(sim_play(sim, "e"), 1, 0), 15);
}

TEST(declarations_and_triggers_keep_a_built_in_monster_s_lines) {
    assert_play("[monster h]|var a = 1|let b = a|on hurt: set a = b", "@..h", "wait", "@.h.");
}

TEST(a_reload_and_a_what_if_keep_vars_by_name) {
    Timeline *sim = sim_run(sim_with("[monster x]|var a = 0|otherwise: set a = a + 1", "@#x"), 3);
    ck_assert_int_eq(var_of(sim_set(sim, "x.damage=3"), 1, 0), 3);
    sim_reload(sim, "[monster x]|var b = 9|var a = 0|[map]|@#x");
    ck_assert_int_eq(var_of(sim, 1, 0), 9);
    ck_assert_int_eq(var_of(sim, 1, 1), 3);
}
