/* Reads the leaves of an expression: numbers, names and fields. */
#include "load/rules/read_name.h"

#include "base/suggest.h"
#include "load/rules/read_label.h"
#include "load/rules/read_test.h"
#include "load/rules/types.h"
#include "rules/condition.h"

#include <string.h>

static int32_t add_number(Parser *parser, Operand operand, size_t start) {
    const bool is_whole = kind_value(parser->kind, operand).form == NUMBER_WHOLE;
    Node node = parser_node(NODE_NUMBER, is_whole ? TYPE_NUMBER : TYPE_RATIO);
    node.operand = operand;
    return parser_add_node(parser, node, start);
}

/* The place just after the digits at the cursor. */
static Place after_digits(Place at) {
    scan_peek(&at);
    for (Place ahead = at; text_is_digit(scan_peek(&ahead)) && ahead.offset == at.offset;
         at = ahead)
        scan_next(&ahead);
    return at;
}

/* Reads a number from the text up to `end`. */
static int32_t read_number_to(Parser *parser, size_t end) {
    Place digits = parser->at;
    Operand operand = {.param = NO_INDEX};
    scan_peek(&digits);
    const size_t start = digits.offset;
    digits.text.length = end;
    if (!scan_number(&digits, &operand.literal, parser->report))
        return NO_INDEX;
    parser->at.offset = digits.offset;
    return add_number(parser, operand, start);
}

int32_t read_whole_number(Parser *parser) {
    return read_number_to(parser, after_digits(parser->at).offset);
}

static bool is_proper_fraction(Parser *parser) {
    Place ahead = parser->at;
    Number number;
    const bool is_number = scan_number(&ahead, &number, parser->report);
    report_clear(parser->report);
    return is_number && number.top > 0 && number.top < number.bottom;
}

int32_t read_number(Parser *parser, bool may_be_spaced) {
    Place ahead = after_digits(parser->at);
    const size_t end = ahead.offset;
    const bool touches = scan_peek(&ahead) && ahead.offset == end;
    if (scan_next(&ahead) != '/')
        return read_number_to(parser, parser->at.text.length);
    const size_t after_slash = ahead.offset;
    const bool is_tight =
        touches && text_is_digit(scan_peek(&ahead)) && ahead.offset == after_slash;
    const bool is_fraction = is_tight || (may_be_spaced && is_proper_fraction(parser));
    return read_number_to(parser, is_fraction ? parser->at.text.length : end);
}

/* False if the declaration is not ready for use. */
static bool is_compiled(Parser *parser, DeclarationId id, const char *name, Place place) {
    const DeclarationState *state = parser_declaration(parser->compiler, id);
    if (state->progress == NOT_BEGUN) {
        parser->is_waiting = true;
        parser->awaited = id;
    } else if (state->progress == BEGUN) {
        report_error(parser->report, place, "'%s' depends on itself", name);
        report_fix(parser->report,
                   "to change a value as the game goes on, declare a var and use 'set'");
    }
    return state->progress == COMPILED;
}

bool read_type_of_var(Parser *parser, KindId kind, int32_t index, ValueType *type) {
    const DeclarationId id = {kind, true, index};
    const Declaration *var = &parser->rules->kinds[kind]->vars[index];
    DeclarationState *state = parser_declaration(parser->compiler, id);
    /* `var rank = nearest(g).rank + 1` reads the var whose type is still being worked out. */
    const bool is_begun = state->progress == BEGUN;
    state->was_taken_for_number |= is_begun;
    *type = is_begun ? TYPE_NUMBER : var->type;
    return is_begun || is_compiled(parser, id, var->name, parser->at);
}

static KindSet kinds_with_var(const Rulebook *rules, const char *name) {
    KindSet kinds = 0;
    for (KindId id = 0; id < KIND_COUNT; id++)
        if (rules->kinds[id] && kind_find_var(rules->kinds[id], name) != NO_INDEX)
            kinds |= kind_bit(id);
    return kinds;
}

/* Two answers may give one name to a number and to a point. Each must load whoever it plays, so the
 * other seat decides a var's type only if no one else has that var. */
static KindSet without_rival(const Parser *parser, KindSet kinds) {
    const KindSet self = script_is_ability(parser->id) ? 0 : kind_bit(parser->id);
    const KindSet seats = rulebook_seats(parser->rules);
    const KindSet others = kinds & ~(seats & ~self);
    return (self & seats) && others ? others : kinds;
}

