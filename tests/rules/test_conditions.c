/* What each condition means, and how conditions join. */
#include "rules/text/rule_text.h"
#include "support/sim.h"

#include <stdlib.h>

#define APART "x...|....|...@" /* gaps of 3 and 2 */
#define YES "hp = 50"
#define NO "hp = 51"

/* The monster `x` has 50 HP of 200, and the last id. */
static Timeline *asking(const char *settings, const char *condition, const char *grid) {
    return sim_with(test_format("%s|[monster x]|hp = 50|max-hp = 200|param low = 25%%|"
                                "param near = 3|param never = 0/5|when %s: wait",
                                settings, condition),
                    grid);
}

static bool holds_in(const char *settings, const char *condition, const char *grid) {
    const Timeline *sim = asking(settings, condition, grid);
    return sim_decide(sim, sim->world->actor_count - 1)->rule != NULL;
}

static bool holds(const char *condition) {
    return holds_in("", condition, APART);
}

/* A digit for each of < <= > >= = != against that value. */
static const char *compare(const char *measure, const char *value) {
    static const char *const signs[] = {"<", "<=", ">", ">=", "=", "!="};
    char *answers = test_alloc(COUNT_OF(signs) + 1);
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        answers[i] = holds(test_format("%s %s %s", measure, signs[i], value)) ? '1' : '0';
    return answers;
}

static const char BELOW[] = "110001", EQUAL[] = "010110", ABOVE[] = "001101";

TEST(hp_compares_with_a_number) {
    ck_assert_str_eq(compare("hp", "51"), BELOW);
    ck_assert_str_eq(compare("hp", "50"), EQUAL);
    ck_assert_str_eq(compare("hp", "49"), ABOVE);
}

TEST(hp_compares_with_a_share_of_max_hp_without_rounding) {
    ck_assert_str_eq(compare("hp", "26%"), BELOW);
    ck_assert_str_eq(compare("hp", "25%"), EQUAL);
    ck_assert_str_eq(compare("hp", "1/4"), EQUAL);
    ck_assert_str_eq(compare("hp", "24%"), ABOVE);
    ck_assert_str_eq(compare("hp", "25.1%"), BELOW);
    ck_assert_str_eq(compare("hp", "24.9%"), ABOVE);
}

TEST(the_largest_numbers_do_not_overflow) {
    const Timeline *sim = sim_with("[monster x]|hp = 1000000000|"
                                   "when hp > 999999999/1000000000 and hp = 100%: wait",
                                   APART);
    ck_assert_ptr_nonnull(sim_decide(sim, 1)->rule);
}

TEST(distance_is_the_larger_gap_or_four_way_their_sum) {
    ck_assert_str_eq(compare("distance", "4"), BELOW);
    ck_assert_str_eq(compare("distance", "3"), EQUAL);
    ck_assert_str_eq(compare("distance", "2"), ABOVE);
    ck_assert(holds_in("moves = 4", "distance = 5", APART));
    ck_assert(holds_in("", "distance = 3", "x#..|##..|...@"));
}

TEST(with_no_enemy_distance_is_more_than_any_number) {
    ck_assert(holds_in("", "distance > 1000000000", "#x#"));
    ck_assert(!holds_in("", "distance <= 1000000000 or adjacent", "#x#"));
}

TEST(adjacent_means_that_one_legal_step_would_hit) {
    ck_assert(holds_in("", "adjacent", "#x@#"));
    ck_assert(holds_in("", "adjacent", "x.|.@"));
    ck_assert(!holds_in("", "adjacent", "#x.@#"));
    ck_assert(!holds_in("", "adjacent", "x#|.@"));
    ck_assert(holds_in("corners = cut", "adjacent", "x#|.@"));
    ck_assert(!holds_in("moves = 4", "adjacent", "x.|.@"));
    ck_assert(!holds_in("", "adjacent", "#hx.@#"));
}

TEST(adjacent_looks_past_a_nearest_enemy_that_is_round_a_corner) {
    ck_assert(holds_in("[monster y]|team = red", "adjacent", "@#|yx"));
}

/* A digit for each of many turns. */
static const char *rolls(const char *condition) {
    enum { TURNS = 10000 };
    Timeline *sim = asking("", condition, APART);
    char *answers = test_alloc(TURNS + 1);
    for (size_t turn = 0; turn < TURNS; turn++, sim_run(sim, 1)) {
        Decision decision;
        decide(sim->world, sim->fields, 1, COMMAND_AUTO, &decision);
        answers[turn] = decision.rule ? '1' : '0';
    }
    return answers;
}

