/* Reads one action or effect. */
#include "load/rules/read_action.h"

#include "base/suggest.h"
#include "load/rules/read_expression.h"
#include "load/rules/read_label.h"
#include "load/rules/read_name.h"
#include "load/rules/read_test.h"
#include "load/rules/types.h"
#include "rules/action.h"
#include "rules/condition.h"
#include "turn/command.h"

#include <string.h>

static const ActionSpec *find_action(const char *name) {
    const ActionSpec *const *row = ACTIONS;
    while (*row && strcmp((*row)->name, name) != 0)
        row++;
    return *row;
}

/* If the first word is that of a family such as `evade`, only its own forms are offered. */
static void suggest_action(Parser *parser, const char *first, const char *both) {
    char prefix[WORD_SIZE + 1];
    Suggestion in_family = suggest_start(both);
    Suggestion for_both = suggest_start(both);
    Suggestion for_first = suggest_start(first);
    text_format(prefix, sizeof prefix, "%s ", first);
    for (const ActionSpec *const *row = ACTIONS; *row; row++) {
        if (span_starts_with(span_of((*row)->name), prefix))
            suggest_offer(&in_family, (*row)->name);
        suggest_offer(&for_both, (*row)->name);
        suggest_offer(&for_first, (*row)->name);
    }
    in_family.best = in_family.edits <= 2 ? in_family.best : NULL;
    suggest_fix(in_family.choices[0] ? &in_family
                : for_both.best      ? &for_both
                                     : &for_first,
                parser->report);
}

/* The longest name wins, unless the shorter is followed by its amount or by a declared name. So no
 * action that is added later can change what `rest heal` or `step back` means. */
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
    if (short_match &&
        (short_match->takes_amount || !long_match || parser_declares(parser, second.text)))
        return short_match;
    if (long_match) {
        parser->at = ahead;
        return long_match;
    }
    if (is_word)
        report_error(parser->report, first.place, "unknown action '%s'", both);
    else
        scan_expected(&parser->at, "an action", parser->report);
    suggest_action(parser, first.text, both);
    return NULL;
}

static bool read_argument(Parser *parser, ValueType type, int32_t *node) {
    *node = read_value(parser, type);
    return *node != NO_INDEX;
}

static bool ends_clause(Parser *parser) {
    return !scan_peek(&parser->at) || scan_peek(&parser->at) == ',';
}

static bool read_target(Parser *parser, Rule *clause) {
    const bool may_name = clause->action->needs_target || clause->action->may_name_target;
    return !may_name || ends_clause(parser) || read_group(parser, &clause->label);
}

/* As with tests, the plain form of the first release is tried first: one number or param. */
static bool read_amount_and_target(Parser *parser, Rule *clause) {
    const ParserMark mark = parser_mark(parser);
    Node node = parser_node(NODE_NUMBER, TYPE_NUMBER);
    scan_peek(&parser->at);
    const Place start = parser->at;
    if (read_plain_operand(parser, &node.operand) &&
        kind_value(parser->kind, node.operand).form == NUMBER_WHOLE &&
        read_target(parser, clause) && !scan_peek(&parser->at)) {
        clause->arguments[0] = parser_add_node(parser, node, start.offset);
        return clause->arguments[0] != NO_INDEX;
    }
    parser_rewind(parser, mark);
    clause->label = 0;
    return read_argument(parser, TYPE_NUMBER, &clause->arguments[0]) && read_target(parser, clause);
}

static bool read_step(Parser *parser, Rule *clause, bool may_wait) {
    Word word;
    scan_word(&parser->at, &word);
    const Command command = command_of_word(word.text);
    if (command >= COMMAND_AUTO || (command == COMMAND_WAIT && !may_wait))
        return scan_expected(&word.place,
                             may_wait ? "a step: n ne e se s sw w nw wait"
                                      : "'random', or steps such as n w s e",
                             parser->report);
    clause->points_are_steps = true;
    return parser_add_point(parser, clause, direction_offset((Direction)command));
}

static bool read_cell(Parser *parser, Rule *clause) {
    Pos cell;
    return scan_cell(&parser->at, &cell, parser->report) && parser_add_point(parser, clause, cell);
}

static bool read_route(Parser *parser, Rule *clause) {
    if (!scan_peek(&parser->at))
        return scan_expected(&parser->at, "waypoints such as 3,4 9,4, or steps such as e e s",
                             parser->report);
    const bool is_steps = text_is_letter(scan_peek(&parser->at));
    do {
        if (!(is_steps ? read_step(parser, clause, true) : read_cell(parser, clause)))
            return false;
    } while (scan_sign(&parser->at, ",") || scan_peek(&parser->at));
    return true;
}

