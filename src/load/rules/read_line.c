/* Reads one whole line into its script. */
#include "load/rules/read_line.h"

#include "base/suggest.h"
#include "load/rules/read_action.h"
#include "load/rules/read_expression.h"
#include "load/rules/read_label.h"
#include "load/rules/types.h"
#include "rules/action.h"

#include <string.h>

/* Whether an effect changes nothing but its own mode or vars, so that it can be dropped again. */
static bool is_private(const Kind *script, const Rule *clause) {
    if (clause->action->argument != ARGUMENT_ASSIGNMENT)
        return clause->action->argument == ARGUMENT_MODE;
    const Node *name = &script->nodes[clause->arguments[0]];
    return name->type == NODE_OWN_VAR || (name->type == NODE_VAR && name->parts[0] == NO_INDEX);
}

static bool check_action(Parser *parser, const Rule *clause, bool is_trigger, bool follows_private,
                         Place place) {
    const char *name = clause->action->name;
    if (clause->action->is_effect)
        return true;
    if (is_trigger) {
        report_error(parser->report, place, "'%s' takes a turn, so a trigger cannot do it", name);
        return report_fix(parser->report,
                          "a trigger may use become, set, spawn, vanish, morph, harm and push");
    }
    if (scan_peek(&parser->at) == ',')
        return report_error(parser->report, parser->at,
                            "'%s' takes the turn, so nothing can follow it", name);
    if (follows_private)
        return true;
    report_error(parser->report, place,
                 "only 'become', and 'set' of its own vars, may share a line with '%s'", name);
    return report_fix(parser->report, "put the other effects on a line of their own above");
}

/* All that follows the colon. `head` holds what came before it. */
static bool read_clauses(Parser *parser, Rule head, bool is_trigger, Rule *line) {
    Kind *kind = parser->kind;
    const int32_t first = kind->leading_count;
    if (!scan_sign(&parser->at, ":"))
        return scan_expected(&parser->at,
                             head.condition != NO_INDEX ? "'and', 'or' or ':'"
                             : is_trigger               ? "'when' or ':'"
                                                        : "':'",
                             parser->report);
    for (bool all_private = true;; kind->leading[kind->leading_count++] = *line) {
        scan_peek(&parser->at);
        const Place place = parser->at;
        if (!read_action(parser, line) ||
            !check_action(parser, line, is_trigger, all_private, place))
            return false;
        if (!scan_sign(&parser->at, ","))
            break;
        if (kind->leading_count == KIND_MAX_LEADING)
            return report_error(parser->report, place,
                                "too many effects share lines; the limit is %d for each monster",
                                KIND_MAX_LEADING);
        all_private = all_private && is_private(kind, line);
    }
    line->condition = head.condition;
    line->event = head.event;
    line->event_label = head.event_label;
    line->line = parser->at.line;
    line->first_leading = first;
    line->leading_count = kind->leading_count - first;
    return scan_end(&parser->at, parser->report);
}

static bool read_when(Parser *parser, Rule *head) {
    head->condition = NO_INDEX;
    if (!scan_keyword(&parser->at, "when"))
        return true;
    head->condition = read_value(parser, TYPE_CONDITION);
    return head->condition != NO_INDEX;
}

bool read_rule_line(Parser *parser) {
    Kind *kind = parser->kind;
    Rule head = {.condition = NO_INDEX};
    const bool ok = (scan_keyword(&parser->at, "otherwise") || read_when(parser, &head)) &&
                    read_clauses(parser, head, false, &kind->rules[kind->rule_count]);
    kind->rule_count += ok;
    kind->has_aim |= ok && (parser->scope_used & SCOPE_AIM);
    return ok;
}

static bool read_event(Parser *parser, Rule *head) {
    Word word;
    scan_word(&parser->at, &word);
    Suggestion suggestion = suggest_start(word.text);
    for (head->event = EVENT_HIT; head->event < EVENT_COUNT; head->event++) {
        if (strcmp(word.text, EVENT_NAMES[head->event]) == 0)
            return head->event != EVENT_BECOME || read_mode(parser, LABEL_MODE, &head->event_label);
        suggest_offer(&suggestion, EVENT_NAMES[head->event]);
    }
    report_error(parser->report, word.place, "unknown event '%s'", word.text);
    return suggest_fix(&suggestion, parser->report);
}

bool read_trigger_line(Parser *parser) {
    Kind *kind = parser->kind;
    Rule head = {0};
    scan_keyword(&parser->at, "on");
    parser->scope |= SCOPE_OTHER;
    const bool ok = read_event(parser, &head) && read_when(parser, &head) &&
                    read_clauses(parser, head, true, &kind->triggers[kind->trigger_count]);
    kind->trigger_count += ok;
    return ok;
}

/* A var holds a number or a point. A let holds anything but a lone fraction. */
static ValueType type_to_hold(ValueType type, bool is_var) {
    if (type == TYPE_RATIO || !is_var)
        return type == TYPE_RATIO ? TYPE_NUMBER : type;
    return type == TYPE_POINT || type == TYPE_ACTOR ? TYPE_POINT : TYPE_NUMBER;
}

bool read_declaration(Parser *parser, DeclarationId id) {
    Declaration *declaration = &(id.is_var ? parser->kind->vars : parser->kind->lets)[id.index];
    DeclarationState *state = parser_declaration(parser->compiler, id);
    if (!scan_equals(&parser->at))
        return scan_expected(&parser->at, "'='", parser->report);
    if (parser_find_param(parser, declaration->name) != NO_INDEX)
        return report_error(parser->report, parser->at, "'%s' is already a param",
                            declaration->name);
    /* Whether a let's `next` or `other` has a meaning is checked wherever the let is used. */
    parser->scope |= id.is_var ? 0 : SCOPE_NEXT | SCOPE_OTHER;
    const int32_t node = read_expression(parser);
    if (node == NO_INDEX)
        return false;
    declaration->node = node;
    declaration->type = state->was_taken_for_number
                            ? TYPE_NUMBER
                            : type_to_hold(parser_at(parser, node)->value_type, id.is_var);
    state->scope_used = parser->scope_used;
    state->size = parser->size;
    return type_require(parser, node, declaration->type) != NO_INDEX &&
           scan_end(&parser->at, parser->report);
}

bool read_bare_condition(Parser *parser) {
    const int32_t node = read_value(parser, TYPE_CONDITION);
    const bool ok = node != NO_INDEX && scan_end(&parser->at, parser->report);
    parser->kind->condition = ok ? node : NO_INDEX;
    return ok;
}
