/* Mistakes in keys, sections and rule lines: each has a place, a cause and, if likely, a mend. */
#include "support/maps.h"

static const struct {
    const char *text, *error;
} MISTAKES[] = {
    {"titel = A", "1:1: unknown key 'titel' (did you mean 'title'?)"},
    {"Moevs: 4", "1:1: unknown key 'moevs' (did you mean 'moves'?)"},
    {"moves = 6", "1:9: expected '8' or '4', not '6'"},
    {"moves = 48", "1:10: expected the end of the line, not '8'"},
    {"corners = yes", "1:11: expected 'block' or 'cut', not 'yes'"},
    {"goal = slya", "1:8: expected a goal, not 'slya' (did you mean 'slay'?)"},
    {"goal = survive", "1:15: expected a whole number from 1"},
    {"goal = exit", "1:8: the goal is 'exit', but the map has no exit"},
    {"version = 2", "1:11: this map is of version 2 and needs a newer owlbeast"},
    {"seed = 18446744073709551616", "1:8: expected a whole number from 0"},
    {"title =", "1:8: expected some text"},
    {"hp = 5", "1:1: 'hp' is a setting of the player or a monster"},
    {"otherwise: wait", "1:1: this rule line belongs to no monster"},
    {"[monstr x]|hp = 5", "1:2: unknown section 'monstr' (did you mean 'monster'?)"},
    {"[monster imp]", "1:10: expected a glyph"},
    {"[monster 怪]", "1:10: expected a glyph"},
    {"[player", "1:8: expected ']'"},
    {"[player]|moves = 4", "2:1: 'moves' is a setting of the whole map"},
    {"[player]|  damgae = 4", "2:3: unknown key 'damgae' (did you mean 'damage'?)"},
    {"[player]|hp = 0", "2:6: expected a whole number from 1"},
    {"[player]|hp = 2.5", "2:6: expected a whole number from 1"},
    {"[player]|hp = 1,000", "2:7: expected the end of the line, not ',000'"},
    {"[player]|name = 猫头鹰|　ｈｐ　＝　x", "3:7: expected a whole number from 1"},
    {"[player]|mode = a123456789b123456789c123456789d123456789e123456789",
     "2:8: this name is longer than the limit"},
    {"[player]|otherwise: become a123456789b123456789c123456789d123456789e123456789",
     "2:19: this name is longer than the limit"},
    {"[place]|h = 9,9", "2:1: 9,9 is outside the map, which is 3x1"},
};

TEST_EACH(a_bad_key_or_section_is_one_error, MISTAKES) {
    const char *found = maps_problems(maps_request(test_format("%s|[map]|@.c", row.text)));
    assert_contains(found, test_format("test.map:%s", row.error));
    ck_assert_uint_eq(test_count(found, "\n"), 1);
}

