/* The manual's tables have a row for every action, condition, key and effect in the program. */
#include "load/format/setting.h"
#include "rules/action.h"
#include "rules/condition.h"
#include "rules/function.h"
#include "support/manual.h"
#include "support/test.h"
#include "world/effect.h"

/* Whether the first column of some row holds `name` as code, alone or followed by arguments. */
static bool has_row(const char *table, const char *name) {
    for (Span rows = span_of(table); rows.length > 0;) {
        Span row = span_skip(span_cut(&rows, '\n'), strlen("|"));
        const Span cell = span_cut(&row, '|');
        const char *column = test_format("%.*s", (int)cell.length, cell.start);
        if (strstr(column, test_format(" `%s`", name)) ||
            strstr(column, test_format(" `%s ", name)))
            return true;
    }
    return false;
}

/* Each of these returns a name that has no row in the table, or NULL. A name that has several
 * forms, with a row for each, is listed here by form. */

static const char *missing_form(const char *table, const char *one, const char *other) {
    return !has_row(table, one) ? one : !has_row(table, other) ? other : NULL;
}

static const char *missing_action(const char *table) {
    for (const ActionSpec *const *action = ACTIONS; *action; action++) {
        const char *pattern = (*action)->pattern;
        const char *form =
            pattern ? test_format("%s %s", (*action)->name, pattern) : (*action)->name;
        if (!has_row(table, form))
            return form;
    }
    return missing_form(table, "patrol 3,4", "patrol e");
}

static const char *missing_condition(const char *table) {
    for (const ConditionSpec *const *condition = CONDITIONS; *condition; condition++)
        if (!has_row(table, (*condition)->name))
            return (*condition)->name;
    return missing_form(table, "hp > 200", "hp < 25%");
}

static const char *missing_key(const char *table, ScriptId owner) {
    for (const Setting *key = SETTINGS; key->name; key++)
        if (setting_is_for(key, owner) && !has_row(table, key->name))
            return key->name;
    return NULL;
}

static const char *missing_actor_key(const char *table) {
    return has_row(table, "like") ? missing_key(table, KIND_PLAYER) : "like";
}

static const char *missing_map_key(const char *table) {
    return missing_key(table, KIND_NONE);
}

static const char *missing_ability_key(const char *table) {
    return missing_key(table, FIRST_ABILITY);
}

static const char *missing_event(const char *table) {
    for (size_t event = 0; event < EVENT_COUNT; event++)
        if (!has_row(table, EVENT_NAMES[event]))
            return EVENT_NAMES[event];
    return NULL;
}

/* The forms of the grammar itself are in no table of the program, so they are listed here. */
static const char *missing_function(const char *table) {
    static const char *const grammar[] = {"`if C",        "`count(",  "`sum(",
                                          "`chance A/B`", "`(X, Y)`", "`A mod B`"};
    static const char *const patterns[] = {[SYNTAX_WORD] = "`%s`",
                                           [SYNTAX_CALL] = "`%s(",
                                           [SYNTAX_GROUP] = "`%s(G)`",
                                           [SYNTAX_FIELD] = ".%s`"};
    Buffer *forms = test_buffer();
    for (Span rows = span_of(table); rows.length > 0;) {
        Span row = span_skip(span_cut(&rows, '\n'), strlen("|"));
        buffer_add_span(forms, span_cut(&row, '|'));
    }
    for (size_t i = 0; i < COUNT_OF(grammar); i++)
        if (!strstr(buffer_text(forms), grammar[i]))
            return grammar[i];
    for (const FunctionSpec *row = function_next(NULL); row; row = function_next(row)) {
        const bool is_terrain_name = row->syntax == SYNTAX_WORD && row->gives == TYPE_TERRAIN;
        if (row->syntax < COUNT_OF(patterns) &&
            !strstr(is_terrain_name ? table : buffer_text(forms),
                    test_replace(patterns[row->syntax], "%s", row->name)))
            return row->name;
    }
    return NULL;
}

static const char *missing_effect(const char *table) {
    for (size_t type = 0; type < EFFECT_COUNT; type++)
        if (type != EFFECT_TURN && !has_row(table, EFFECTS[type].name))
            return EFFECTS[type].name;
    return NULL;
}

/* A list may be spread over several tables of one page. `headings` has the headings of their first
 * columns, separated by commas. */
static const struct {
    const char *page, *headings;
    const char *(*missing)(const char *table);
} TABLES[] = {
    {"actions", "Action,Effect", missing_action}, {"rules", "Condition", missing_condition},
    {"monsters", "Key", missing_actor_key},       {"maps", "At the top", missing_map_key},
    {"replays", "Effect", missing_effect},        {"abilities", "Key", missing_ability_key},
    {"triggers", "Event", missing_event},         {"expressions", "Form", missing_function},
};

/* Adds the rows of the table that starts at `table`, and returns where they end. */
static const char *add_rows(Buffer *rows, const char *table) {
    const char *first = strstr(table, "-|\n") + strlen("-|\n");
    const char *end = first;
    while (*end == '|')
        end = strchr(end, '\n') + 1;
    buffer_add_span(rows, span_between(first, end));
    return end;
}

/* The rows of every table whose first column has one of these headings. Each ends in a newline. */
static const char *table_rows(const char *page, const char *headings) {
    const char *text = manual_page(test_format("reference/%s", page));
    Buffer *rows = test_buffer();
    for (Span rest = span_of(headings); rest.length > 0;) {
        const Span heading = span_cut(&rest, ',');
        const char *start = test_format("\n| %.*s |", (int)heading.length, heading.start);
        const char *table = strstr(text, start);
        ck_assert_msg(table, "%s.md has no table that starts with:%s", page, start);
        while (table)
            table = strstr(add_rows(rows, table), start);
    }
    return buffer_text(rows);
}

TEST_EACH(every_action_condition_key_and_effect_has_a_row, TABLES) {
    const char *name = row.missing(table_rows(row.page, row.headings));
    ck_assert_msg(!name, "%s.md has no row for '%s' under '%s'", row.page, name, row.headings);
}

TEST(the_effect_that_begins_a_turn_has_its_row_among_the_lines) {
    ck_assert(has_row(table_rows("replays", "Line"), EFFECTS[EFFECT_TURN].name));
}

/* This proves that the check of each table can fail. It also finds a row for something that is
 * gone. */
TEST_EACH(deleting_any_one_row_is_noticed, TABLES) {
    const char *table = table_rows(row.page, row.headings);
    for (Span rest = span_of(table); rest.length > 0;) {
        const Span line = span_cut(&rest, '\n');
        const char *without =
            test_format("%.*s%s", (int)(line.start - table), table, span_end(line) + 1);
        ck_assert_msg(row.missing(without), "nothing in the program asks for this row:\n%.*s",
                      (int)line.length, line.start);
    }
}
