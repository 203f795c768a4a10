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
    to->horizons |= more.horizons;
    to->powers |= more.powers;
}

static void add_row(Gathering *gathering, unsigned needs, unsigned declared_reads) {
    gathering->script->needs |= needs;
    gathering->traits.reads |= declared_reads ? declared_reads : READS_ANYTHING;
}

/* For a row that may be pointed at a group, which is `label` if that is not 0. */
static void add_tracking(Gathering *gathering, unsigned needs, int32_t label) {
    if ((needs & (NEEDS_SCENT | NEEDS_HEADING)) && label &&
        kind_label(gathering->script, label)->type == LABEL_ALLIES)
        gathering->script->needs |= NEEDS_ALLIES_TRACKED;
}

static void add_horizon(Gathering *gathering, Horizon horizon) {
    gathering->traits.horizons |= 1U << horizon;
}

/* A group that is named, as in `distance(s)`, need not be enemies and may be anywhere. */
static Horizon horizon_of_node(const Node *node) {
    if (node->condition)
        return node->label && node->condition->may_name_target ? HORIZON_ANYWHERE
                                                               : node->condition->horizon;
    return node->type == NODE_TALLY || (node->function && node->function->looks_anywhere)
               ? HORIZON_ANYWHERE
               : HORIZON_TARGET;
}

static Horizon horizon_of_clause(const Rule *clause) {
    return action_names_target(clause) ? HORIZON_ANYWHERE : clause->action->horizon;
}

static unsigned powers_of_clause(const Kind *script, const Rule *clause) {
    const ActionSpec *action = clause->action;
    if (!action->reads || (action->does && !action->powers))
        return POWER_UNBOUNDED;
    if (action->argument != ARGUMENT_ASSIGNMENT)
        return action->powers;
    const Node *name = &script->nodes[clause->arguments[0]];
    const bool is_own = name->parts[0] == NO_INDEX;
    if (node_is_var(name))
        return is_own ? 0 : POWER_INDIRECT;
    return is_own ? POWER_INDIRECT : POWER_UNBOUNDED;
}

static void add_tree(Gathering *gathering, int32_t index) {
    if (index == NO_INDEX)
        return;
    const Node *node = &gathering->script->nodes[index];
    add_horizon(gathering, horizon_of_node(node));
    if (node->condition) {
        add_row(gathering, node->condition->needs, node->condition->reads);
        add_tracking(gathering, node->condition->needs, node->label);
    }
    if (node->function)
        add_row(gathering, node->function->needs, node->function->reads);
    if (node->type == NODE_VAR)
        add_row(gathering, 0, READS_OTHERS);
    /* The solver can tell when a mode is "old enough" only from a plain test in a kind's own lines.
     */
    if (node->type == NODE_MEASURE && node->condition && (node->condition->reads & READS_MODE_AGE))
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
    add_tracking(gathering, action->needs, clause->label);
    add_horizon(gathering, horizon_of_clause(clause));
    gathering->traits.powers |= powers_of_clause(script, clause);
    gathering->traits.does |= action->reads ? action->does : DOES_DISPLACE | DOES_ALTER;
    for (size_t i = 0; i < RULE_MAX_ARGUMENTS; i++)
        add_tree(gathering, clause->arguments[i]);
    if (clause->ties_are_random ||
        (action->argument == ARGUMENT_SPAWN && clause->arguments[0] == NO_INDEX))
        add_row(gathering, 0, READS_DICE);
    if ((action->does & DOES_ALTER) && clause->label)
        gathering->traits.makes |= kind_label(script, clause->label)->kinds;
    if (action->argument == ARGUMENT_ASSIGNMENT &&
        !node_is_var(&script->nodes[clause->arguments[0]]))
        gathering->traits.does |= DOES_ALTER; /* it sets HP */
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
    script->near_line_count = 0;
    for (int32_t i = 0; i < script->rule_count; i++) {
        add_line(&gathering, &script->rules[i]);
        script->near_line_count += !(gathering.traits.horizons & 1U << HORIZON_ANYWHERE);
    }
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
