/* Parses rule lines by recursive descent. `or` binds loosest, then `and`, then `not`. */
#include "load/format/read_rule.h"

#include "base/array.h"
#include "base/suggest.h"
#include "load/format/read_argument.h"
#include "load/format/scan.h"
#include "rules/action.h"
#include "rules/condition.h"

#include <string.h>

/* The functions that make a node return its index, or NO_INDEX after reporting an error. */
static int32_t read_joined(Parser *parser, NodeType joiner);

static int32_t add_node(Parser *parser, Node node) {
    Kind *kind = parser->kind;
    if (kind->node_count == KIND_MAX_NODES) {
        report_error(parser->report, parser->at,
                     "too many conditions; the limit is %d tests and joining words in a monster",
                     KIND_MAX_NODES);
        return NO_INDEX;
    }
    for (int32_t i = 0; i < kind->node_count; i++)
        node.draw += node.condition && kind->nodes[i].condition == node.condition;
    kind->nodes[kind->node_count] = node;
    return kind->node_count++;
}

static bool read_comparison(Parser *parser, Comparison *comparison) {
    static const struct {
        const char *sign;
        Comparison meaning;
    } signs[] = {
        {"<=", COMPARE_AT_MOST},      {">=", COMPARE_AT_LEAST},    {"==", COMPARE_EQUAL},
        {"!=", COMPARE_UNEQUAL},      {"<>", COMPARE_UNEQUAL},     {"<", COMPARE_LESS},
        {">", COMPARE_GREATER},       {"=", COMPARE_EQUAL},        {"\u2264", COMPARE_AT_MOST},
        {"\u2265", COMPARE_AT_LEAST}, {"\u2260", COMPARE_UNEQUAL},
    };
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        if (scan_sign(&parser->at, signs[i].sign)) {
            *comparison = signs[i].meaning;
            return true;
        }
    }
    return scan_expected(&parser->at, "one of < <= > >= = !=", parser->report);
}

static bool read_rest_of_test(Parser *parser, Node *node) {
    const ConditionSpec *condition = node->condition;
    Place *at = &parser->at;
    if (condition->form == FORM_MODE) {
        node->comparison = scan_sign(at, "!=") ? COMPARE_UNEQUAL : COMPARE_EQUAL;
        if (node->comparison == COMPARE_EQUAL && !scan_sign(at, "=="))
            scan_sign(at, "=");
        return read_mode(parser, &node->label);
    }
    if (condition->may_name_target && scan_sign(at, "(") &&
        !(read_target(parser, &node->label) &&
          (scan_sign(at, ")") || scan_expected(at, "')'", parser->report))))
        return false;
    return (condition->form != FORM_COMPARE || read_comparison(parser, &node->comparison)) &&
           (!condition_takes_number(condition) ||
            read_operand(parser, builder_use_of(node), &node->operand));
}

static int32_t read_test(Parser *parser) {
    Word word;
    const bool is_word = scan_word(&parser->at, &word);
    Node node = {.type = NODE_TEST};
    for (const ConditionSpec *const *row = CONDITIONS; *row; row++)
        if (strcmp(word.text, (*row)->name) == 0)
            node.condition = *row;
    if (!node.condition) {
        Suggestion suggestion = suggest_start(word.text);
        for (const ConditionSpec *const *row = CONDITIONS; *row; row++)
            suggest_offer(&suggestion, (*row)->name);
        if (is_word)
            report_error(parser->report, word.place, "unknown condition '%s'", word.text);
        else
            scan_expected(&parser->at, "a condition", parser->report);
        suggest_fix(&suggestion, parser->report);
        return NO_INDEX;
    }
    return read_rest_of_test(parser, &node) ? add_node(parser, node) : NO_INDEX;
}

static int32_t read_term(Parser *parser) {
    const bool negated = scan_keyword(&parser->at, "not");
    if (!negated && !scan_sign(&parser->at, "("))
        return read_test(parser);
    if (parser->depth == RULE_MAX_NESTING) {
        report_error(parser->report, parser->at, "brackets and 'not' nest more than %d deep",
                     RULE_MAX_NESTING);
        return NO_INDEX;
    }
    parser->depth++;
    const int32_t inner = negated ? read_term(parser) : read_joined(parser, NODE_OR);
    parser->depth--;
    if (inner == NO_INDEX)
        return NO_INDEX;
    if (negated)
        return add_node(parser, (Node){.type = NODE_NOT, .left = inner});
    if (scan_sign(&parser->at, ")"))
        return inner;
    scan_expected(&parser->at, "')'", parser->report);
    return NO_INDEX;
}

