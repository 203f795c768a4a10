/* Reads the plain forms of the first release. */
#include "load/rules/read_test.h"

#include "load/rules/read_label.h"
#include "load/rules/types.h"
#include "rules/condition.h"

#include <string.h>

const ConditionSpec *read_condition_named(const char *name) {
    const ConditionSpec *const *row = CONDITIONS;
    while (*row && strcmp((*row)->name, name) != 0)
        row++;
    return *row;
}

bool read_comparison(Parser *parser, Comparison *comparison) {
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
    return false;
}

bool read_plain_operand(Parser *parser, Operand *operand) {
    Word name;
    *operand = (Operand){.param = NO_INDEX};
    if (scan_word(&parser->at, &name)) {
        operand->param = parser_find_param(parser, name.text);
        return operand->param != NO_INDEX;
    }
    const bool is_number = scan_number(&parser->at, &operand->literal, parser->report);
    report_clear(parser->report);
    return is_number;
}

/* The sign may be left out, as in `mode fleeing`. */
static bool read_mode_test(Parser *parser, Node *node) {
    Place *at = &parser->at;
    node->comparison = scan_sign(at, "!=") ? COMPARE_UNEQUAL : COMPARE_EQUAL;
    if (node->comparison == COMPARE_EQUAL && !scan_sign(at, "=="))
        scan_sign(at, "=");
    return read_mode(parser, LABEL_MODE, &node->label);
}

/* Leaves in `number` the place of the operand, if there is one. */
static bool read_rest_of_test(Parser *parser, Node *node, Place *number) {
    const ConditionSpec *condition = node->condition;
    Place *at = &parser->at;
    if (condition->form == FORM_MODE)
        return read_mode_test(parser, node);
    if (condition->may_name_target && scan_sign(at, "(") &&
        !(read_group(parser, &node->label) && scan_sign(at, ")")))
        return false;
    if (condition->form == FORM_COMPARE && !read_comparison(parser, &node->comparison))
        return false;
    scan_peek(at);
    *number = *at;
    return !condition_takes_number(condition) || read_plain_operand(parser, &node->operand);
}

static bool ends_test(Place at) {
    static const char *const words[] = {"and", "or", "then", "else", "ties"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (scan_keyword(&at, words[i]))
            return true;
    return !scan_peek(&at) || scan_peek(&at) == ':' || scan_peek(&at) == ')';
}

static NumberUse use_of(const ConditionSpec *condition) {
    if (condition->form == FORM_ODDS)
        return USE_ODDS;
    return condition->hp_of != HP_OF_NOBODY ? USE_HP : USE_WHOLE;
}

bool read_plain_test(Parser *parser, int32_t *node) {
    const ParserMark mark = parser_mark(parser);
    Node test = parser_node(NODE_TEST, TYPE_CONDITION);
    Word word;
    Place number = parser->at;
    scan_word(&parser->at, &word);
    test.condition = read_condition_named(word.text);
    if (!test.condition || !read_rest_of_test(parser, &test, &number) || !ends_test(parser->at)) {
        parser_rewind(parser, mark);
        return false;
    }
    const bool suits = !condition_takes_number(test.condition) ||
                       type_check_number(parser, test.operand, use_of(test.condition), number);
    *node = suits ? parser_add_node(parser, test, word.place.offset) : NO_INDEX;
    return true;
}
