/* Writes a parsed expression back out. A condition gets only the brackets that it needs. Any other
 * value keeps those that it was written with, since `(1) / 4` is not the fraction `1 / 4`. */
#include "rules/text/expression_text.h"

#include "rules/condition.h"
#include "rules/function.h"

/* How tightly each form binds, loosest first. */
typedef enum {
    BINDS_IF,
    BINDS_OR,
    BINDS_AND,
    BINDS_NOT,
    BINDS_TEST,
    BINDS_SUM,
    BINDS_PRODUCT,
    BINDS_SIGN,
    BINDS_ATOM
} Binding;

typedef struct {
    const Kind *script;
    NodeFiller *fill;
    const void *context;
    Buffer *out;
} Writer;

static void write_node(const Writer *writer, const Node *node, Binding loosest);

static bool is_plain_word(const char *text) {
    size_t letters = 0;
    while (text_is_letter((unsigned char)text[letters]))
        letters++;
    return letters > 1 && !text[letters] && !text_same_ignoring_case(text, "team");
}

/* A team whose name could be misread is given the word `team`. */
void expression_write_label(const Kind *script, int32_t label, Buffer *out) {
    const Label *name = kind_label(script, label);
    const bool is_unclear = name->type == LABEL_TEAM && !is_plain_word(name->text);
    buffer_printf(out, "%s%s", is_unclear ? "team " : "", name->text);
}

void expression_write_subject(const Kind *script, const Node *node, Buffer *out) {
    buffer_add(out, node->condition->name);
    if (node->label && node->condition->may_name_target) {
        buffer_add_char(out, '(');
        expression_write_label(script, node->label, out);
        buffer_add_char(out, ')');
    }
}

static void write_operand(const Writer *writer, Operand operand) {
    if (operand.param == NO_INDEX)
        number_write(operand.literal, writer->out);
    else
        buffer_add(writer->out, writer->script->params[operand.param].name);
}

/* Writes some words and then one of the node's parts, unless it lacks that part. */
static void write_part(const Writer *writer, const char *before, const Node *node, size_t part,
                       Binding loosest) {
    if (node->parts[part] == NO_INDEX)
        return;
    buffer_add(writer->out, before);
    write_node(writer, &writer->script->nodes[node->parts[part]], loosest);
}

static void write_test(const Writer *writer, const Node *test) {
    const ConditionForm form = test->condition->form;
    expression_write_subject(writer->script, test, writer->out);
    if (form == FORM_MODE || form == FORM_COMPARE)
        buffer_printf(writer->out, " %s", COMPARISON_SIGNS[test->comparison]);
    buffer_add(writer->out, form == FORM_FLAG ? "" : " ");
    if (form == FORM_MODE)
        expression_write_label(writer->script, test->label, writer->out);
    else if (form != FORM_FLAG)
        write_operand(writer, test->operand);
}

static void write_infix(const Writer *writer, const Node *node, const char *sign, Binding left,
                        Binding right) {
    write_part(writer, "", node, 0, left);
    buffer_printf(writer->out, " %s", sign);
    write_part(writer, " ", node, 1, right);
}

static void write_function(const Writer *writer, const Node *node) {
    const char *name = node->function->name;
    Buffer *out = writer->out;
    switch (node->function->syntax) {
    case SYNTAX_WORD:
        buffer_add(out, name);
        break;
    case SYNTAX_CALL:
    case SYNTAX_POINT:
        buffer_add(out, node->function->syntax == SYNTAX_CALL ? name : "");
        write_part(writer, "(", node, 0, BINDS_IF);
        write_part(writer, ", ", node, 1, BINDS_IF);
        buffer_add_char(out, ')');
        break;
    case SYNTAX_GROUP:
        buffer_printf(out, "%s(", name);
        expression_write_label(writer->script, node->label, out);
        buffer_add_char(out, ')');
        break;
    case SYNTAX_FIELD:
        write_part(writer, "", node, 0, BINDS_ATOM);
        buffer_printf(out, ".%s", name);
        break;
    case SYNTAX_SUM:
        write_infix(writer, node, name, BINDS_SUM, BINDS_PRODUCT);
        break;
    case SYNTAX_PRODUCT:
        write_infix(writer, node, name, BINDS_PRODUCT, BINDS_SIGN);
        break;
    case SYNTAX_SIGN:
        write_part(writer, name, node, 0, BINDS_SIGN);
        break;
    case SYNTAX_IS:
        write_part(writer, "", node, 0, BINDS_SUM);
        buffer_add(out, " is ");
        expression_write_label(writer->script, node->label, out);
        break;
    case SYNTAX_ODDS:
        write_part(writer, "chance ", node, 0, BINDS_PRODUCT);
        write_part(writer, "/", node, 1, BINDS_PRODUCT);
        break;
    }
}