static int32_t read_part(Parser *parser, NodeType joiner) {
    return joiner == NODE_OR ? read_joined(parser, NODE_AND) : read_term(parser);
}

static int32_t read_joined(Parser *parser, NodeType joiner) {
    int32_t left = read_part(parser, joiner);
    while (left != NO_INDEX && scan_keyword(&parser->at, joiner == NODE_OR ? "or" : "and")) {
        const int32_t right = read_part(parser, joiner);
        if (right == NO_INDEX)
            return NO_INDEX;
        left = add_node(parser, (Node){.type = joiner, .left = left, .right = right});
    }
    return left;
}

static const ActionSpec *find_action(const char *name) {
    const ActionSpec *const *row = ACTIONS;
    while (*row && strcmp((*row)->name, name) != 0)
        row++;
    return *row;
}

/* The longest name wins, except that what follows an action that takes an amount is always the
 * amount. So no action added later can change what `rest heal` means. */
static const ActionSpec *read_action_name(Parser *parser) {
    Word first;
    Word second;
    const bool is_word = scan_word(&parser->at, &first);
    Place ahead = parser->at;
    char both[2 * WORD_SIZE];
    const bool two_words = scan_word(&ahead, &second);
    text_format(both, sizeof both, "%s%s%s", first.text, two_words ? " " : "", second.text);

    const ActionSpec *short_match = find_action(first.text);
    const ActionSpec *long_match = find_action(both);
    if (short_match && (short_match->takes_amount || !long_match))
        return short_match;
    if (long_match) {
        parser->at = ahead;
        return long_match;
    }
    Suggestion for_both = suggest_start(both);
    Suggestion for_first = suggest_start(first.text);
    for (const ActionSpec *const *row = ACTIONS; *row; row++) {
        suggest_offer(&for_both, (*row)->name);
        suggest_offer(&for_first, (*row)->name);
    }
    if (is_word)
        report_error(parser->report, first.place, "unknown action '%s'", both);
    else
        scan_expected(&parser->at, "an action", parser->report);
    suggest_fix(for_both.best ? &for_both : &for_first, parser->report);
    return NULL;
}

static bool read_line(Parser *parser, Rule *rule) {
    const bool conditional = !scan_keyword(&parser->at, "otherwise");
    if (conditional) {
        scan_keyword(&parser->at, "when");
        rule->condition = read_joined(parser, NODE_OR);
        if (rule->condition == NO_INDEX)
            return false;
    }
    if (!scan_sign(&parser->at, ":"))
        return scan_expected(&parser->at, conditional ? "'and', 'or' or ':'" : "':'",
                             parser->report);
    rule->action = read_action_name(parser);
    return rule->action && read_action_arguments(parser, rule);
}

static bool add_rule(ScenarioBuilder *builder, KindId id, Place at, bool bare) {
    Kind *kind = builder->rules->kinds[id];
    Parser parser = {builder, builder->report, id, kind, at, 0};
    if (kind->rule_count == KIND_MAX_RULES)
        return report_error(builder->report, at,
                            "too many rule lines; the limit is %d for each monster",
                            KIND_MAX_RULES);
    const int32_t nodes_before = kind->node_count;
    const int32_t points_before = kind->point_count;
    Rule rule = {.condition = NO_INDEX, .action = &ACTION_WAIT, .line = at.line};
    if (bare)
        rule.condition = read_joined(&parser, NODE_OR);
    if ((bare ? rule.condition != NO_INDEX : read_line(&parser, &rule)) &&
        scan_end(&parser.at, builder->report)) {
        kind->rules[kind->rule_count++] = rule;
        return true;
    }
    kind->node_count = nodes_before;
    kind->point_count = points_before;
    return false;
}

bool read_rule(ScenarioBuilder *builder, KindId id, Place at) {
    return add_rule(builder, id, at, false);
}

bool read_bare_condition(ScenarioBuilder *builder, KindId id, Place at) {
    return add_rule(builder, id, at, true);
}
