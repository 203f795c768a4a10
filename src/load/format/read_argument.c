/* Reads what a condition or an action is given. */
#include "load/format/read_argument.h"

#include "load/format/scan.h"
#include "rules/action.h"
#include "turn/command.h"

#include <string.h>

bool read_operand(Parser *parser, NumberUse use, Operand *operand) {
    Word name;
    *operand = (Operand){.param = NO_INDEX};
    if (!scan_word(&parser->at, &name))
        return scan_number(&parser->at, &operand->literal, parser->report) &&
               builder_check_number(operand->literal, use, name.place, parser->report);
    if (scan_peek(&parser->at) == '%') {
        report_error(parser->report, parser->at, "a '%%' cannot follow a param");
        return report_fix(parser->report, "put it in the value: 'param %s = 25%%'", name.text);
    }
    operand->param = builder_param(parser->builder, parser->id, name.text, name.place);
    return operand->param != NO_INDEX;
}

static bool add_label(Parser *parser, Label label, Place place, int32_t *number) {
    Kind *kind = parser->kind;
    for (*number = 1; *number <= kind->label_count; ++*number)
        if (kind_label(kind, *number)->type == label.type &&
            strcmp(kind_label(kind, *number)->text, label.text) == 0)
            return true;
    if (kind->label_count == KIND_MAX_LABELS)
        return report_error(parser->report, place,
                            "too many modes and targets; the limit is %d for each monster",
                            KIND_MAX_LABELS);
    parser->builder->label_places[parser->id][kind->label_count] = place;
    kind->labels[kind->label_count++] = label;
    return true;
}

static bool ends_target(Place *at) {
    return !scan_peek(at) || scan_peek(at) == ')';
}

bool read_target(Parser *parser, int32_t *label) {
    Place *at = &parser->at;
    Place ahead = *at;
    const bool says_team = scan_keyword(&ahead, "team") && !ends_target(&ahead);
    if (says_team)
        *at = ahead;
    if (ends_target(at))
        return scan_expected(at, "a glyph or a team", parser->report);
    const Place start = *at;
    const uint32_t first = scan_next(at);
    Label target = {.type = LABEL_GLYPH, .text = {(char)first}};
    if (!says_team && kind_of_glyph(first) != KIND_NONE && ends_target(at))
        return add_label(parser, target, start, label);
    while (!ends_target(at))
        scan_next(at);
    Place name = start;
    name.text.length = at->offset;
    target.type = LABEL_TEAM;
    return scan_text(&name, target.text, sizeof target.text, parser->report) &&
           add_label(parser, target, start, label);
}

bool read_mode(Parser *parser, int32_t *label) {
    Word name;
    Label mode = {.type = LABEL_MODE};
    if (!scan_name(&parser->at, &name, "the name of a mode", parser->report))
        return false;
    text_copy(mode.text, sizeof mode.text, span_of(name.text));
    return add_label(parser, mode, name.place, label);
}

static bool read_step(Parser *parser, Pos *step) {
    Word word;
    scan_word(&parser->at, &word);
    const Command command = command_of_word(word.text);
    if (command >= COMMAND_AUTO)
        return scan_expected(&word.place, "a step: n ne e se s sw w nw wait", parser->report);
    *step = direction_offset((Direction)command);
    return true;
}

static bool read_point(Parser *parser, Rule *rule) {
    Kind *kind = parser->kind;
    if (kind->point_count == KIND_MAX_POINTS)
        return report_error(parser->report, parser->at,
                            "too many waypoints and steps; the limit is %d for each monster",
                            KIND_MAX_POINTS);
    Pos *point = &kind->points[kind->point_count++];
    rule->point_count++;
    return rule->points_are_steps ? read_step(parser, point)
                                  : scan_cell(&parser->at, point, parser->report);
}

static bool read_route(Parser *parser, Rule *rule) {
    if (!scan_peek(&parser->at))
        return scan_expected(&parser->at, "waypoints such as 3,4 9,4, or steps such as e e s",
                             parser->report);
    rule->points_are_steps = text_is_letter(scan_peek(&parser->at));
    do {
        if (!read_point(parser, rule))
            return false;
    } while (scan_sign(&parser->at, ",") || scan_peek(&parser->at));
    return true;
}

bool read_action_arguments(Parser *parser, Rule *rule) {
    const ActionSpec *action = rule->action;
    rule->first_point = parser->kind->point_count;
    if (action->takes_amount && !read_operand(parser, USE_WHOLE, &rule->amount))
        return false;
    if (action->argument == ARGUMENT_ROUTE)
        return read_route(parser, rule);
    if (action->argument == ARGUMENT_MODE) {
        const bool ok = read_mode(parser, &rule->label);
        if (ok)
            parser->kind->labels[rule->label - 1].is_entered = true;
        return ok;
    }
    if (!scan_peek(&parser->at))
        return true;
    if (action->argument == ARGUMENT_CELL)
        return read_point(parser, rule);
    return !(action->needs_target || action->may_name_target) || read_target(parser, &rule->label);
}