static void write_tally(const Writer *writer, const Node *node) {
    write_part(writer, "sum(", node, 0, BINDS_IF);
    buffer_add(writer->out, node->parts[0] == NO_INDEX ? "count(" : " for ");
    expression_write_label(writer->script, node->label, writer->out);
    write_part(writer, " within ", node, 1, BINDS_IF);
    write_part(writer, " where ", node, 2, BINDS_IF);
    buffer_add_char(writer->out, ')');
}

static void write_bare(const Writer *writer, const Node *node) {
    const Kind *script = writer->script;
    switch (node->type) {
    case NODE_OR:
        write_infix(writer, node, "or", BINDS_OR, BINDS_AND);
        break;
    case NODE_AND:
        write_infix(writer, node, "and", BINDS_AND, BINDS_NOT);
        break;
    case NODE_NOT:
        write_part(writer, "not ", node, 0, BINDS_NOT);
        break;
    case NODE_TEST:
        write_test(writer, node);
        break;
    case NODE_COMPARE:
        write_infix(writer, node, COMPARISON_SIGNS[node->comparison], BINDS_SUM, BINDS_SUM);
        break;
    case NODE_IF:
        write_part(writer, "if ", node, 0, BINDS_OR);
        write_part(writer, " then ", node, 1, BINDS_IF);
        write_part(writer, " else ", node, 2, BINDS_IF);
        break;
    case NODE_NUMBER:
        write_operand(writer, node->operand);
        break;
    case NODE_MEASURE:
        expression_write_subject(script, node, writer->out);
        break;
    case NODE_FUNCTION:
        write_function(writer, node);
        break;
    case NODE_LET:
    case NODE_OWN_VAR:
        buffer_add(writer->out,
                   (node->type == NODE_LET ? script->lets : script->vars)[node->index].name);
        break;
    case NODE_MODE_NAME:
    case NODE_VAR:
        write_part(writer, "", node, 0, BINDS_ATOM);
        buffer_add(writer->out, node->parts[0] == NO_INDEX ? "" : ".");
        expression_write_label(script, node->label, writer->out);
        break;
    case NODE_TALLY:
        write_tally(writer, node);
        break;
    case NODE_WITH:
        buffer_printf(writer->out, "with %s",
                      node->label ? kind_label(script, node->label)->text : "hp");
        write_part(writer, " = ", node, 0, BINDS_IF);
        write_part(writer, " ", node, 1, BINDS_IF);
        break;
    }
}

static Binding binding_of(const Node *node) {
    static const Binding by_syntax[] = {
        [SYNTAX_WORD] = BINDS_ATOM,  [SYNTAX_CALL] = BINDS_ATOM,  [SYNTAX_GROUP] = BINDS_ATOM,
        [SYNTAX_FIELD] = BINDS_ATOM, [SYNTAX_SUM] = BINDS_SUM,    [SYNTAX_PRODUCT] = BINDS_PRODUCT,
        [SYNTAX_SIGN] = BINDS_SIGN,  [SYNTAX_POINT] = BINDS_ATOM, [SYNTAX_IS] = BINDS_TEST,
        [SYNTAX_ODDS] = BINDS_TEST};
    static const Binding by_type[] = {
        [NODE_OR] = BINDS_OR,     [NODE_AND] = BINDS_AND,      [NODE_NOT] = BINDS_NOT,
        [NODE_TEST] = BINDS_TEST, [NODE_COMPARE] = BINDS_TEST, [NODE_IF] = BINDS_IF};
    if (node->type == NODE_FUNCTION)
        return by_syntax[node->function->syntax];
    return node->type < COUNT_OF(by_type) ? by_type[node->type] : BINDS_ATOM;
}

static void write_node(const Writer *writer, const Node *node, Binding loosest) {
    if (writer->fill && writer->fill(writer->context, node, writer->out))
        return;
    const bool has_brackets = node->is_bracketed || binding_of(node) < loosest;
    buffer_add(writer->out, has_brackets ? "(" : "");
    write_bare(writer, node);
    buffer_add(writer->out, has_brackets ? ")" : "");
}

void expression_write_filled(const Kind *script, const Node *node, NodeFiller *fill,
                             const void *context, Buffer *out) {
    write_node(&(Writer){script, fill, context, out}, node, BINDS_IF);
}

void expression_write(const Kind *script, const Node *node, Buffer *out) {
    expression_write_filled(script, node, NULL, NULL, out);
}
