/* Puts a Trace's notes into words: each test, and each expression with its values filled in. */
#include "explain/explain.h"

#include "explain/narrate.h"
#include "rules/condition.h"
#include "rules/expression_text.h"
#include "rules/function.h"
#include "rules/rule_text.h"

#include <inttypes.h>

/* The notes of one line, as far as the one that is being told. */
typedef struct {
    const Decision *decision;
    const Note *first, *current;
    WhySink *sink;
    void *context;
    Buffer line, text, filled, result;
} Details;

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

/* The latest note of a node's value, up to `last`. NULL if it was never evaluated. */
static const Note *find_reading(const Details *details, const Note *last, const Node *node) {
    for (const Note *note = last + 1; note-- > details->first;)
        if (note->type == NOTE_VALUE && note->reading.node == node)
            return note;
    return NULL;
}

/* Whether a node's text says what its value is. */
static bool is_literal(const Node *node) {
    if (node->type == NODE_FUNCTION)
        return node->function->syntax == SYNTAX_WORD && !node->function->help;
    return node->type == NODE_MODE_NAME ||
           (node->type == NODE_NUMBER && node->operand.param == NO_INDEX);
}

/* Whether a node is a name for a value, and not a sum to be shown with its parts filled in. */
static bool is_name(const Node *node) {
    if (node->type != NODE_FUNCTION)
        return node->type >= NODE_NUMBER;
    const Syntax syntax = node->function->syntax;
    return syntax == SYNTAX_WORD || syntax == SYNTAX_GROUP || syntax == SYNTAX_FIELD;
}

static bool write_reading(const Details *details, const Node *node, Buffer *out) {
    const Note *note = is_literal(node) ? NULL : find_reading(details, details->current, node);
    if (note)
        explain_value(details->decision->rules, node->value_type, note->reading.value, out);
    return note != NULL;
}

static bool fill_names(const void *context, const Node *node, Buffer *out) {
    return is_name(node) && write_reading(context, node, out);
}

/* For a comparison or a chance: the value of each whole side. */
static bool fill_sides(const void *context, const Node *node, Buffer *out) {
    const Details *details = context;
    return node != details->current->reading.node && write_reading(details, node, out);
}

static void end_line(Details *details, WhyRole role) {
    if (details->line.length > 0)
        details->sink(details->context, role, buffer_text(&details->line));
    buffer_clear(&details->line);
}

static void write_forms(Details *details, const Node *node, NodeFiller *fill, Value value) {
    const Kind *script = details->current->script;
    buffer_clear(&details->text);
    buffer_clear(&details->filled);
    buffer_clear(&details->result);
    expression_write(script, node, &details->text);
    expression_write_filled(script, node, fill, details, &details->filled);
    if (node->value_type == TYPE_ACTOR && !value.absence)
        buffer_printf(&details->result, "#%" PRIu32 " at ", value.actor);
    explain_value(details->decision->rules, node->value_type, value, &details->result);
}

static bool says_the_same(const Buffer *a, const Buffer *b) {
    return span_same(buffer_span(a), buffer_span(b));
}

/* "a + b = 3 + 4 = 7", with no step that only repeats the last. False if there is nothing to say.
 */
static bool write_equation(Details *details, const Node *node, Value value, bool with_text) {
    write_forms(details, node, fill_names, value);
    if (with_text && (is_literal(node) || says_the_same(&details->text, &details->result)))
        return false;
    if (with_text)
        buffer_printf(&details->line, "%s = ", buffer_text(&details->text));
    if (!is_name(node) && !says_the_same(&details->filled, &details->result) &&
        !(with_text && says_the_same(&details->filled, &details->text)))
        buffer_printf(&details->line, "%s = ", buffer_text(&details->filled));
    buffer_add(&details->line, buffer_text(&details->result));
    return true;
}

