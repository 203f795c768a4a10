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

/* Whether it is made only of numbers, and of functions that say `is_common`. */
static bool is_common(const Kind *script, int32_t index) {
    if (index == NO_INDEX)
        return true;
    const Node *node = &script->nodes[index];
    if (node->type == NODE_LET)
        return is_common(script, script->lets[node->index].node);
    return node->type == NODE_NUMBER ||
           (node->type == NODE_FUNCTION && node->function->is_common &&
            is_common(script, node->parts[0]) && is_common(script, node->parts[1]));
}

/* The next number of each sort to be given out. */
typedef struct {
    uint8_t own, common;
} Numbers;

/* Once the numbers run out, the remaining parts get none, and are evaluated for each cell. */
static uint8_t take_number(Numbers *numbers, bool wants_common) {
    if (wants_common && numbers->common <= NODE_MAX_MEMO)
        return numbers->common++;
    return numbers->own < MEMO_FIRST_COMMON ? numbers->own++ : 0;
}

/* It does not go inside a `count` or a `sum`, where a value may differ for each `other`. */
static void mark_tree(Kind *script, int32_t index, Numbers *numbers) {
    if (index == NO_INDEX || script->nodes[index].memo)
        return;
    Node *node = &script->nodes[index];
    if (is_next(node)) {
        node->memo = MEMO_OF_NEXT;
    } else if (!reads_next(script, index)) {
        node->memo = take_number(numbers, is_common(script, index));
    } else if (node->type == NODE_LET) {
        mark_tree(script, script->lets[node->index].node, numbers);
    } else if (node->type != NODE_TALLY) {
        for (size_t i = 0; i < NODE_MAX_PARTS; i++)
            mark_tree(script, node->parts[i], numbers);
    }
}

void memo_mark(Kind *script) {
    Numbers numbers = {MEMO_OF_NEXT + 1, MEMO_FIRST_COMMON};
    for (int32_t i = 0; i < script->node_count; i++)
        script->nodes[i].memo = 0;
    for (const Rule *line = script->rules; line < script->rules + script->rule_count; line++)
        for (size_t i = 0; line->action->argument == ARGUMENT_SCORE && i < RULE_MAX_ARGUMENTS; i++)
            mark_tree(script, line->arguments[i], &numbers);
}
