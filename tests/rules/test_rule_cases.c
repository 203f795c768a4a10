/* The benchmark has a case for every row of the tables of actions, conditions and functions. */
#include "rules/action.h"
#include "rules/condition.h"
#include "rules/function.h"
#include "support/rule_cases.h"
#include "support/sim.h"

enum { MOST_CASES = 256 };

static Timeline *start(const RuleCase *rule_case) {
    Buffer *header = test_buffer();
    rule_case_header(rule_case, header);
    return sim_with(buffer_text(header), "x...y.x...|.$..x.!...|..@...x..>|y..x......");
}

/* The compiled lines of each case, and then NULL. */
static const Rulebook **load_cases(void) {
    const Rulebook **books = test_alloc(MOST_CASES * sizeof(Rulebook *));
    for (size_t i = 0; RULE_CASES[i].name; i++) {
        ck_assert_uint_lt(i + 1, MOST_CASES);
        books[i] = start(&RULE_CASES[i])->world->rules;
    }
    return books;
}

/* `row` is in any of the three tables. */
static bool script_uses(const Kind *script, const void *row) {
    for (int32_t i = 0; i < script->rule_count; i++)
        if (script->rules[i].action == row)
            return true;
    for (int32_t i = 0; i < script->node_count; i++)
        if (script->nodes[i].condition == row || script->nodes[i].function == row)
            return true;
    return false;
}

/* Whether a case whose name begins so uses a row, in the lines of monster x or of its ability. */
static bool has_case(const Rulebook **books, const char *name, const void *row) {
    for (size_t i = 0; books[i]; i++) {
        const Kind *kind = books[i]->kinds[kind_of_glyph('x')];
        if (strncmp(RULE_CASES[i].name, name, strlen(name)) == 0 &&
            (script_uses(kind, row) ||
             (kind->ability_count > 0 && script_uses(rulebook_ability(books[i], kind, 0), row))))
            return true;
    }
    return false;
}

#define ADVICE "tests/support/rule_cases.c needs a case for '%s'"

TEST(every_action_condition_and_function_has_a_case) {
    const Rulebook **books = load_cases();
    for (const ActionSpec *const *row = ACTIONS; *row; row++)
        ck_assert_msg(has_case(books, (*row)->name, *row), ADVICE, (*row)->name);
    for (const ConditionSpec *const *row = CONDITIONS; *row; row++)
        ck_assert_msg(has_case(books, (*row)->name, *row), ADVICE, (*row)->name);
    for (const FunctionSpec *row = function_next(NULL); row; row = function_next(row))
        ck_assert_msg(has_case(books, "", row), ADVICE, row->name);

    const ActionSpec new_action = ACTION_WAIT;
    ck_assert(!has_case(books, new_action.name, &new_action));
}

TEST(every_case_plays_on) {
    for (const RuleCase *rule_case = RULE_CASES; rule_case->name; rule_case++)
        ck_assert_msg(sim_run(start(rule_case), 3)->world->turn == 3, "%s", rule_case->name);
}
