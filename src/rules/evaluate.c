/* Walks the tree of a condition. */
#include "rules/evaluate.h"

#include "rules/condition.h"

static bool evaluate_test(const Situation *situation, const Kind *kind, const Node *test,
                          Decision *decision) {
    Trace *trace = &decision->trace;
    Check check = condition_check(situation, kind, test);
    decision->found_hp_low |= condition_finds_hp_low(&check);
    if (trace->is_on) {
        check.rule = trace->tried;
        trace->checks[trace->check_count++] = check;
    }
    return check.holds;
}

bool evaluate_condition(const Situation *situation, const Kind *kind, int32_t index,
                        Decision *decision) {
    const Node *node = &kind->nodes[index];
    if (node->type == NODE_TEST)
        return evaluate_test(situation, kind, node, decision);
    const bool left = evaluate_condition(situation, kind, node->left, decision);
    if (node->type == NODE_NOT)
        return !left;
    if (left == (node->type == NODE_OR))
        return left;
    return evaluate_condition(situation, kind, node->right, decision);
}
