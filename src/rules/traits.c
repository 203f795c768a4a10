/* Gathers what a kind's rule lines need and read. */
#include "rules/traits.h"

#include "rules/action.h"
#include "rules/condition.h"

static void add(Kind *kind, unsigned needs, unsigned declared_reads) {
    kind->needs |= needs;
    kind->reads |= declared_reads ? declared_reads : READS_ANYTHING;
}

void traits_gather(Kind *kind) {
    kind->needs = kind->reads = 0;
    for (const Node *node = kind->nodes; node < kind->nodes + kind->node_count; node++)
        if (node->type == NODE_TEST)
            add(kind, node->condition->needs, node->condition->reads);
    for (const Rule *rule = kind->rules; rule < kind->rules + kind->rule_count; rule++)
        add(kind, rule->action->needs, rule->action->reads);
}
