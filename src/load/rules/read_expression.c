/* Reads expressions by recursive descent. From the loosest binding to the tightest:
 *
 *   if C then A else B;  or;  and;  not;  comparisons and `is`;  + -;  * / mod;  -A;  A.field */
#include "load/rules/read_expression.h"

#include "load/rules/read_label.h"
#include "load/rules/read_name.h"
#include "load/rules/read_test.h"
#include "load/rules/types.h"

#include <string.h>

/* How the digits at the start of a factor are read. */
typedef enum {
    DIGITS_OR_SPACED_FRACTION, /* 1 / 4 is a fraction */
    DIGITS_OR_FRACTION,        /* only 1/4 is */
    DIGITS_ALONE,              /* neither is, as in the odds of `chance` */
} Digits;

typedef int32_t Reader(Parser *parser);

static int32_t read_factor(Parser *parser, Digits digits);

static Node function_of(int32_t a, int32_t b) {
    return (Node){NODE_FUNCTION, .parts = {a, b, NO_INDEX}};
}

/* Passes a word of the grammar, unless the script has declared that name for itself. */
static bool scan_unhidden(Parser *parser, const char *word) {
    return !parser_declares(parser, word) && scan_keyword(&parser->at, word);
}

static int32_t read_nested(Parser *parser, Reader *read) {
    if (parser->depth == RULE_MAX_NESTING) {
        report_error(parser->report, parser->at, "brackets and 'not' nest more than %d deep",
                     RULE_MAX_NESTING);
        return NO_INDEX;
    }
    parser->depth++;
    const int32_t node = read(parser);
    parser->depth--;
    return node;
}

static int32_t read_inner(Parser *parser, ValueType type) {
    parser->wanted = type_name(type);
    return type_require(parser, read_nested(parser, read_expression), type);
}

/* One or two expressions and a closing bracket. `node.parts[0]` is NO_INDEX after an error. */
static Node read_arguments(Parser *parser, int32_t *count) {
    Node node = function_of(NO_INDEX, NO_INDEX);
    *count = 0;
    do {
        node.parts[*count] = read_nested(parser, read_expression);
        if (node.parts[(*count)++] == NO_INDEX)
            return function_of(NO_INDEX, NO_INDEX);
    } while (*count < FUNCTION_MAX_ARGUMENTS && scan_sign(&parser->at, ","));
    if (parser_expect(parser, ")"))
        return node;
    if (scan_peek(&parser->at) == ',')
        report_fix(parser->report, "nothing takes more than two values: write min(A, min(B, C))");
    return function_of(NO_INDEX, NO_INDEX);
}

/* After the opening bracket: `(A)` or the point `(X, Y)`. */
static int32_t read_brackets(Parser *parser, Place start) {
    int32_t count;
    const Node node = read_arguments(parser, &count);
    if (count == 2 || node.parts[0] == NO_INDEX)
        return type_apply(parser, SYNTAX_POINT, ",", node, count, start);
    Node *inner = parser_at(parser, node.parts[0]);
    inner->is_bracketed = inner->value_type != TYPE_CONDITION;
    return node.parts[0];
}

/* A part of a tally that is worked out for each actor, who is `other` there. */
static int32_t read_for_each(Parser *parser, bool is_filter) {
    const unsigned scope = parser->scope;
    const unsigned used = parser->scope_used;
    parser->scope = (scope | SCOPE_OTHER) & ~(unsigned)SCOPE_TALLY;
    int32_t node =
        is_filter ? read_inner(parser, TYPE_CONDITION) : read_nested(parser, read_expression);
    if (!is_filter && node != NO_INDEX && parser_at(parser, node)->value_type != TYPE_NUMBER)
        node = type_require(parser, node,
                            parser_at(parser, node)->value_type == TYPE_CONDITION ? TYPE_NUMBER
                                                                                  : TYPE_POINT);
    parser->scope = scope;
    parser->scope_used = used | (parser->scope_used & ~(unsigned)SCOPE_OTHER);
    return node;
}