/* A var that is looked up by name as the game is played. Some kind has it. */
static int32_t read_var_of(Parser *parser, int32_t owner, const Word *name) {
    Label label = {LABEL_OTHER_VAR,
                   .kinds = without_rival(parser, kinds_with_var(parser->rules, name->text))};
    Node node = parser_node(NODE_VAR, TYPE_NUMBER);
    text_copy(label.text, sizeof label.text, span_of(name->text));
    for (KindSet rest = label.kinds; rest; rest &= rest - 1) {
        const KindId id = kind_first(rest);
        ValueType type;
        if (!read_type_of_var(parser, id, kind_find_var(parser->rules->kinds[id], name->text),
                              &type))
            return NO_INDEX;
        if (rest != label.kinds && type != node.value_type) {
            report_error(parser->report, name->place,
                         "'%s' is a number in one kind of actor and a point in another",
                         name->text);
            report_fix(parser->report, "give one of them another name");
            return NO_INDEX;
        }
        node.value_type = type;
    }
    node.parts[0] = owner;
    if (!parser_add_label(parser, label, name->place, &node.label))
        return NO_INDEX;
    return parser_add_node(
        parser, node, (owner == NO_INDEX ? name->place : parser_place_of(parser, owner)).offset);
}

static int32_t read_declared(Parser *parser, DeclarationId id, const Word *word) {
    const DeclarationState *state = parser_declaration(parser->compiler, id);
    if (!is_compiled(parser, id, word->text, word->place))
        return NO_INDEX;
    if (!id.is_var && !(type_use_scope(parser, state->scope_used, word->text, word->place) &&
                        parser_grow(parser, state->size)))
        return NO_INDEX;
    Node node = parser_node(id.is_var ? NODE_OWN_VAR : NODE_LET,
                            (id.is_var ? parser->kind->vars : parser->kind->lets)[id.index].type);
    node.index = id.index;
    return parser_add_node(parser, node, word->place.offset);
}

static int32_t read_measure(Parser *parser, const ConditionSpec *condition, const Word *word) {
    const bool is_flag = condition->form == FORM_FLAG;
    Node node = parser_node(is_flag ? NODE_TEST : NODE_MEASURE, is_flag ? TYPE_CONDITION
                                                                : condition->form == FORM_MODE
                                                                    ? TYPE_MODE
                                                                    : TYPE_NUMBER);
    node.condition = condition;
    if (condition->may_name_target && scan_sign(&parser->at, "(") &&
        !(read_group(parser, &node.label) && parser_expect(parser, ")")))
        return NO_INDEX;
    return parser_add_node(parser, node, word->place.offset);
}

static void offer_names(const Parser *parser, Suggestion *suggestion) {
    const Kind *kind = parser->kind;
    for (int32_t i = 0; i < kind->param_count; i++)
        if (param_has_value(&kind->params[i]))
            suggest_offer(suggestion, kind->params[i].name);
    for (int32_t i = 0; i < kind->var_count; i++)
        suggest_offer(suggestion, kind->vars[i].name);
    for (int32_t i = 0; i < kind->let_count; i++)
        suggest_offer(suggestion, kind->lets[i].name);
    for (const ConditionSpec *const *row = CONDITIONS; *row; row++)
        suggest_offer(suggestion, (*row)->name);
    suggest_offer(suggestion, "count");
    suggest_offer(suggestion, "sum");
    /* Any short word is near one of the directions, which would be no help. */
    for (const FunctionSpec *row = function_next(NULL); row; row = function_next(row))
        if (row->syntax <= SYNTAX_GROUP && (row->usage || row->gives == TYPE_TERRAIN))
            suggest_offer(suggestion, row->name);
}

/* Names may hold a `-`, so `n-1` is one name. */
static bool fix_if_subtraction(Parser *parser, const Word *word) {
    for (const char *dash = strchr(word->text, '-'); dash; dash = strchr(dash + 1, '-')) {
        char first[WORD_SIZE];
        text_copy(first, sizeof first, span_between(word->text, dash));
        if (parser_declares(parser, first) || read_condition_named(first) ||
            type_find_function(SYNTAX_WORD, first) || type_find_function(SYNTAX_FIELD, first))
            return !report_fix(parser->report, "subtraction needs spaces: '%s - %s'", first,
                               dash + 1);
    }
    return false;
}

