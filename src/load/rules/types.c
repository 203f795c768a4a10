/* Checks the types of expressions as they are read. */
#include "load/rules/types.h"

#include "rules/condition.h"
#include "rules/evaluate.h"

#include <string.h>

const char *type_name(ValueType type) {
    static const char *const names[] = {
        [TYPE_NUMBER] = "a number", [TYPE_POINT] = "a point",    [TYPE_CONDITION] = "a condition",
        [TYPE_ACTOR] = "an actor",  [TYPE_RATIO] = "a fraction", [TYPE_TERRAIN] = "a terrain",
        [TYPE_MODE] = "a mode"};
    return names[type];
}

static bool check_number(Number number, NumberUse use, Place place, Report *report) {
    const bool whole = number.form == NUMBER_WHOLE;
    if (use == USE_WHOLE && !whole) {
        report_error(report, place, "this is used as a count, so it must be a whole number");
        if (number.top < number.bottom) /* as a division, it would be 0 */
            return report_fix(report, "a fraction may be compared with HP, or follow '*' or "
                                      "'chance', as in 'max-hp * 1/4'");
        return report_fix(report, "a fraction may be compared with HP, or follow '*' or 'chance'; "
                                  "to divide, write spaces round the '/'");
    }
    if (use == USE_HP && !whole && number.top > number.bottom)
        return report_error(report, place, "a share of max-hp cannot be more than 100%%");
    if (use != USE_ODDS || number.top <= number.bottom)
        return true;
    report_error(report, place, "a chance cannot be more than 1");
    if (number.form == NUMBER_FRACTION)
        return report_fix(report, "did you mean %d/%d?", (int)number.bottom, (int)number.top);
    return report_fix(report, "write a fraction such as 2/3, or a percentage such as 25%%");
}

bool type_check_number(Parser *parser, Operand operand, NumberUse use, Place place) {
    if (operand.param != NO_INDEX)
        place = parser->compiler->builder->scripts[parser->id].params[operand.param];
    return check_number(kind_value(parser->kind, operand), use, place, parser->report);
}

static ValueType type_of(const Parser *parser, int32_t node) {
    return parser_at(parser, node)->value_type;
}

static bool fits(ValueType type, ValueType wanted) {
    return type == wanted || (type == TYPE_ACTOR && wanted == TYPE_POINT);
}

/* False, with an error, for a fraction: one has a meaning only in a few places. */
static bool check_not_ratio(Parser *parser, int32_t node) {
    return type_of(parser, node) != TYPE_RATIO ||
           type_check_number(parser, parser_at(parser, node)->operand, USE_WHOLE,
                             parser_place_of(parser, node));
}

/* A lone letter is often a name that was never declared, and is then read as a direction. */
static bool fix_if_direction(Parser *parser, int32_t node) {
    const FunctionSpec *function = parser_at(parser, node)->function;
    if (!function || function->gives != TYPE_POINT ||
        !(function->constant.x || function->constant.y))
        return false;
    report_fix(parser->report,
               "'%s' is a direction, unless a line such as 'var %s = 0' declares it",
               function->name, function->name);
    return true;
}

static void refuse_type(Parser *parser, int32_t node, ValueType wanted) {
    const ValueType type = type_of(parser, node);
    Report *report = parser->report;
    if (wanted == TYPE_CONDITION && type == TYPE_NUMBER) {
        scan_expected(&parser->at, "one of < <= > >= = !=", report);
        return;
    }
    report_error(report, parser_place_of(parser, node), "this is %s, where %s is needed",
                 type_name(type), type_name(wanted));
    if (fix_if_direction(parser, node))
        return;
    if (wanted == TYPE_CONDITION)
        report_fix(report, type == TYPE_ACTOR ? "to ask whether there is one, use exists(WHO)"
                                              : "compare it with '=' or '!='");
    else if (wanted == TYPE_NUMBER)
        report_fix(report, type == TYPE_CONDITION
                               ? "write 'if C then 1 else 0'"
                               : "take a part with .x or .y, or use distance(P, Q)");
    else if (wanted == TYPE_POINT && type == TYPE_NUMBER)
        report_fix(report, "a point is written (X, Y)");
    else if (wanted == TYPE_ACTOR && type == TYPE_NUMBER)
        report_fix(report, "name one actor, such as target, other, nearest(G) or actor(P)");
    else if (wanted == TYPE_ACTOR && type == TYPE_POINT)
        report_fix(report, "for whoever is on that cell, use actor(P)");
}

int32_t type_require(Parser *parser, int32_t node, ValueType type) {
    if (node == NO_INDEX || fits(type_of(parser, node), type))
        return node;
    if (check_not_ratio(parser, node))
        refuse_type(parser, node, type);
    return NO_INDEX;
}

bool type_is_hp(const Parser *parser, int32_t node) {
    const Node *meant = evaluate_through_lets(parser->kind, parser_at(parser, node));
    return (meant->type == NODE_MEASURE && meant->condition->hp_of != HP_OF_NOBODY) ||
           (meant->function && meant->function->is_hp);
}

const FunctionSpec *type_find_function(Syntax syntax, const char *name) {
    const FunctionSpec *row = function_next(NULL);
    while (row && (row->syntax != syntax || strcmp(row->name, name) != 0))
        row = function_next(row);
    return row;
}

