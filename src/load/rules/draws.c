/* Numbers a script's uses of the dice, in the order written: its rule lines, then its triggers, its
 * vars, its lets and the goal. Each purpose is counted apart. */
#include "load/rules/draws.h"

#include "rules/action.h"
#include "rules/condition.h"
#include "rules/function.h"

typedef struct {
    Kind *script;
    uint32_t chances, rolls, cells;
} Counts;

static void number_tree(Counts *counts, int32_t index) {
    if (index == NO_INDEX)
        return;
    Node *node = &counts->script->nodes[index];
    const FunctionSpec *function = node->function;
    if ((node->condition && node->condition->form == FORM_ODDS) ||
        (function && function->syntax == SYNTAX_ODDS))
        node->draw = counts->chances++;
    else if (function && (function->reads & READS_DICE))
        node->draw = counts->rolls++;
    for (size_t i = 0; i < NODE_MAX_PARTS; i++)
        number_tree(counts, node->parts[i]);
}

static void number_clause(Counts *counts, Rule *clause) {
    const ActionSpec *action = clause->action;
    const bool spawns_beside =
        action->argument == ARGUMENT_SPAWN && clause->arguments[0] == NO_INDEX;
    if (spawns_beside || ((action->reads & READS_DICE) && action->unit == COSTS_NOTHING))
        clause->draw = counts->cells++;
    for (size_t i = 0; i < RULE_MAX_ARGUMENTS; i++)
        number_tree(counts, clause->arguments[i]);
}

static void number_lines(Counts *counts, Rule *lines, int32_t count) {
    for (Rule *line = lines; line < lines + count; line++) {
        number_tree(counts, line->condition);
        for (int32_t i = 0; i < line->leading_count; i++)
            number_clause(counts, &counts->script->leading[line->first_leading + i]);
        number_clause(counts, line);
    }
}

void draws_number(Kind *script, bool is_question) {
    Counts counts = {.script = script};
    number_lines(&counts, script->rules, script->rule_count);
    number_lines(&counts, script->triggers, script->trigger_count);
    for (int32_t i = 0; i < script->var_count; i++)
        number_tree(&counts, script->vars[i].node);
    for (int32_t i = 0; i < script->let_count; i++)
        number_tree(&counts, script->lets[i].node);
    number_tree(is_question ? &(Counts){.script = script} : &counts, script->condition);
}