/* Nothing, `3,4`, a point, or two numbers with a comma between. */
static bool read_post(Parser *parser, Rule *clause) {
    const ParserMark mark = parser_mark(parser);
    if (!scan_peek(&parser->at) || (read_cell(parser, clause) && !scan_peek(&parser->at)))
        return true;
    parser_rewind(parser, mark);
    clause->point_count = 0;
    int32_t node = read_expression(parser);
    if (node != NO_INDEX && parser_at(parser, node)->value_type == TYPE_NUMBER) {
        const int32_t y = parser_expect(parser, ",") ? read_value(parser, TYPE_NUMBER) : NO_INDEX;
        node = type_apply(parser, SYNTAX_POINT, ",",
                          (Node){NODE_FUNCTION, .parts = {node, y, NO_INDEX}}, 2, mark.at);
    }
    clause->arguments[0] = type_require(parser, node, TYPE_POINT);
    return clause->arguments[0] != NO_INDEX;
}

static bool read_pattern(Parser *parser, Rule *clause) {
    int32_t *argument = clause->arguments;
    bool ok = true;
    for (Span rest = span_of(clause->action->pattern); ok && rest.length > 0;) {
        char word[WORD_SIZE];
        text_copy(word, sizeof word, span_cut_word(&rest));
        if (strcmp(word, "G") == 0)
            ok = read_monster(parser, &clause->label);
        else if (strcmp(word, "WHO") == 0)
            ok = read_argument(parser, TYPE_ACTOR, argument++);
        else if (strcmp(word, "P") == 0 || strcmp(word, "N") == 0)
            ok = read_argument(parser, word[0] == 'P' ? TYPE_POINT : TYPE_NUMBER, argument++);
        else
            ok = parser_expect_word(parser, word);
    }
    return ok;
}

static bool read_ties(Parser *parser, Rule *clause) {
    clause->ties_are_random = scan_keyword(&parser->at, "random");
    for (bool goes_on = !clause->ties_are_random; goes_on;) {
        if (!read_step(parser, clause, false))
            return false;
        scan_sign(&parser->at, ",");
        Place ahead = parser->at;
        goes_on =
            scan_peek(&ahead) && !scan_keyword(&ahead, "where") && !scan_keyword(&ahead, "or");
    }
    return true;
}

/* `where`, `or stay` and `ties` may come in any order, once each. */
static bool read_score(Parser *parser, Rule *clause) {
    parser->scope |= SCOPE_NEXT;
    bool ok = read_argument(parser, TYPE_NUMBER, &clause->arguments[0]);
    while (ok) {
        if (clause->arguments[1] == NO_INDEX && scan_keyword(&parser->at, "where"))
            ok = read_argument(parser, TYPE_CONDITION, &clause->arguments[1]);
        else if (!clause->may_stay && scan_keyword(&parser->at, "or"))
            ok = clause->may_stay = parser_expect_word(parser, "stay");
        else if (!clause->point_count && !clause->ties_are_random &&
                 scan_keyword(&parser->at, "ties"))
            ok = read_ties(parser, clause);
        else
            break;
    }
    return ok;
}

static bool check_settable(Parser *parser, int32_t index) {
    const Node *node = parser_at(parser, index);
    const bool is_own_hp = node->type == NODE_MEASURE && node->condition->hp_of == HP_OF_SELF;
    if (node->type == NODE_OWN_VAR || node->type == NODE_VAR || is_own_hp ||
        (node->function && node->function->is_hp))
        return true;
    report_error(parser->report, parser_place_of(parser, index), "only a var or hp can be set");
    if (node->value_type == TYPE_MODE)
        return report_fix(parser->report, "to change its mode, use 'become MODE'");
    return report_fix(parser->report, "declare it with a line such as 'var NAME = 0'");
}

static bool read_assignment(Parser *parser, Rule *clause) {
    parser->wanted = "the name of a var, or hp";
    const int32_t name = clause->arguments[0] = read_operand(parser);
    return name != NO_INDEX && check_settable(parser, name) && parser_expect(parser, "=") &&
           read_argument(parser, parser_at(parser, name)->value_type, &clause->arguments[1]);
}

/* A second one may follow a comma, with no `with` of its own. */
static bool scan_with(Parser *parser, bool is_first) {
    Place ahead = parser->at;
    Word word;
    const bool has_comma = !is_first && scan_sign(&ahead, ",");
    const bool has_word = scan_keyword(&ahead, "with");
    const Place name = ahead;
    const bool found =
        has_word || (has_comma && scan_word(&ahead, &word) && scan_peek(&ahead) == '=');
    parser->at = found ? name : parser->at;
    return found;
}