bool type_use_scope(Parser *parser, unsigned scope, const char *word, Place place) {
    const unsigned missing = scope & ~parser->scope;
    parser->scope_used |= scope;
    if (!missing)
        return true;
    if (missing & SCOPE_TALLY)
        return report_error(parser->report, place,
                            "'%s' cannot stand here, because 'count' and 'sum' do not nest", word);
    return report_error(parser->report, place, "'%s' has a meaning only %s", word,
                        missing & SCOPE_NEXT  ? "in 'step least' and 'step most'"
                        : missing & SCOPE_AIM ? "in an ability"
                                              : "in a trigger, a 'count' or a 'sum'");
}

static bool row_fits(const Parser *parser, const FunctionSpec *row, const Node *node,
                     int32_t count) {
    bool all_fit = row->argument_count == count;
    for (int32_t i = 0; all_fit && i < count; i++)
        all_fit = fits(type_of(parser, node->parts[i]), row->takes[i]);
    return all_fit;
}

/* `first` is the first row of the name, and `rows` is how many there are. */
static void refuse_arguments(Parser *parser, const FunctionSpec *first, int32_t rows,
                             const Node *node, int32_t count, Place place) {
    if (count != first->argument_count) {
        report_error(parser->report, place, "'%s' takes %d value%s, not %d", first->name,
                     (int)first->argument_count, text_plural((uint64_t)first->argument_count),
                     (int)count);
        report_fix(parser->report, "write %s", first->usage);
        return;
    }
    for (int32_t i = 0; i < count; i++)
        if (!check_not_ratio(parser, node->parts[i]) ||
            (rows == 1 && type_require(parser, node->parts[i], first->takes[i]) == NO_INDEX))
            return;
    report_error(parser->report, place, "'%s' cannot take %s%s%s", first->name,
                 type_name(type_of(parser, node->parts[0])), count > 1 ? " and " : "",
                 count > 1 ? type_name(type_of(parser, node->parts[1])) : "");
    if (!fix_if_direction(parser, node->parts[0]) &&
        !fix_if_direction(parser, node->parts[count - 1]) && first->syntax == SYNTAX_SUM)
        report_fix(parser->report, "both sides must be numbers, or both points");
}

int32_t type_apply(Parser *parser, Syntax syntax, const char *name, Node node, int32_t count,
                   Place place) {
    const FunctionSpec *first = type_find_function(syntax, name);
    int32_t rows = 0;
    for (int32_t i = 0; i < count; i++)
        if (node.parts[i] == NO_INDEX)
            return NO_INDEX;
    for (const FunctionSpec *row = first;
         row->name && row->syntax == syntax && strcmp(row->name, name) == 0; row++, rows++) {
        if (!row_fits(parser, row, &node, count))
            continue;
        node.function = row;
        node.value_type = row->gives;
        const size_t start =
            count > 0
                ? (size_t)int_least(place.offset, parser_place_of(parser, node.parts[0]).offset)
                : place.offset;
        return type_use_scope(parser, row->scope, name, place)
                   ? parser_add_node(parser, node, start)
                   : NO_INDEX;
    }
    refuse_arguments(parser, first, rows, &node, count, place);
    return NO_INDEX;
}

static bool check_share(Parser *parser, int32_t node, int32_t opposite) {
    if (type_of(parser, node) != TYPE_RATIO)
        return true;
    return type_check_number(parser, parser_at(parser, node)->operand,
                             type_is_hp(parser, opposite) ? USE_HP : USE_WHOLE,
                             parser_place_of(parser, node));
}

/* The type in which two values can be compared, or chosen between. */
static ValueType plain_type(ValueType type) {
    return type == TYPE_RATIO ? TYPE_NUMBER : type == TYPE_ACTOR ? TYPE_POINT : type;
}

int32_t type_compare(Parser *parser, int32_t left, Comparison comparison, int32_t right) {
    if (right == NO_INDEX || !check_share(parser, left, right) || !check_share(parser, right, left))
        return NO_INDEX;
    const ValueType type = plain_type(type_of(parser, left));
    const Place place = parser_place_of(parser, left);
    if (type != plain_type(type_of(parser, right)) || type == TYPE_CONDITION) {
        report_error(parser->report, place, "%s cannot be compared with %s",
                     type_name(type_of(parser, left)), type_name(type_of(parser, right)));
        if (!fix_if_direction(parser, left))
            fix_if_direction(parser, right);
        return NO_INDEX;
    }
    if (type != TYPE_NUMBER && comparison != COMPARE_EQUAL && comparison != COMPARE_UNEQUAL) {
        report_error(parser->report, place, "%s can be compared only with '=' or '!='",
                     type_name(type));
        fix_if_direction(parser, left);
        return NO_INDEX;
    }
    return parser_add_node(
        parser,
        (Node){NODE_COMPARE, TYPE_CONDITION, {left, right, NO_INDEX}, .comparison = comparison},
        place.offset);
}

int32_t type_choose(Parser *parser, int32_t condition, int32_t yes, int32_t no, size_t start) {
    if (no == NO_INDEX || !check_not_ratio(parser, yes))
        return NO_INDEX;
    const ValueType type = type_of(parser, yes) == type_of(parser, no)
                               ? type_of(parser, yes)
                               : plain_type(type_of(parser, yes));
    if (type_require(parser, no, type) == NO_INDEX)
        return NO_INDEX;
    return parser_add_node(parser, (Node){NODE_IF, type, .parts = {condition, yes, no}}, start);
}