static double share(const char *condition) {
    const char *answers = rolls(condition);
    size_t yes = 0;
    for (const char *at = answers; *at; at++)
        yes += *at == '1';
    return (double)yes / (double)strlen(answers);
}

TEST(chance_holds_that_share_of_the_time) {
    ck_assert_double_eq(share("chance 0"), 0);
    ck_assert_double_eq(share("chance 0/7"), 0);
    ck_assert_double_eq(share("chance 1"), 1);
    ck_assert_double_eq(share("chance 100%"), 1);
    ck_assert_double_eq_tol(share("chance 1/10"), 0.1, 0.015);
    ck_assert_double_eq_tol(share("chance 75%"), 0.75, 0.015);
}

TEST(each_chance_in_a_kind_is_a_roll_of_its_own) {
    ck_assert_double_eq_tol(share("chance 1/2 and chance 1/2"), 0.25, 0.015);
    ck_assert_double_eq_tol(share("chance 1/2: wait|when chance 1/2"), 0.75, 0.015);
}

TEST(equal_odds_roll_alike_and_other_tests_do_not_shift_the_dice) {
    const char *plain = rolls("chance 2/3");
    ck_assert(strcmp(rolls("chance 4/6"), plain) == 0);
    ck_assert(strcmp(rolls(NO ": wait|when " YES " and chance 2/3"), plain) == 0);
    const char *better = rolls("chance 70%");
    for (size_t i = 0; plain[i]; i++)
        assert_quietly(better[i] >= plain[i]);
}

enum { TRUTH_TABLE_ROWS = 2 * 2 * 2 }; /* A, B and C are each false or true */

TEST_RANGE(not_binds_tightest_then_and_then_or, row, TRUTH_TABLE_ROWS) {
    const bool a = row & 1;
    const bool b = row & 2;
    const bool c = row & 4;
    const struct {
        const char *text;
        bool value;
    } forms[] = {
        {"A or B and C", a || (b && c)},         {"A and B or C", (a && b) || c},
        {"(A or B) and C", (a || b) && c},       {"A and (B or C)", a && (b || c)},
        {"not A and B or C", (!a && b) || c},    {"not (A and B) and C", !(a && b) && c},
        {"A or not B or C", a || !b || c},       {"not not A and B and C", a && b && c},
        {"not (A or (B or C))", !(a || b || c)},
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const char *text = test_replace(forms[i].text, "A", a ? YES : NO);
        text = test_replace(test_replace(text, "B", b ? YES : NO), "C", c ? YES : NO);
        ck_assert_msg(holds(text) == forms[i].value, "%s", text);
        /* A replay keeps the rule as text, so the brackets must come back as they were. */
        const Kind *kind = world_kind_of(asking("", text, APART)->world, 1);
        Buffer *written = test_buffer();
        rule_write(kind, &kind->rules[0], written);
        ck_assert_str_eq(buffer_text(written), test_format("when %s: wait", text));
    }
}

TEST(a_condition_is_read_no_further_than_it_must_be) {
    ck_assert_int_eq(sim_decide(asking("", NO " and " YES, APART), 1)->trace.note_count, 1);
    ck_assert_int_eq(sim_decide(asking("", YES " or " NO, APART), 1)->trace.note_count, 1);
    ck_assert_int_eq(sim_decide(asking("", NO " or " YES, APART), 1)->trace.note_count, 2);
}

TEST(a_param_stands_for_a_number_a_share_or_odds) {
    ck_assert_str_eq(compare("hp", "low"), EQUAL);
    ck_assert_str_eq(compare("hp", "near"), ABOVE);
    ck_assert_str_eq(compare("distance", "near"), EQUAL);
    ck_assert_double_eq(share("chance never"), 0);
    ck_assert_double_eq_tol(share("chance low"), 0.25, 0.015);
}

TEST(the_first_line_that_holds_takes_the_turn) {
    const Timeline *sim = sim_run(sim_with("[monster x]|hp = 50|max-hp = 99|when " NO ": rest 1|"
                                           "when " YES ": rest 2|otherwise: rest 4",
                                           APART),
                                  1);
    ck_assert_int_eq(sim_hp(sim, 1), 52);
}

TEST(a_typed_condition_is_asked_of_one_actor_with_its_params) {
    Timeline *sim = sim_new("#o..@#");
    Report report = {0};
    const Kind *asker = test_keep(load_condition(sim->world->rules, kind_of_glyph('o'),
                                                 place_of_option("until", "hp <= gate"), &report),
                                  free);
    ck_assert(!decide_condition(sim_set_hp(sim, 1, 201)->world, sim->fields, 1, asker));
    ck_assert(decide_condition(sim_set_hp(sim, 1, 200)->world, sim->fields, 1, asker));
}
