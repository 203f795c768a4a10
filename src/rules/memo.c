/* Finds the largest parts of each score that do not read `next`. */
#include "rules/memo.h"

#include "rules/action.h"
#include "rules/function.h"

static bool is_next(const Node *node) {
    return node->function && node->function->scope == SCOPE_NEXT;
}

/* The parser has bounded the size of each expression with its lets written out. */
static bool reads_next(const Kind *script, int32_t index) {
    if (index == NO_INDEX)
        return false;
    const Node *node = &script->nodes[index];
    if (node->type == NODE_LET)
        return reads_next(script, script->lets[node->index].node);
    bool reads = is_next(node);
    for (size_t i = 0; !reads && i < NODE_MAX_PARTS; i++)
        reads = reads_next(script, node->parts[i]);
    return reads;
}

/* It does not go inside a `count` or a `sum`, where a value may differ for each `other`. Once the
 * numbers run out, the remaining parts are evaluated for each cell. */
static void mark_tree(Kind *script, int32_t index, uint8_t *last_number) {
    if (index == NO_INDEX)
        return;
    Node *node = &script->nodes[index];
    if (is_next(node)) {
        node->memo = MEMO_OF_NEXT;
    } else if (!reads_next(script, index)) {
        if (!node->memo && *last_number < NODE_MAX_MEMO)
            node->memo = ++*last_number;
    } else if (node->type == NODE_LET) {
        mark_tree(script, script->lets[node->index].node, last_number);
    } else if (node->type != NODE_TALLY) {
        for (size_t i = 0; i < NODE_MAX_PARTS; i++)
            mark_tree(script, node->parts[i], last_number);
    }
}

void memo_mark(Kind *script) {
    uint8_t last_number = MEMO_OF_NEXT;
    for (int32_t i = 0; i < script->node_count; i++)
        script->nodes[i].memo = 0;
    for (const Rule *line = script->rules; line < script->rules + script->rule_count; line++)
        for (size_t i = 0; line->action->argument == ARGUMENT_SCORE && i < RULE_MAX_ARGUMENTS; i++)
            mark_tree(script, line->arguments[i], &last_number);
}
