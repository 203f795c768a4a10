/* Writes out expressions with their values filled in, as one would show the working of a sum. */
#include "explain/working.h"

#include "rules/condition.h"
#include "rules/function.h"
#include "rules/text/expression_text.h"

#include <inttypes.h>

/* An argument's text is in the rule line just above, so it is repeated only if it is this short. */
enum { LONGEST_REPEATED = 12 };

bool working_finish(Working *working) {
    Buffer *all[] = {&working->line, &working->told, &working->text, &working->filled,
                     &working->result};
    bool is_whole = true;
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        is_whole &= !all[i]->failed;
        buffer_free(all[i]);
    }
    return is_whole;
}

/* Whether the line has been told before. If not, it is remembered. */
static bool is_repeated(Working *working) {
    buffer_clear(&working->text);
    buffer_printf(&working->text, "\n%s\n", buffer_text(&working->line));
    if (strstr(buffer_text(&working->told), buffer_text(&working->text)))
        return true;
    buffer_add(&working->told, buffer_text(&working->text));
    return false;
}

void working_end_line(Working *working, WhyRole role) {
    if (working->line.length > 0 && !(role == WHY_WORKING && is_repeated(working)))
        working->sink(working->context, role, buffer_text(&working->line));
    buffer_clear(&working->line);
}

/* The node has that part. */
static const Node *part_of(const Working *working, const Node *node, size_t part) {
    return &working->current->script->nodes[node->parts[part]];
}

/* The latest value noted for a node, or NULL if there is none. */
static const Value *value_of(const Working *working, const Node *node) {
    for (const Note *note = working->current + 1; note-- > working->first;)
        if (note->type == NOTE_VALUE && note->reading.node == node)
            return &note->reading.value;
    return NULL;
}

static bool has_syntax(const Node *node, Syntax syntax) {
    return node->type == NODE_FUNCTION && node->function->syntax == syntax;
}

/* Whether a node's text says what its value is, as with `3` or `ne`. */
static bool is_literal(const Node *node) {
    return (has_syntax(node, SYNTAX_WORD) && !node->function->help) ||
           node->type == NODE_MODE_NAME ||
           (node->type == NODE_NUMBER && node->operand.param == NO_INDEX);
}

/* Whether a node only names a value, and has no working of its own to show. */
static bool is_name(const Node *node) {
    if (node->type != NODE_FUNCTION)
        return node->type >= NODE_NUMBER;
    return has_syntax(node, SYNTAX_WORD) || has_syntax(node, SYNTAX_GROUP) ||
           has_syntax(node, SYNTAX_FIELD);
}

/* For an `if`, the branch that was evaluated, whose last note comes just before that of the `if`.
 * Any other node is returned as it is. */
static const Node *branch_taken(const Working *working, const Node *node) {
    for (const Note *note = working->current; node->type == NODE_IF && note > working->first;
         note--) {
        if (note->type != NOTE_VALUE || note->reading.node != node || note[-1].type != NOTE_VALUE)
            continue;
        const Node *last = note[-1].reading.node;
        if (last != part_of(working, node, 1) && last != part_of(working, node, 2))
            break;
        node = last;
    }
    return node;
}

static void write_value(const Working *working, const Node *node, Value value, Buffer *out) {
    if (node->type == NODE_NUMBER)
        number_write(kind_value(working->current->script, node->operand), out);
    else
        explain_value(working->decision->rules, node->value_type, value, out);
}

static bool ends_in_minus(const Buffer *buffer) {
    const char *end = buffer_text(buffer) + buffer->length;
    return buffer->length >= 1 &&
           (end[-1] == '-' || (buffer->length >= 2 && end[-2] == '-' && end[-1] == ' '));
}

/* An expression that is being written with values in place of its parts. */
typedef struct {
    const Working *working;
    const Node *whole;
    bool fills_arithmetic; /* each operand of `whole` becomes one value, even if it is a sum */
} Filling;

