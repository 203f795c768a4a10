/* Gathers what a script's lines need, read and do. */
#include "rules/traits.h"

#include "rules/action.h"
#include "rules/condition.h"
#include "rules/function.h"

typedef struct {
    Kind *script;
    Traits traits;
    uint32_t lets_seen;
} Gathering;

static void add_traits(Traits *to, Traits more) {
    to->reads |= more.reads;
    to->does |= more.does;
    to->makes |= more.makes;
}

static void add_row(Gathering *gathering, unsigned needs, unsigned declared_reads) {
    gathering->script->needs |= needs;
    gathering->traits.reads |= declared_reads ? declared_reads : READS_ANYTHING;
}

static void add_tree(Gathering *gathering, int32_t index) {
    if (index == NO_INDEX)
        return;
    const Node *node = &gathering->script->nodes[index];
    if (node->condition)
        add_row(gathering, node->condition->needs, node->condition->reads);
    if (node->function)
        add_row(gathering, node->function->needs, node->function->reads);
    if (node->type == NODE_VAR)
        add_row(gathering, 0, READS_OTHERS);
    /* The solver can tell when a mode is "old enough" only from a plain test in a kind's own lines.
     */
    if (node->type == NODE_MEASURE && (node->condition->reads & READS_MODE_AGE))
        add_row(gathering, 0, READS_THE_REST);
    if (node->type == NODE_LET && !(gathering->lets_seen >> node->index & 1)) {
        gathering->lets_seen |= 1U << node->index;
        add_tree(gathering, gathering->script->lets[node->index].node);
    }
    for (size_t i = 0; i < NODE_MAX_PARTS; i++)
        add_tree(gathering, node->parts[i]);
}

static void add_clause(Gathering *gathering, const Rule *clause) {
    const Kind *script = gathering->script;
    const ActionSpec *action = clause->action;
    add_row(gathering, action->needs, action->reads);
    gathering->traits.does |= action->reads ? action->does : DOES_DISPLACE | DOES_ALTER;
    for (size_t i = 0; i < RULE_MAX_ARGUMENTS; i++)
        add_tree(gathering, clause->arguments[i]);
    if (clause->ties_are_random ||
        (action->argument == ARGUMENT_SPAWN && clause->arguments[0] == NO_INDEX))
        add_row(gathering, 0, READS_DICE);
    if ((action->does & DOES_ALTER) && clause->label)
        gathering->traits.makes |= kind_label(script, clause->label)->kinds;
    if (action->argument == ARGUMENT_ASSIGNMENT) {
        const NodeType set = script->nodes[clause->arguments[0]].type;
        gathering->traits.does |= set == NODE_OWN_VAR || set == NODE_VAR ? 0 : DOES_ALTER;
    }
}

static void add_line(Gathering *gathering, const Rule *line) {
    add_tree(gathering, line->condition);
    for (int32_t i = 0; i <= line->leading_count; i++)
        add_clause(gathering, kind_clause(gathering->script, line, i));
}

static void add_ability(Gathering *gathering, const Kind *ability) {
    add_traits(&gathering->traits, ability->traits);
    add_row(gathering, ability->needs,
            ability->traits.reads & READS_MODE_AGE ? READS_THE_REST : READS_BOARD);
}

void traits_gather(const Rulebook *rules, Kind *script) {
    Gathering gathering = {.script = script};
    script->needs = script->events = 0;
    add_tree(&gathering, script->condition);
    for (int32_t i = 0; i < script->trigger_count; i++) {
        script->events |= 1U << script->triggers[i].event;
        add_line(&gathering, &script->triggers[i]);
    }
    for (int32_t i = 0; i < script->ability_count; i++)
        add_ability(&gathering, rulebook_ability(rules, script, i));
    script->commanded_traits = gathering.traits;
    for (int32_t i = 0; i < script->var_count; i++)
        add_tree(&gathering, script->vars[i].node);
    for (int32_t i = 0; i < script->rule_count; i++)
        add_line(&gathering, &script->rules[i]);
    script->traits = gathering.traits;
}

Traits traits_of_kinds(const Rulebook *rules, KindSet kinds, bool player_is_commanded) {
    Traits all = {.makes = kinds};
    for (KindSet done = 0; done != all.makes;) {
        const KindId id = kind_first(all.makes & ~done);
        done |= kind_bit(id);
        add_traits(&all, id == KIND_PLAYER && player_is_commanded
                             ? rules->kinds[id]->commanded_traits
                             : rules->kinds[id]->traits);
    }
    return all;
}
