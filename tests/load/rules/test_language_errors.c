/* What the reader of rules refuses, its limits, and the older lines that it must read as before. */
#include "rules/text/rule_text.h"
#include "support/sim.h"

static const char *map_with(const char *lines) {
    return test_format("[monster x]|%s|[map]|@x", lines);
}

static const struct {
    const char *line, *place, *advice;
} MISTAKES[] = {
    {"otherwise: step 3", "2:17", "a point is written (X, Y)"},
    {"otherwise: rest here", "2:17", "take a part with .x or .y"},
    {"when target: wait", "2:6", "use exists(WHO)"},
    {"when here < home: wait", "2:6", "only with '=' or '!='"},
    {"when here = 3: wait", "2:6", "a point cannot be compared with a number"},
    {"otherwise: step here + 1", "2:22", "both sides must be numbers, or both points"},
    {"otherwise: harm here by 1", "2:17", "use actor(P)"},
    {"var a = hp > 1", "2:9", "write 'if C then 1 else 0'"},
    {"var a = 1/4", "2:9", "as in 'max-hp * 1/4'"},
    {"var a = 1 / 4", "2:9", "as in 'max-hp * 1/4'"},
    {"var a = 7/2", "2:9", "write spaces round the '/'"},
    {"var a = hp-1", "2:9", "subtraction needs spaces: 'hp - 1'"},
    {"var a = hp % 2", "2:12", "write 'mod'"},
    {"var a = min(1)", "2:9", "write min(A, B)"},
    {"var a = n + 1", "2:11", "'n' is a direction"},
    {"let a = a + 1", "2:9", "'a' depends on itself"},
    {"otherwise: step headng", "2:17", "did you mean 'heading'?"},
    {"var a = target.hpp", "2:16", "did you mean 'hp'?"},
    {"otherwise: step next", "2:17", "only in 'step least' and 'step most'"},
    {"otherwise: step aim", "2:17", "only in an ability"},
    {"otherwise: step other", "2:17", "only in a trigger"},
    {"var a = count(x where count(x) > 1)", "2:23", "do not nest"},
    {"on hert: vanish", "2:4", "did you mean 'hurt'?"},
    {"on hurt: step e", "2:10", "a trigger may use become, set"},
    {"otherwise: vanish, step e", "2:20", "on a line of their own"},
    {"otherwise: set turn = 1", "2:16", "only a var or hp can be set"},
    {"otherwise: spawn @ beside", "2:18", "only one player"},
    {"otherwise: use kick", "2:16", "'abilities = kick'"},
};

TEST_EACH(a_mistake_is_given_its_place_and_advice, MISTAKES) {
    const char *error = sim_error(map_with(row.line));
    assert_contains(error, test_format("test.map:%s: ", row.place));
    assert_contains(error, row.advice);
}

/* `part` is repeated, with its number in place of any `#`. */
static const struct {
    const char *start, *part;
    int most;
    const char *message;
} LIMITS[] = {
    {"", "var a# = 0|", 16, "too many vars; the limit is 16"},
    {"", "let a# = 0|", 32, "too many lets; the limit is 32"},
    {"", "on hurt: vanish|", 32, "too many triggers; the limit is 32"},
    {"otherwise: vanish", ", vanish", 64, "too many effects share lines; the limit is 64"},
    {"otherwise: rest 1", "+1", 1023, "the limit is 2048"},
};

TEST_EACH(a_limit_can_be_reached_but_not_passed, LIMITS) {
    Buffer *lines = test_buffer();
    buffer_add(lines, row.start);
    for (int i = 0; i <= row.most; i++) {
        if (i == row.most)
            sim_play(sim_new(map_with(buffer_text(lines))), "e");
        buffer_add(lines, strchr(row.part, '#') ? test_replace(row.part, "#", test_format("%d", i))
                                                : row.part);
    }
    assert_contains(sim_error(map_with(buffer_text(lines))), row.message);
}

TEST(brackets_nest_16_deep) {
    const char *deepest = "((((((((((((((((1))))))))))))))))";
    sim_new(map_with(test_format("var a = %s", deepest)));
    assert_contains(sim_error(map_with(test_format("var a = (%s)", deepest))), "more than 16 deep");
}

TEST(lets_that_double_are_refused_before_they_take_for_ever) {
    Buffer *lines = test_buffer();
    buffer_add(lines, "let a0 = 1");
    for (int i = 1; i < 31; i++)
        buffer_printf(lines, "|let a%d = a%d + a%d", i, i - 1, i - 1);
    assert_contains(sim_error(map_with(buffer_text(lines))), "the limit is 4096 parts");
}

static const char *const NEW_WORDS[] = {"if",     "on",    "var",   "let", "min",  "distance",
                                        "travel", "about", "order", "n",   "turn", "mod"};

TEST_EACH(a_param_may_have_the_name_of_a_new_word, NEW_WORDS) {
    const char *rules = test_replace(
        "[monster x]|hp = 4|max-hp = 99|param NAME = 3|NAME: 4|when hp = NAME: rest NAME", "NAME",
        row);
    ck_assert_int_eq(sim_hp(sim_play(sim_with(rules, "@#x"), "wait"), 1), 8);
}

static const char *const ODD_TEAMS[] = {"a, b", "here", "red within 3", "allies", "if only"};

TEST_EACH(a_team_may_have_a_name_that_looks_like_an_expression, ODD_TEAMS) {
    assert_play(
        test_format("[monster y]|team = %s|[monster x]|when distance(%s) = 3: chase direct %s", row,
                    row, row),
        "@.x..y", "wait", "@..x.y");
}

TEST(a_title_may_start_with_the_name_of_a_new_key) {
    ck_assert_str_eq(sim_picture(sim_new("Order: hold the line|#####|#@.h#|#####")),
                     "#####|#@.h#|#####");
}