/* After `count(` or `sum(`. */
static int32_t read_tally(Parser *parser, const Word *name) {
    Node node = parser_node(NODE_TALLY, TYPE_NUMBER);
    if (!type_use_scope(parser, SCOPE_TALLY, name->text, name->place))
        return NO_INDEX;
    if (strcmp(name->text, "sum") == 0) {
        node.parts[0] = read_for_each(parser, false);
        if (node.parts[0] == NO_INDEX || !parser_expect_word(parser, "for"))
            return NO_INDEX;
        node.value_type =
            parser_at(parser, node.parts[0])->value_type == TYPE_NUMBER ? TYPE_NUMBER : TYPE_POINT;
    }
    if (!read_group(parser, &node.label))
        return NO_INDEX;
    if (scan_keyword(&parser->at, "within") &&
        (node.parts[1] = read_inner(parser, TYPE_NUMBER)) == NO_INDEX)
        return NO_INDEX;
    if (scan_keyword(&parser->at, "where") &&
        (node.parts[2] = read_for_each(parser, true)) == NO_INDEX)
        return NO_INDEX;
    return parser_expect(parser, ")") ? parser_add_node(parser, node, name->place.offset)
                                      : NO_INDEX;
}

/* Tells `distance(P, Q)` from `distance(G)`, with the cursor after the bracket. The name of a team
 * may hold a comma, and then it is the team. */
static bool has_two_arguments(Parser *parser) {
    const ParserMark mark = parser_mark(parser);
    int32_t label;
    const bool is_group = read_group(parser, &label) && scan_peek(&parser->at) == ')';
    parser_rewind(parser, mark);
    Place ahead = parser->at;
    for (int32_t depth = 1; !is_group && depth > 0 && scan_peek(&ahead);) {
        const uint32_t code = scan_next(&ahead);
        depth += (code == '(') - (code == ')');
        if (code == ',' && depth == 1)
            return true;
    }
    return false;
}

/* One side of the odds of `chance`: factors joined by `*`. */
static int32_t read_odds(Parser *parser) {
    parser->wanted = "a number such as 200, 2/3 or 25%";
    int32_t left = read_factor(parser, DIGITS_ALONE);
    for (Place sign = parser->at; left != NO_INDEX && scan_sign(&parser->at, "*");
         sign = parser->at)
        left = type_apply(parser, SYNTAX_PRODUCT, "*",
                          function_of(left, read_factor(parser, DIGITS_ALONE)), 2, sign);
    return type_require(parser, left, TYPE_NUMBER);
}

static int32_t read_chance(Parser *parser, const Word *word) {
    const int32_t top = read_nested(parser, read_odds);
    if (top == NO_INDEX || !parser_expect(parser, "/"))
        return NO_INDEX;
    Place ahead = parser->at;
    uint64_t sides;
    if (scan_peek(&ahead) == '0' && !scan_whole(&ahead, 1, NUMBER_MAX, &sides, parser->report))
        return NO_INDEX;
    return type_apply(parser, SYNTAX_ODDS, "chance",
                      function_of(top, read_nested(parser, read_odds)), 2, word->place);
}

static int32_t read_word(Parser *parser, const Word *word) {
    const Place after_word = parser->at;
    const bool is_call = !parser_declares(parser, word->text) && scan_sign(&parser->at, "(");
    if (is_call && (strcmp(word->text, "count") == 0 || strcmp(word->text, "sum") == 0))
        return read_tally(parser, word);
    if (is_call && type_find_function(SYNTAX_GROUP, word->text)) {
        Node node = function_of(NO_INDEX, NO_INDEX);
        const bool ok = read_group(parser, &node.label) && parser_expect(parser, ")");
        return ok ? type_apply(parser, SYNTAX_GROUP, word->text, node, 0, word->place) : NO_INDEX;
    }
    if (is_call && type_find_function(SYNTAX_CALL, word->text) &&
        (!read_condition_named(word->text) || has_two_arguments(parser))) {
        int32_t count;
        parser->wanted = "a value";
        const Node node = read_arguments(parser, &count);
        return type_apply(parser, SYNTAX_CALL, word->text, node, count, word->place);
    }
    parser->at = after_word;
    return type_find_function(SYNTAX_ODDS, word->text) ? read_chance(parser, word)
                                                       : read_name(parser, word);
}

