/* Writes a parsed rule back out, in the one spelling that the program uses. */
#include "rules/rule_text.h"

#include "rules/action.h"
#include "rules/condition.h"

#include <inttypes.h>

static void write_operand(const Kind *kind, Operand operand, Buffer *out) {
    buffer_add_char(out, ' ');
    if (operand.param == NO_INDEX)
        number_write(operand.literal, out);
    else
        buffer_add(out, kind->params[operand.param].name);
}

static bool is_plain_word(const char *text) {
    size_t letters = 0;
    while (text_is_letter((unsigned char)text[letters]))
        letters++;
    return letters > 1 && !text[letters] && !text_same_ignoring_case(text, "team");
}

/* A team whose name could be misread is given the word `team`. */
static void write_label(const Kind *kind, int32_t number, Buffer *out) {
    const Label *label = kind_label(kind, number);
    const bool unclear = label->type == LABEL_TEAM && !is_plain_word(label->text);
    buffer_printf(out, "%s%s", unclear ? "team " : "", label->text);
}

void rule_write_subject(const Kind *kind, const Node *test, Buffer *out) {
    buffer_add(out, test->condition->name);
    if (test->label && test->condition->may_name_target) {
        buffer_add_char(out, '(');
        write_label(kind, test->label, out);
        buffer_add_char(out, ')');
    }
}

/* Brackets the node if it binds more loosely than `loosest`. */
static void write_node(const Kind *kind, int32_t index, NodeType loosest, Buffer *out) {
    const Node *node = &kind->nodes[index];
    buffer_add(out, node->type < loosest ? "(" : "");
    if (node->type == NODE_TEST) {
        rule_write_subject(kind, node, out);
        if (node->condition->form == FORM_MODE)
            buffer_printf(out, " %s %s", COMPARISON_SIGNS[node->comparison],
                          kind_label(kind, node->label)->text);
        if (node->condition->form == FORM_COMPARE)
            buffer_printf(out, " %s", COMPARISON_SIGNS[node->comparison]);
        if (condition_takes_number(node->condition))
            write_operand(kind, node->operand, out);
    } else if (node->type == NODE_NOT) {
        buffer_add(out, "not ");
        write_node(kind, node->left, NODE_NOT, out);
    } else {
        write_node(kind, node->left, node->type, out);
        buffer_add(out, node->type == NODE_AND ? " and " : " or ");
        write_node(kind, node->right, node->type == NODE_AND ? NODE_NOT : NODE_AND, out);
    }
    buffer_add(out, node->type < loosest ? ")" : "");
}

void rule_write(const Kind *kind, const Rule *rule, Buffer *out) {
    if (rule->condition == NO_INDEX) {
        buffer_add(out, "otherwise");
    } else {
        buffer_add(out, "when ");
        write_node(kind, rule->condition, NODE_OR, out);
    }
    buffer_printf(out, ": %s", rule->action->name);
    if (rule->action->takes_amount)
        write_operand(kind, rule->amount, out);
    if (rule->label) {
        buffer_add_char(out, ' ');
        write_label(kind, rule->label, out);
    }
    for (int32_t i = 0; i < rule->point_count; i++) {
        const Pos point = kind->points[rule->first_point + i];
        if (rule->points_are_steps)
            buffer_printf(out, " %s", direction_word(direction_of(point.x, point.y)));
        else
            buffer_printf(out, " %" PRId32 ",%" PRId32, point.x, point.y);
    }
}
