/* Writes parsed lines back out. */
#include "rules/text/rule_text.h"

#include "rules/action.h"
#include "rules/text/expression_text.h"

#include <inttypes.h>

/* Writes some words and then an expression, unless there is none. */
static void write_value(const Kind *script, const char *before, int32_t index, Buffer *out) {
    if (index == NO_INDEX)
        return;
    buffer_add(out, before);
    expression_write(script, &script->nodes[index], out);
}

static void write_label(const Kind *script, const Rule *clause, Buffer *out) {
    if (!clause->label)
        return;
    buffer_add_char(out, ' ');
    expression_write_label(script, clause->label, out);
}

static void write_points(const Kind *script, const Rule *clause, Buffer *out) {
    for (int32_t i = 0; i < clause->point_count; i++) {
        const Pos point = script->points[clause->first_point + i];
        if (clause->points_are_steps)
            buffer_printf(out, " %s", direction_word(direction_of(point.x, point.y)));
        else
            buffer_printf(out, " %" PRId32 ",%" PRId32, point.x, point.y);
    }
}

static void write_pattern(const Kind *script, const Rule *clause, Buffer *out) {
    const int32_t *argument = clause->arguments;
    for (Span rest = span_of(clause->action->pattern); rest.length > 0;) {
        const Span word = span_cut_word(&rest);
        if (span_equals(word, "G"))
            write_label(script, clause, out);
        else if (text_lower((unsigned char)word.start[0]) != (unsigned char)word.start[0])
            write_value(script, " ", *argument++, out);
        else
            buffer_printf(out, " %.*s", (int)word.length, word.start);
    }
}

static void write_clause(const Kind *script, const Rule *clause, Buffer *out) {
    const int32_t *arguments = clause->arguments;
    buffer_add(out, clause->action->name);
    switch (clause->action->argument) {
    case ARGUMENT_PATTERN:
        write_pattern(script, clause, out);
        break;
    case ARGUMENT_SCORE:
        write_value(script, " ", arguments[0], out);
        write_value(script, " where ", arguments[1], out);
        buffer_add(out, clause->may_stay ? " or stay" : "");
        buffer_add(out, clause->ties_are_random ? " ties random"
                        : clause->point_count   ? " ties"
                                                : "");
        write_points(script, clause, out);
        break;
    case ARGUMENT_ASSIGNMENT:
        write_value(script, " ", arguments[0], out);
        write_value(script, " = ", arguments[1], out);
        break;
    case ARGUMENT_SPAWN:
        write_label(script, clause, out);
        buffer_add(out, arguments[0] == NO_INDEX ? " beside" : "");
        write_value(script, " at ", arguments[0], out);
        write_value(script, " ", arguments[1], out);
        break;
    case ARGUMENT_ABILITY:
        write_label(script, clause, out);
        write_value(script, " toward ", arguments[0], out);
        break;
    default:
        write_value(script, " ", arguments[0], out);
        write_label(script, clause, out);
        write_points(script, clause, out);
        break;
    }
}

static void write_clauses(const Kind *script, const Rule *line, Buffer *out) {
    for (int32_t i = 0; i <= line->leading_count; i++) {
        buffer_add(out, i == 0 ? ": " : ", ");
        write_clause(script, kind_clause(script, line, i), out);
    }
}

void rule_write(const Kind *script, const Rule *rule, Buffer *out) {
    buffer_add(out, rule->condition == NO_INDEX ? "otherwise" : "");
    write_value(script, "when ", rule->condition, out);
    write_clauses(script, rule, out);
}

void rule_write_trigger(const Kind *script, const Rule *trigger, Buffer *out) {
    buffer_printf(out, "on %s", EVENT_NAMES[trigger->event]);
    if (trigger->event_label)
        buffer_printf(out, " %s", kind_label(script, trigger->event_label)->text);
    write_value(script, " when ", trigger->condition, out);
    write_clauses(script, trigger, out);
}

void rule_write_declaration(const Kind *script, const char *keyword, const Declaration *declaration,
                            Buffer *out) {
    buffer_printf(out, "%s %s", keyword, declaration->name);
    write_value(script, " = ", declaration->node, out);
}

void rule_write_all(const Kind *script, Buffer *out) {
    for (int32_t i = 0; i < script->var_count; i++) {
        rule_write_declaration(script, "var", &script->vars[i], out);
        buffer_add_char(out, '\n');
    }
    for (int32_t i = 0; i < script->let_count; i++) {
        rule_write_declaration(script, "let", &script->lets[i], out);
        buffer_add_char(out, '\n');
    }
    for (int32_t i = 0; i < script->rule_count; i++) {
        rule_write(script, &script->rules[i], out);
        buffer_add_char(out, '\n');
    }
    for (int32_t i = 0; i < script->trigger_count; i++) {
        rule_write_trigger(script, &script->triggers[i], out);
        buffer_add_char(out, '\n');
    }
}