static const struct {
    const char *line, *error;
} RULE_MISTAKES[] = {
    {"otherwise: chace path", "12: unknown action 'chace path' (did you mean 'chase path'?)"},
    {"otherwise: chase litteral",
     "12: unknown action 'chase litteral' (did you mean 'chase literal'?)"},
    {"otherwise: wiat", "12: unknown action 'wiat' (did you mean 'wait'?)"},
    {"otherwise: rset 5", "12: unknown action 'rset' (did you mean 'rest'?)"},
    {"otherwise: teleport", "12: unknown action 'teleport' (choose from: chase literal, "},
    {"otherwise:", "11: expected an action, but the line ends"},
    {"otherwise wait", "11: expected ':', not 'wait'"},
    {"otherwise: wait 3", "17: expected the end of the line, not '3'"},
    {"otherwise: rest", "16: expected a number"},
    {"otherwise: rest 1/2", "17: this is used as a count, so it must be a whole number"},
    {"otherwize: wait", "1: a line cannot start with 'otherwize' (did you mean 'otherwise'?)"},
    {"if adjacent: attack", "1: a line cannot start with 'if' (did you mean 'when'?)"},
    {"else: wait", "1: a line cannot start with 'else' (did you mean 'otherwise'?)"},
    {"when distanse < 3: wait", "6: unknown condition 'distanse' (did you mean 'distance'?)"},
    {"when: wait", "5: expected a condition, not ':'"},
    {"when hp 3: wait", "9: expected one of < <= > >= = !=, not '3:'"},
    {"when hp > 3 wait", "13: expected 'and', 'or' or ':', not 'wait'"},
    {"when hp > 3 and: wait", "16: expected a condition"},
    {"when (hp > 3: wait", "13: expected ')'"},
    {"when hp > gaet: wait", "11: unknown param 'gaet' (did you mean 'gate'?)"},
    {"when hp > limit: wait", "11: unknown param 'limit' (give it a value"},
    {"when hp > gate%: wait", "15: a '%' cannot follow a param"},
    {"when hp > 101%: wait", "11: a share of max-hp cannot be more than 100%"},
    {"when distance > 50%: wait", "17: this is used as a count"},
    {"when chance 3/2: wait", "13: a chance cannot be more than 1 (did you mean 2/3?)"},
    {"when chance 50: wait", "13: a chance cannot be more than 1 (write a fraction"},
    {"when chance 1/0: wait", "15: expected a whole number from 1"},
    {"param odds = 3/2", "14: a chance cannot be more than 1"},
    {"param gate = many", "14: expected a number"},
    {"otherwise: rest min(1, 2, 3)",
     "25: expected ')', not ',' (nothing takes more than two values"},
    {"otherwise: harm allies by 3",
     "17: this is a number, where an actor is needed (name one actor"},
    {"param = 3", "7: expected a name for the param"},
};

TEST_EACH(a_bad_rule_line_is_one_error_at_its_column, RULE_MISTAKES) {
    const char *map = test_format("; a note||[monster o]|%s|[map]|@o", row.line);
    const char *found = maps_problems(maps_request(map));
    assert_contains(found, test_format("test.map:4:%s", row.error));
    ck_assert_uint_eq(test_count(found, "\n"), 1);
}

static const struct {
    const char *written, *canonical;
} SPELLINGS[] = {
    {"hp == 3 or hp <> 4 or hp ≠ 5 or hp ≤ 6", "hp = 3 or hp != 4 or hp != 5 or hp <= 6"},
    {"((adjacent)) or (hp > 1 and hp < 9)", "adjacent or hp > 1 and hp < 9"},
    {"(adjacent or hp > 1) and not (hp < 9)", "(adjacent or hp > 1) and not hp < 9"},
    {"not (adjacent and hp > 1)", "not (adjacent and hp > 1)"},
    {"chance 0.25 and chance 12.5% and chance 1", "chance 25/100 and chance 125/1000 and chance 1"},
};

TEST_EACH(a_condition_is_parsed_by_precedence, SPELLINGS) {
    const Timeline *sim = sim_new(test_format("[player]|when %s: wait|@", row.written));
    ck_assert_str_eq(maps_rules(sim, '@'), test_format("when %s: wait", row.canonical));
}

TEST(one_pass_finds_every_error_in_line_order) {
    static const char map[] = "goal = exit|"
                              "moves = 5|"
                              "[monster x]|"
                              "when hp > low: wait|"
                              "otherwise: chace path|"
                              "[place]|"
                              "h = 0,0|"
                              "h = 9,9|"
                              "[map]|"
                              "#@?x|"
                              "#.zz|"
                              "#..@";
    static const unsigned lines[] = {1, 2, 4, 5, 7, 8, 10, 11, 12};
    Span rest = span_of(maps_problems(maps_request(map)));
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        ck_assert_msg(
            span_starts_with(span_cut(&rest, '\n'), test_format("test.map:%u:", lines[i])),
            "no error on line %u", lines[i]);
    ck_assert_str_eq(rest.start, "");
}

TEST(an_error_quotes_its_line_with_the_caret_at_the_fault) {
    Report report = {0};
    const LoadRequest request = maps_request("[player]\r|\twhen hp ＞ 3： flee\r|[map]|@");
    ck_assert_ptr_null(load_scenario(&request, &report));
    const Problem *error = report_first_error(&report);
    ck_assert_str_eq(error->excerpt, " when hp ＞ 3： flee");
    ck_assert_str_eq(error->excerpt + error->caret, "flee");
    ck_assert_uint_eq(error->column, 15);
}