static bool fill(const void *context, const Node *node, Buffer *out) {
    const Filling *filling = context;
    const bool is_filled = node != filling->whole && !is_literal(node) &&
                           (filling->fills_arithmetic || is_name(node) || node->type == NODE_IF ||
                            has_syntax(node, SYNTAX_CALL));
    const Value *value = is_filled ? value_of(filling->working, node) : NULL;
    if (!value)
        return false;
    const bool has_brackets = node->value_type == TYPE_NUMBER && value->x < 0 && ends_in_minus(out);
    buffer_add(out, has_brackets ? "(" : "");
    write_value(filling->working, node, *value, out);
    buffer_add(out, has_brackets ? ")" : "");
    return true;
}

/* Fills the scratch buffers with a node as it was written, with its parts filled in, and as a
 * value. */
static void write_forms(Working *working, const Node *node, Value value) {
    const Kind *script = working->current->script;
    buffer_clear(&working->text);
    buffer_clear(&working->filled);
    buffer_clear(&working->result);
    Node bare = *node;
    bare.is_bracketed = false;
    const Filling filling = {working, &bare, node->value_type == TYPE_CONDITION};
    expression_write(script, &bare, &working->text);
    expression_write_filled(script, &bare, fill, &filling, &working->filled);
    if (node->value_type == TYPE_ACTOR && !value.absence)
        buffer_printf(&working->result, "#%" PRIu32 " at ", value.actor);
    write_value(working, node, value, &working->result);
}

static bool says_the_same(const Buffer *a, const Buffer *b) {
    return span_same(buffer_span(a), buffer_span(b));
}

/* Adds "a + b = 3 + 4 = 7" to the line, with no form that only repeats another. The first form is
 * left out if it is longer than `longest_text` and the second can stand for it. False if all three
 * are the same, and then only the value is added. */
static bool write_equation(Working *working, const Node *node, Value value, size_t longest_text) {
    write_forms(working, node, value);
    const Buffer *text = &working->text;
    const Buffer *filled = &working->filled;
    const bool has_text = !is_literal(node) && !says_the_same(text, &working->result);
    const bool has_filled = has_text && !is_name(node) && !says_the_same(filled, text) &&
                            !says_the_same(filled, &working->result);
    if (has_text && (text->length <= longest_text || !has_filled))
        buffer_printf(&working->line, "%s = ", buffer_text(text));
    if (has_filled)
        buffer_printf(&working->line, "%s = ", buffer_text(filled));
    buffer_add(&working->line, buffer_text(&working->result));
    return has_text;
}

/* Tells how each part of a node came to the value that was filled in for it, outermost first. */
static void tell_parts(Working *working, const Node *whole) {
    for (size_t i = 0; i < NODE_MAX_PARTS && whole->type != NODE_TALLY && whole->type != NODE_IF;
         i++) {
        if (whole->parts[i] == NO_INDEX)
            continue;
        const Node *written = part_of(working, whole, i);
        const Node *part = branch_taken(working, written);
        const Value *value = value_of(working, part);
        if (!value || value->absence || part->value_type == TYPE_CONDITION)
            continue;
        const bool was_filled = has_syntax(part, SYNTAX_CALL) || part != written ||
                                whole->value_type == TYPE_CONDITION || is_name(whole);
        if (was_filled && !is_name(part) && write_equation(working, part, *value, SIZE_MAX))
            working_end_line(working, WHY_WORKING);
        buffer_clear(&working->line);
        tell_parts(working, part);
    }
}

/* One that compares a name with a number reads as the tests from the table do: "age 1 >= 2: no".
 * Any other gives a fact about its two sides: "here.y < target.y: no, 3 >= 2". */