/* `NAME = V`, for one of a kind that is being spawned. */
static int32_t read_with(Parser *parser, KindId id) {
    const Kind *kind = parser->rules->kinds[id];
    Node node = parser_node(NODE_WITH, TYPE_NUMBER);
    Label label = {LABEL_OTHER_VAR, .kinds = kind_bit(id)};
    Word name;
    if (!scan_name(&parser->at, &name, "hp, or the name of a var", parser->report))
        return NO_INDEX;
    const int32_t var = kind_find_var(kind, name.text);
    if (var == NO_INDEX && strcmp(name.text, "hp") != 0) {
        Suggestion suggestion = suggest_start(name.text);
        suggest_offer(&suggestion, "hp");
        for (int32_t i = 0; i < kind->var_count; i++)
            suggest_offer(&suggestion, kind->vars[i].name);
        report_error(parser->report, name.place, "'%c' has no var called '%s'", kind->glyph,
                     name.text);
        suggest_fix(&suggestion, parser->report);
        return NO_INDEX;
    }
    text_copy(label.text, sizeof label.text, span_of(name.text));
    const bool ok =
        (var == NO_INDEX || (read_type_of_var(parser, id, var, &node.value_type) &&
                             parser_add_label(parser, label, name.place, &node.label))) &&
        parser_expect(parser, "=") && read_argument(parser, node.value_type, &node.parts[0]);
    return ok ? parser_add_node(parser, node, name.place.offset) : NO_INDEX;
}

static bool read_spawn(Parser *parser, Rule *clause) {
    if (!read_monster(parser, &clause->label))
        return false;
    if (scan_keyword(&parser->at, "at")
            ? !read_argument(parser, TYPE_POINT, &clause->arguments[0])
            : !scan_keyword(&parser->at, "beside") &&
                  !scan_expected(&parser->at, "'at' and a cell, or 'beside'", parser->report))
        return false;
    for (int32_t *link = &clause->arguments[1]; scan_with(parser, link == &clause->arguments[1]);) {
        *link = read_with(parser, kind_first(kind_label(parser->kind, clause->label)->kinds));
        if (*link == NO_INDEX)
            return false;
        link = &parser_at(parser, *link)->parts[1];
    }
    return true;
}

static bool read_use(Parser *parser, Rule *clause) {
    const Kind *kind = parser->kind;
    Label label = {.type = LABEL_ABILITY};
    Word name;
    if (!scan_name(&parser->at, &name, "the name of an ability", parser->report))
        return false;
    if (script_is_ability(parser->id))
        return report_error(parser->report, name.place, "one ability cannot use another");
    const Kind *ability = NULL;
    for (int32_t i = 0; i < kind->ability_count; i++)
        if (kind->abilities[i] == rulebook_find_ability(parser->rules, name.text))
            ability = rulebook_ability(parser->rules, kind, i);
    if (!ability) {
        report_error(parser->report, name.place, "it has no ability called '%s'", name.text);
        return report_fix(parser->report,
                          "give it one with 'abilities = %s' and an [ability %s] section",
                          name.text, name.text);
    }
    text_copy(label.text, sizeof label.text, span_of(name.text));
    return parser_add_label(parser, label, name.place, &clause->label) &&
           (!ability->has_aim || (parser_expect_word(parser, "toward") &&
                                  read_argument(parser, TYPE_POINT, &clause->arguments[0])));
}

static bool read_new_mode(Parser *parser, Rule *clause) {
    const bool ok = read_mode(parser, LABEL_MODE, &clause->label);
    if (ok)
        parser->kind->labels[clause->label - 1].is_entered = true;
    return ok;
}

bool read_action(Parser *parser, Rule *clause) {
    static bool (*const readers[])(Parser *, Rule *) = {
        [ARGUMENT_NONE] = read_target,           [ARGUMENT_MODE] = read_new_mode,
        [ARGUMENT_ROUTE] = read_route,           [ARGUMENT_CELL] = read_post,
        [ARGUMENT_PATTERN] = read_pattern,       [ARGUMENT_SCORE] = read_score,
        [ARGUMENT_ASSIGNMENT] = read_assignment, [ARGUMENT_SPAWN] = read_spawn,
        [ARGUMENT_ABILITY] = read_use,
    };
    *clause = (Rule){.condition = NO_INDEX,
                     .action = read_action_name(parser),
                     .arguments = {NO_INDEX, NO_INDEX}};
    if (!clause->action)
        return false;
    return (clause->action->takes_amount ? read_amount_and_target
                                         : readers[clause->action->argument])(parser, clause);
}
