/* Writes a parsed rule back out, in the one spelling that the program uses. */
#include "rules/rule_text.h"

#include "rules/action.h"
#include "rules/condition.h"

static void write_operand(const Kind *kind, Operand operand, Buffer *out) {
    buffer_add_char(out, ' ');
    if (operand.param == NO_INDEX)
        number_write(operand.literal, out);
    else
        buffer_add(out, kind->params[operand.param].name);
}

/* Brackets the node if it binds more loosely than `loosest`. */
static void write_node(const Kind *kind, int32_t index, NodeType loosest, Buffer *out) {
    const Node *node = &kind->nodes[index];
    buffer_add(out, node->type < loosest ? "(" : "");
    if (node->type == NODE_TEST) {
        buffer_add(out, node->condition->name);
        if (node->condition->form == FORM_COMPARE)
            buffer_printf(out, " %s", COMPARISON_SIGNS[node->comparison]);
        if (node->condition->form != FORM_FLAG)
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
}