/* "count(J) < 100: 3 < 100, yes", and then on request how each side was worked out. */
static void tell_test(Details *details) {
    const Note *note = details->current;
    const Node *node = note->reading.node;
    const bool is_chance = node->function && node->function->syntax == SYNTAX_ODDS;
    const bool has_sides =
        node->type == NODE_COMPARE || is_chance ||
        (node->function && node->function->syntax == SYNTAX_CALL && !node->function->takes_nobody);
    write_forms(details, node, fill_sides, note->reading.value);
    buffer_printf(&details->line, "%s: ", buffer_text(&details->text));
    if (has_sides && !says_the_same(&details->filled, &details->text))
        buffer_printf(&details->line, "%s, ", buffer_text(&details->filled));
    if (is_chance && !note->reading.value.absence)
        buffer_printf(&details->line, "rolled %" PRId32 ", ", note->reading.value.y);
    buffer_add(&details->line,
               note->reading.value.absence ? "cannot tell" : buffer_text(&details->result));
    end_line(details, note->is_in_let ? WHY_WORKING : WHY_DETAIL);
    for (size_t i = 0; node->type != NODE_LET && i < NODE_MAX_PARTS && node->parts[i] != NO_INDEX;
         i++) {
        const Node *side = &note->script->nodes[node->parts[i]];
        const Note *reading = find_reading(details, note, side);
        if (reading && !is_name(side) &&
            write_equation(details, side, reading->reading.value, true))
            end_line(details, WHY_WORKING);
    }
}

static bool was_told_before(const Details *details) {
    const Note *note = details->current;
    for (const Note *each = details->first; each < note; each++)
        if (each->type == NOTE_VALUE && each->script == note->script &&
            each->reading.node->type == NODE_LET &&
            each->reading.node->index == note->reading.node->index &&
            pos_equals(value_pos(each->reading.value), value_pos(note->reading.value)))
            return true;
    return false;
}

static void tell_value(Details *details) {
    const Note *note = details->current;
    const Node *node = note->reading.node;
    if (node->value_type == TYPE_CONDITION) {
        if (node->type != NODE_IF)
            tell_test(details);
    } else if (node->type == NODE_LET && !was_told_before(details)) {
        const Declaration *let = &note->script->lets[node->index];
        buffer_printf(&details->line, "let %s = ", let->name);
        write_equation(details, &note->script->nodes[let->node], note->reading.value, false);
        end_line(details, WHY_WORKING);
    }
}

static void tell_note(Details *details) {
    const Note *note = details->current;
    WhyRole role = WHY_DETAIL;
    switch (note->type) {
    case NOTE_CHECK:
        write_check(details->decision, note->script, &note->check, &details->line);
        role = note->is_in_let ? WHY_WORKING : WHY_DETAIL;
        break;
    case NOTE_VALUE:
        tell_value(details);
        break;
    case NOTE_ARGUMENT:
        if (note->reading.node->type != NODE_NUMBER) /* the outcome will give a plain amount */
            write_equation(details, note->reading.node, note->reading.value, true);
        break;
    case NOTE_ABILITY_LINE:
        buffer_printf(&details->line, "%s > ", note->script->name);
        rule_write(note->script, note->line.rule, &details->line);
        break;
    case NOTE_ABILITY_END:
        explain_line_end(note->line.outcome, &details->line);
        break;
    case NOTE_EFFECT:
        if (note->effect.type != EFFECT_USE)
            narrate_deed(details->decision->rules, &note->effect, &details->line);
        break;
    }
    end_line(details, role);
}

bool explain_details(const Decision *decision, int32_t index, WhySink *sink, void *context) {
    const Note *end = decision->trace.notes + decision->trace.note_count;
    Details details = {
        .decision = decision, .first = decision->trace.notes, .sink = sink, .context = context};
    while (details.first < end && details.first->rule < index)
        details.first++;
    for (details.current = details.first; details.current < end && details.current->rule == index;
         details.current++)
        tell_note(&details);
    const bool is_whole = !details.line.failed && !details.text.failed && !details.filled.failed &&
                          !details.result.failed;
    buffer_free(&details.line);
    buffer_free(&details.text);
    buffer_free(&details.filled);
    buffer_free(&details.result);
    return is_whole;
}
