/* Warns of abilities, vars, lets and triggers that play no part in the game. */
#include "analysis/lint.h"

#include "rules/action.h"
#include "rules/cast.h"
#include "rules/traits.h"

#include <string.h>

static bool is_owned(const Rulebook *rules, ScriptId ability) {
    for (KindId id = 0; id < KIND_COUNT; id++)
        for (int32_t i = 0; rules->kinds[id] && i < rules->kinds[id]->ability_count; i++)
            if (rules->kinds[id]->abilities[i] == ability)
                return true;
    return false;
}

static void lint_abilities(const Scenario *scenario, Report *report) {
    const Rulebook *rules = scenario->rules;
    for (ScriptId id = FIRST_ABILITY; id < SCRIPT_COUNT && rules->kinds[id]; id++) {
        const Kind *ability = rules->kinds[id];
        if (is_owned(rules, id))
            continue;
        report_warning(report,
                       ability->rule_count > 0
                           ? place_of_line(ability->rules_file, ability->rules[0].line, 1)
                           : place_of_file(scenario->origin.file),
                       "nobody has the ability '%s'", ability->name);
        report_fix(report, "add 'abilities = %s' to the player or to a monster", ability->name);
    }
}

static bool assigns_to(const Rule *clauses, int32_t count, int32_t node) {
    for (int32_t i = 0; i < count; i++)
        if (clauses[i].action->argument == ARGUMENT_ASSIGNMENT && clauses[i].arguments[0] == node)
            return true;
    return false;
}

/* The name of the var or let that a node stands for, or "". */
static const char *name_at(const Kind *script, const Node *node) {
    if (node->type == NODE_OWN_VAR || node->type == NODE_LET)
        return (node->type == NODE_LET ? script->lets : script->vars)[node->index].name;
    return node->type == NODE_VAR ? kind_label(script, node->label)->text : "";
}

static bool script_reads(const Kind *script, const char *name) {
    for (int32_t i = 0; i < script->node_count; i++)
        if (strcmp(name_at(script, &script->nodes[i]), name) == 0 &&
            !assigns_to(script->rules, script->rule_count, i) &&
            !assigns_to(script->triggers, script->trigger_count, i) &&
            !assigns_to(script->leading, script->leading_count, i))
            return true;
    return false;
}

/* It goes by the name alone, so a kind is not blamed for what `like` gave it. */
static bool is_read(const Scenario *scenario, const char *name) {
    for (ScriptId id = 0; id < SCRIPT_COUNT; id++)
        if (scenario->rules->kinds[id] && script_reads(scenario->rules->kinds[id], name))
            return true;
    return strstr(buffer_text(&scenario->expectations), name) != NULL;
}

static void lint_declarations(const Scenario *scenario, KindId id, Report *report) {
    const Kind *kind = scenario->rules->kinds[id];
    const uint32_t line = scenario->origin.kind_lines[id];
    const Place place =
        line ? place_of_line(scenario->origin.file, line, 1) : place_of_file(scenario->origin.file);
    for (int32_t i = 0; i < kind->var_count; i++)
        if (!is_read(scenario, kind->vars[i].name))
            report_warning(report, place, "the var '%s' of '%c' is never read", kind->vars[i].name,
                           kind->glyph);
    for (int32_t i = 0; i < kind->let_count; i++)
        if (!is_read(scenario, kind->lets[i].name))
            report_warning(report, place, "the let '%s' of '%c' is never used", kind->lets[i].name,
                           kind->glyph);
}

static bool has_step_line(const Kind *script) {
    for (int32_t i = 0; i < script->rule_count; i++)
        if (script->rules[i].action == &ACTION_STEP)
            return true;
    return false;
}

static bool can_bump(const Rulebook *rules, const Kind *kind) {
    for (int32_t i = 0; i < kind->ability_count; i++)
        if (has_step_line(rulebook_ability(rules, kind, i)))
            return true;
    return has_step_line(kind);
}

static bool can_lose_hp(const Scenario *scenario, KindId id) {
    const Traits all = traits_of_kinds(scenario->rules, scenario_kinds(scenario), false);
    return (scenario->rules->enemies[id] & all.makes) || (all.does & DOES_ALTER) ||
           grid_count(&scenario->grid, TERRAIN_SPIKES) > 0;
}

/* Why a trigger's event can never happen, or NULL if it may. */
static const char *why_never(const Scenario *scenario, KindId id, const Rule *trigger) {
    const Rulebook *rules = scenario->rules;
    switch (trigger->event) {
    case EVENT_HIT:
        return rules->enemies[id] & cast_of(scenario) ? NULL : "it has no enemy to strike";
    case EVENT_HURT:
    case EVENT_DEATH:
        return can_lose_hp(scenario, id) ? NULL : "nothing on this map can take its HP";
    case EVENT_BUMP:
        return can_bump(rules, rules->kinds[id]) ? NULL
                                                 : "only 'step P' bumps, and it has no such line";
    case EVENT_BECOME:
        return kind_label(rules->kinds[id], trigger->event_label)->is_entered
                   ? NULL
                   : "it starts in that mode, and no line becomes it";
    case EVENT_TAKE:
        if (id != KIND_PLAYER)
            return "only the player picks up gems";
        return scenario_count_gems(scenario) > 0 ? NULL : "there are no gems";
    case EVENT_DRINK:
        return scenario->item_count > scenario_count_gems(scenario) ? NULL : "there are no potions";
    default:
        return NULL;
    }
}

static void lint_triggers(const Scenario *scenario, KindId id, Report *report) {
    const Kind *kind = scenario->rules->kinds[id];
    for (const Rule *trigger = kind->triggers; trigger < kind->triggers + kind->trigger_count;
         trigger++) {
        const char *reason = why_never(scenario, id, trigger);
        if (reason)
            report_warning(report, place_of_line(kind->rules_file, trigger->line, 1),
                           "nothing can set off this 'on %s' of '%c': %s",
                           EVENT_NAMES[trigger->event], kind->glyph, reason);
    }
}

void lint_unused(const Scenario *scenario, Report *report) {
    lint_abilities(scenario, report);
    for (KindSet rest = cast_of(scenario); rest; rest &= rest - 1) {
        lint_declarations(scenario, kind_first(rest), report);
        lint_triggers(scenario, kind_first(rest), report);
    }
}