static void refuse_name(Parser *parser, const Word *word) {
    const FunctionSpec *call = type_find_function(SYNTAX_CALL, word->text);
    call = call ? call : type_find_function(SYNTAX_GROUP, word->text);
    if (call || strcmp(word->text, "count") == 0 || strcmp(word->text, "sum") == 0) {
        scan_expected(&parser->at, "'('", parser->report);
        report_fix(parser->report, "write %s",
                   call                   ? call->usage
                   : word->text[0] == 'c' ? "count(G)"
                                          : "sum(V for G)");
        return;
    }
    Suggestion suggestion = suggest_start(word->text);
    offer_names(parser, &suggestion);
    const bool is_test = word->place.offset == parser->test_offset;
    const bool is_like_param =
        !suggestion.best || parser_find_param(parser, suggestion.best) != NO_INDEX;
    const bool is_call = scan_peek(&parser->at) == '(';
    report_error(parser->report, word->place, "unknown %s '%s'",
                 is_test         ? "condition"
                 : is_call       ? "function"
                 : is_like_param ? "param"
                                 : "name",
                 word->text);
    if (fix_if_subtraction(parser, word))
        return;
    if (suggestion.best || is_call)
        suggest_fix(&suggestion, parser->report);
    else
        report_fix(
            parser->report,
            "give it a value with a line such as 'param %s = 1', 'var %s = 0' or 'let %s = ...'%s",
            word->text, word->text, word->text,
            is_test ? "; or use a condition such as 'sees', 'adjacent' or 'hp < 50%'" : "");
}

static int32_t read_param(Parser *parser, const Word *word) {
    if (scan_peek(&parser->at) != '%')
        return add_number(parser, (Operand){.param = parser_find_param(parser, word->text)},
                          word->place.offset);
    report_error(parser->report, parser->at, "a '%%' cannot follow a param");
    report_fix(parser->report, "put it in the value: 'param %s = 25%%'", word->text);
    return NO_INDEX;
}

int32_t read_name(Parser *parser, const Word *word) {
    const ConditionSpec *condition = read_condition_named(word->text);
    const int32_t var = kind_find_var(parser->kind, word->text);
    const int32_t let = kind_find_let(parser->kind, word->text);
    if (condition)
        return read_measure(parser, condition, word);
    if (var != NO_INDEX || let != NO_INDEX)
        return read_declared(
            parser, (DeclarationId){parser->id, var != NO_INDEX, var != NO_INDEX ? var : let},
            word);
    if (parser_find_param(parser, word->text) != NO_INDEX)
        return read_param(parser, word);
    if (type_find_function(SYNTAX_WORD, word->text))
        return type_apply(parser, SYNTAX_WORD, word->text, parser_node(NODE_FUNCTION, TYPE_NUMBER),
                          0, word->place);
    /* An ability reads the vars of whoever uses it. */
    if (script_is_ability(parser->id) && kinds_with_var(parser->rules, word->text))
        return read_var_of(parser, NO_INDEX, word);
    refuse_name(parser, word);
    return NO_INDEX;
}

static void refuse_field(Parser *parser, const Word *word) {
    Suggestion suggestion = suggest_start(word->text);
    for (const FunctionSpec *row = function_next(NULL); row; row = function_next(row))
        if (row->syntax == SYNTAX_FIELD)
            suggest_offer(&suggestion, row->name);
    for (KindId id = 0; id < KIND_COUNT; id++)
        for (int32_t i = 0; parser->rules->kinds[id] && i < parser->rules->kinds[id]->var_count;
             i++)
            suggest_offer(&suggestion, parser->rules->kinds[id]->vars[i].name);
    report_error(parser->report, word->place, "no actor has a field or a var called '%s'",
                 word->text);
    if (!fix_if_subtraction(parser, word))
        suggest_fix(&suggestion, parser->report);
}

/* A var called `home` hides the field of that name, as it hides the word. The parts of a point are
 * never hidden, so that `var x = here.x` works. */
static bool hides_field(const Parser *parser, const char *name) {
    return kind_find_var(parser->kind, name) != NO_INDEX &&
           type_find_function(SYNTAX_FIELD, name)->takes[0] == TYPE_ACTOR;
}

int32_t read_field(Parser *parser, int32_t owner) {
    Word word;
    if (!scan_name(&parser->at, &word, "a field such as x or hp", parser->report))
        return NO_INDEX;
    Node node = parser_node(NODE_FUNCTION, TYPE_NUMBER);
    node.parts[0] = owner;
    if (type_find_function(SYNTAX_FIELD, word.text) && !hides_field(parser, word.text))
        return type_apply(parser, SYNTAX_FIELD, word.text, node, 1, word.place);
    if (kinds_with_var(parser->rules, word.text))
        return type_require(parser, owner, TYPE_ACTOR) == NO_INDEX
                   ? NO_INDEX
                   : read_var_of(parser, owner, &word);
    refuse_field(parser, &word);
    return NO_INDEX;
}
