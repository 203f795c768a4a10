/* Puts the notes of one rule line into words: its tests, its values and what its effects did. */
#include "explain/explain.h"

#include "explain/narrate.h"
#include "explain/working.h"
#include "rules/condition.h"
#include "rules/text/expression_text.h"
#include "rules/text/rule_text.h"

#include <inttypes.h>

static void write_check(const Decision *decision, const Kind *kind, const Check *check,
                        Buffer *out) {
    const ConditionSpec *condition = check->node->condition;
    const char *answer = check->holds ? "yes" : "no";
    expression_write_subject(kind, check->node, out);
    if (condition->form == FORM_MODE)
        buffer_printf(out, " %s %s %s", kind_mode_name(decision->self.kind, (uint32_t)check->value),
                      COMPARISON_SIGNS[check->node->comparison],
                      kind_label(kind, check->node->label)->text);
    if (!condition_takes_number(condition)) {
        buffer_printf(out, ": %s", answer);
        return;
    }
    const Number number = kind_value(kind, check->node->operand);
    buffer_add_char(out, ' ');
    if (condition->form == FORM_ODDS) {
        number_write(number, out);
        buffer_printf(out, ": rolled %" PRId64 ", %s", check->value, answer);
        if (!check->holds && number.top > 0)
            buffer_printf(out, " (needs %" PRId32 "+)", number.bottom - number.top + 1);
        return;
    }
    if (check->value == MEASURE_NONE)
        buffer_add(out, check->node->label || decision->self.kind->needs_senses ? "(nobody)"
                                                                                : "(no enemy)");
    else
        buffer_printf(out, "%" PRId64, check->value);
    buffer_printf(out, " %s ", COMPARISON_SIGNS[check->node->comparison]);
    number_write(number, out);
    if (number.form != NUMBER_WHOLE)
        buffer_printf(out, " of %" PRId32, check->whole);
    buffer_printf(out, ": %s", answer);
}

/* What `set` gives a value to, if one of a line's clauses does so with this node. Otherwise NULL.
 */
static const Node *find_assigned(const Kind *script, const Rule *line, const Node *value) {
    for (int32_t i = 0; line && i <= line->leading_count; i++) {
        const Rule *clause = kind_clause(script, line, i);
        if (clause->action->argument == ARGUMENT_ASSIGNMENT &&
            &script->nodes[clause->arguments[1]] == value)
            return &script->nodes[clause->arguments[0]];
    }
    return NULL;
}

/* The line that was being read when the current note was made: an ability's, or else its own. */
static const Rule *line_being_read(const Working *working) {
    const Decision *decision = working->decision;
    for (const Note *note = working->current; note-- > working->first;)
        if (note->type == NOTE_ABILITY_LINE)
            return note->line.rule;
    if (decision->is_trigger || decision->commanded)
        return decision->rule;
    return &decision->self.kind->rules[working->current->rule];
}

/* A push has an Effect for each cell, and only the last is told. */
static bool is_pushed_further(const Working *working) {
    const Trace *trace = &working->decision->trace;
    const Note *next = working->current + 1;
    return next < trace->notes + trace->note_count && next->type == NOTE_EFFECT &&
           narrate_is_continued_by(&working->current->effect, &next->effect);
}

static void tell_note(Working *working) {
    const Note *note = working->current;
    switch (note->type) {
    case NOTE_CHECK:
        write_check(working->decision, note->script, &note->check, &working->line);
        break;
    case NOTE_VALUE:
        if (note->reading.node->value_type == TYPE_CONDITION && note->reading.node->type != NODE_IF)
            working_tell_test(working);
        else if (note->reading.node->type == NODE_LET)
            working_tell_let(working);
        break;
    case NOTE_ARGUMENT:
        working_tell_argument(
            working, find_assigned(note->script, line_being_read(working), note->reading.node));
        break;
    case NOTE_ABILITY_LINE:
        buffer_printf(&working->line, "in %s, ", note->script->name);
        rule_write(note->script, note->line.rule, &working->line);
        break;
    case NOTE_ABILITY_END:
        explain_line_end(note->line.outcome, &working->line);
        break;
    case NOTE_EFFECT:
        if (note->effect.type != EFFECT_USE && !is_pushed_further(working))
            narrate_deed(working->decision->rules, &note->effect, &working->line);
        break;
    }
    working_end_line(working, note->is_in_let ? WHY_WORKING : WHY_DETAIL);
}

bool explain_details(const Decision *decision, int32_t index, WhySink *sink, void *context) {
    const Note *end = decision->trace.notes + decision->trace.note_count;
    Working working = {
        .decision = decision, .first = decision->trace.notes, .sink = sink, .context = context};
    while (working.first < end && working.first->rule < index)
        working.first++;
    for (working.current = working.first; working.current < end && working.current->rule == index;
         working.current++)
        tell_note(&working);
    return working_finish(&working);
}