static int32_t read_with_fields(Parser *parser, Digits digits) {
    const uint32_t first = scan_peek(&parser->at);
    const Place start = parser->at;
    Word word;
    int32_t node = NO_INDEX;
    if (text_is_digit(first))
        node = digits == DIGITS_ALONE ? read_whole_number(parser)
                                      : read_number(parser, digits == DIGITS_OR_SPACED_FRACTION);
    else if (scan_sign(&parser->at, "("))
        node = read_brackets(parser, start);
    else if (scan_word(&parser->at, &word))
        node = read_word(parser, &word);
    else
        scan_expected(&parser->at,
                      start.offset == parser->test_offset ? "a condition" : parser->wanted,
                      parser->report);
    while (node != NO_INDEX && scan_sign(&parser->at, "."))
        node = read_field(parser, node);
    return node;
}

int32_t read_operand(Parser *parser) {
    return read_with_fields(parser, DIGITS_OR_FRACTION);
}

static int32_t read_negated(Parser *parser) {
    return read_factor(parser, DIGITS_OR_FRACTION);
}

static int32_t read_factor(Parser *parser, Digits digits) {
    scan_peek(&parser->at);
    const Place sign = parser->at;
    if (!scan_sign(&parser->at, "-"))
        return read_with_fields(parser, digits);
    return type_apply(parser, SYNTAX_SIGN, "-",
                      function_of(read_nested(parser, read_negated), NO_INDEX), 1, sign);
}

static int32_t read_product(Parser *parser) {
    int32_t left = read_factor(parser, DIGITS_OR_SPACED_FRACTION);
    while (left != NO_INDEX) {
        scan_peek(&parser->at);
        const Place sign = parser->at;
        const char *name = scan_sign(&parser->at, "*")        ? "*"
                           : scan_sign(&parser->at, "/")      ? "/"
                           : scan_keyword(&parser->at, "mod") ? "mod"
                                                              : NULL;
        if (!name)
            break;
        const int32_t right =
            read_factor(parser, name[0] == '*' ? DIGITS_OR_SPACED_FRACTION : DIGITS_OR_FRACTION);
        left = type_apply(parser, SYNTAX_PRODUCT, name, function_of(left, right), 2, sign);
    }
    if (left == NO_INDEX || scan_peek(&parser->at) != '%')
        return left;
    report_error(parser->report, parser->at, "a '%%' can follow only a number");
    report_fix(parser->report, "for a remainder, write 'mod'");
    return NO_INDEX;
}

static int32_t read_sum(Parser *parser) {
    int32_t left = read_product(parser);
    while (left != NO_INDEX && (scan_peek(&parser->at) == '+' || scan_peek(&parser->at) == '-')) {
        const Place sign = parser->at;
        const char *name = scan_next(&parser->at) == '+' ? "+" : "-";
        left =
            type_apply(parser, SYNTAX_SUM, name, function_of(left, read_product(parser)), 2, sign);
    }
    return left;
}

/* After `target.mode =`, a lone word is the name of a mode. */
static int32_t read_compared(Parser *parser, int32_t left) {
    const Node *subject = parser_at(parser, left);
    Place ahead = parser->at;
    Word word;
    parser->wanted = subject->value_type == TYPE_NUMBER ? "a number such as 200, 2/3 or 25%"
                                                        : type_name(subject->value_type);
    if (subject->value_type != TYPE_MODE || !scan_word(&ahead, &word) || scan_peek(&ahead) == '.' ||
        scan_peek(&ahead) == '(' || strcmp(word.text, "mode") == 0)
        return read_sum(parser);
    Node node = parser_node(NODE_MODE_NAME, TYPE_MODE);
    return read_mode(parser, subject->type == NODE_MEASURE ? LABEL_MODE : LABEL_OTHER_MODE,
                     &node.label)
               ? parser_add_node(parser, node, word.place.offset)
               : NO_INDEX;
}