static void write_comparison(Working *working, const Node *node, bool holds) {
    static const Comparison opposites[COMPARE_COUNT] = {
        [COMPARE_LESS] = COMPARE_AT_LEAST,   [COMPARE_AT_MOST] = COMPARE_GREATER,
        [COMPARE_GREATER] = COMPARE_AT_MOST, [COMPARE_AT_LEAST] = COMPARE_LESS,
        [COMPARE_EQUAL] = COMPARE_UNEQUAL,   [COMPARE_UNEQUAL] = COMPARE_EQUAL};
    const Node *sides[] = {part_of(working, node, 0), part_of(working, node, 1)};
    const Value *values[] = {value_of(working, sides[0]), value_of(working, sides[1])};
    Buffer *line = &working->line;
    const bool is_plain =
        is_name(sides[0]) && !is_literal(sides[0]) && sides[1]->type == NODE_NUMBER;
    if (is_plain) {
        expression_write(working->current->script, sides[0], line);
        buffer_add_char(line, ' ');
    } else {
        buffer_printf(line, "%s: %s, ", buffer_text(&working->text), holds ? "yes" : "no");
    }
    const Comparison shown = is_plain || holds ? node->comparison : opposites[node->comparison];
    for (size_t i = 0; i < 2; i++) {
        write_value(working, sides[i], *values[i], line);
        if (sides[i]->value_type == TYPE_RATIO && !values[1 - i]->absence)
            buffer_printf(line, " of %" PRId32, values[1 - i]->y);
        if (i == 0)
            buffer_printf(line, " %s ", COMPARISON_SIGNS[shown]);
    }
    if (is_plain)
        buffer_printf(line, ": %s", holds ? "yes" : "no");
}

/* "chance 1/5: rolled 2, no (needs 5+)". The roll is in the value's y, and is 0 if none was made.
 */
static void write_chance(Working *working, const Node *node, Value value) {
    const int32_t top = value_of(working, part_of(working, node, 0))->x;
    const int32_t bottom = value_of(working, part_of(working, node, 1))->x;
    buffer_printf(&working->line, "%s: ", buffer_text(&working->filled));
    if (value.y > 0)
        buffer_printf(&working->line, "rolled %" PRId32 ", ", value.y);
    buffer_add(&working->line, value.x ? "yes" : "no");
    if (!value.x && value.y > 0 && top > 0)
        buffer_printf(&working->line, " (needs %" PRId32 "+)", bottom - top + 1);
}

void working_tell_test(Working *working) {
    const Node *node = working->current->reading.node;
    const Value value = working->current->reading.value;
    write_forms(working, node, value);
    if (value.absence)
        buffer_printf(&working->line, "%s: cannot tell", buffer_text(&working->text));
    else if (node->type == NODE_COMPARE)
        write_comparison(working, node, value.x);
    else if (has_syntax(node, SYNTAX_ODDS))
        write_chance(working, node, value);
    else
        buffer_printf(&working->line, "%s: %s",
                      buffer_text(has_syntax(node, SYNTAX_CALL) && !node->function->takes_nobody
                                      ? &working->filled
                                      : &working->text),
                      buffer_text(&working->result));
    working_end_line(working, working->current->is_in_let ? WHY_WORKING : WHY_DETAIL);
    tell_parts(working, node);
}

void working_tell_let(Working *working) {
    const Note *note = working->current;
    const Declaration *let = &note->script->lets[note->reading.node->index];
    const Node *body = branch_taken(working, &note->script->nodes[let->node]);
    buffer_printf(&working->line, "let %s = ", let->name);
    write_equation(working, body, note->reading.value, SIZE_MAX);
    working_end_line(working, WHY_WORKING);
    tell_parts(working, body);
}

void working_tell_argument(Working *working, const Node *assigned) {
    const Note *note = working->current;
    const Node *node = branch_taken(working, note->reading.node);
    const bool is_branch = node != note->reading.node;
    if (assigned) {
        expression_write(note->script, assigned, &working->line);
        buffer_add(&working->line, " = ");
    } else if (is_branch) {
        buffer_add(&working->line, "so the value is ");
    }
    const size_t longest_text = assigned ? 0 : LONGEST_REPEATED;
    const bool has_working = write_equation(working, node, note->reading.value, longest_text);
    /* A plain amount is given by the outcome, and a missing value by the end of the line. */
    const bool is_worth_telling =
        is_branch || (has_working && (assigned || node->type != NODE_NUMBER));
    if (is_worth_telling && (!note->reading.value.absence || node->value_type == TYPE_ACTOR))
        working_end_line(working, WHY_DETAIL);
    buffer_clear(&working->line);
    tell_parts(working, node);
}