static int32_t read_comparison_or_sum(Parser *parser) {
    int32_t left;
    Comparison comparison;
    if (read_plain_test(parser, &left))
        return left;
    left = read_sum(parser);
    if (left == NO_INDEX)
        return NO_INDEX;
    if (read_comparison(parser, &comparison))
        return type_compare(parser, left, comparison, read_compared(parser, left));
    const Place sign = parser->at;
    if (!scan_keyword(&parser->at, "is"))
        return left;
    Node node = function_of(left, NO_INDEX);
    return read_group(parser, &node.label) ? type_apply(parser, SYNTAX_IS, "is", node, 1, sign)
                                           : NO_INDEX;
}

static void begin_condition(Parser *parser) {
    scan_peek(&parser->at);
    parser->test_offset = parser->at.offset;
}

static int32_t read_negation(Parser *parser) {
    scan_peek(&parser->at);
    const size_t start = parser->at.offset;
    if (!scan_keyword(&parser->at, "not"))
        return read_comparison_or_sum(parser);
    begin_condition(parser);
    const int32_t inner = type_require(parser, read_nested(parser, read_negation), TYPE_CONDITION);
    return inner == NO_INDEX
               ? NO_INDEX
               : parser_add_node(
                     parser, (Node){NODE_NOT, TYPE_CONDITION, .parts = {inner, NO_INDEX, NO_INDEX}},
                     start);
}

/* `or stay` belongs to `step least`, and not to the condition before it. */
static bool has_joiner(const Parser *parser, const char *word) {
    Place ahead = parser->at;
    if (!scan_keyword(&ahead, word))
        return false;
    return !(parser->scope & SCOPE_NEXT) || parser_declares(parser, "stay") ||
           !scan_keyword(&ahead, "stay");
}

static int32_t read_joined(Parser *parser, NodeType joiner, Reader *read_part) {
    const char *word = joiner == NODE_OR ? "or" : "and";
    int32_t left = read_part(parser);
    while (left != NO_INDEX && has_joiner(parser, word)) {
        if (type_require(parser, left, TYPE_CONDITION) == NO_INDEX)
            return NO_INDEX;
        scan_keyword(&parser->at, word);
        begin_condition(parser);
        const int32_t right = type_require(parser, read_part(parser), TYPE_CONDITION);
        if (right == NO_INDEX)
            return NO_INDEX;
        left = parser_add_node(parser,
                               (Node){joiner, TYPE_CONDITION, .parts = {left, right, NO_INDEX}},
                               parser_place_of(parser, left).offset);
    }
    return left;
}

static int32_t read_conjunction(Parser *parser) {
    return read_joined(parser, NODE_AND, read_negation);
}

/* An `else if` does not count as nesting. The limit on nodes bounds a chain of them. */
int32_t read_expression(Parser *parser) {
    scan_peek(&parser->at);
    const size_t start = parser->at.offset;
    if (!scan_unhidden(parser, "if"))
        return read_joined(parser, NODE_OR, read_conjunction);
    begin_condition(parser);
    const int32_t condition = read_inner(parser, TYPE_CONDITION);
    if (condition == NO_INDEX || !parser_expect_word(parser, "then"))
        return NO_INDEX;
    parser->wanted = "a value";
    const int32_t yes = read_nested(parser, read_expression);
    if (yes == NO_INDEX || !parser_expect_word(parser, "else"))
        return NO_INDEX;
    return type_choose(parser, condition, yes, read_expression(parser), start);
}

int32_t read_value(Parser *parser, ValueType type) {
    parser->wanted = type == TYPE_NUMBER ? "a number such as 200, or a name" : type_name(type);
    if (type == TYPE_CONDITION)
        begin_condition(parser);
    return type_require(parser, read_expression(parser), type);
}
