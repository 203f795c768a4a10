/* Loads a Rulebook with no map, or a changed copy of one. */
#include "load/rules/load_rules.h"

#include "load/format/built_in_abilities.h"
#include "load/format/keep_line.h"
#include "load/format/read_map.h"
#include "load/format/read_setting.h"
#include "load/rules/compile.h"
#include "rules/text/expression_text.h"
#include "rules/text/rule_text.h"

#include <stdlib.h>

/* Frees the builder. */
static Rulebook *finish_rules(ScenarioBuilder *builder, const RulesChange *change,
                              size_t errors_before) {
    built_in_abilities_add(builder);
    compile_rules(builder, change);
    Rulebook *rules = builder->report->errors == errors_before ? builder->rules : NULL;
    if (rules)
        builder->rules = NULL;
    builder_free(builder);
    return rules;
}

Rulebook *load_written_rules(const Source *source, Report *report) {
    const size_t errors_before = report->errors;
    ScenarioBuilder *builder = builder_new(rulebook_new(), report);
    if (!builder)
        return NULL;
    read_map(builder, source, LAYER_RULES);
    return finish_rules(builder, NULL, errors_before);
}

/* The goal's condition on a line, and then every script's lines. */
static void write_lines(const Rulebook *rules, Buffer *text) {
    const Kind *player = rules->kinds[KIND_PLAYER];
    if (player->condition != NO_INDEX)
        expression_write(player, &player->nodes[player->condition], text);
    buffer_add_char(text, '\n');
    for (ScriptId id = 0; id < SCRIPT_COUNT; id++)
        if (rules->kinds[id])
            rule_write_all(rules->kinds[id], text);
}

static void keep_lines(ScenarioBuilder *builder, ScriptId id, const Kind *script, Span *rest,
                       Place change) {
    const char *file = script->rules_file;
    builder->scripts[id].about_layer = builder->layer; /* these are the lines that it describes */
    for (int32_t i = 0; i < script->var_count + script->let_count; i++)
        keep_line(builder, id, (Place){file, 0, span_cut(rest, '\n'), 0});
    for (int32_t i = 0; i < script->rule_count; i++)
        keep_line(builder, id, (Place){file, script->rules[i].line, span_cut(rest, '\n'), 0});
    for (int32_t i = 0; i < script->trigger_count; i++)
        keep_line(builder, id, (Place){file, script->triggers[i].line, span_cut(rest, '\n'), 0});
    builder->scripts[id].abilities = place_of_option(file, script->ability_names);
    for (size_t i = 0; i < KIND_MAX_PARAMS; i++)
        builder->scripts[id].params[i] = change;
}

/* Starts a builder on a copy of finished rules. A change can alter the types and names that any
 * line uses, so every line is written out into `text`, to be compiled again. */
static ScenarioBuilder *begin_change(const Rulebook *rules, Place change, Buffer *text,
                                     Report *report) {
    write_lines(rules, text);
    ScenarioBuilder *builder = builder_new(text->failed ? NULL : rulebook_copy(rules), report);
    if (!builder)
        return NULL;
    Span rest = buffer_span(text);
    builder->layer++;
    builder->goal_condition = (Place){.text = span_cut(&rest, '\n')};
    for (ScriptId id = 0; id < SCRIPT_COUNT; id++)
        if (rules->kinds[id])
            keep_lines(builder, id, rules->kinds[id], &rest, change);
    return builder;
}

Rulebook *load_setting(const Scenario *scenario, const Rulebook *rules, Place setting,
                       Report *report) {
    const size_t errors_before = report->errors;
    Buffer text = {0};
    ScenarioBuilder *builder = begin_change(rules, setting, &text, report);
    if (builder && setting_read_dotted(builder, setting) &&
        builder_check_goal(builder, &scenario->grid) && builder->seed_is_stated)
        report_error(report, setting, "the seed cannot change during a game");
    Rulebook *changed =
        builder ? finish_rules(builder, &(RulesChange){setting, KIND_NONE}, errors_before) : NULL;
    buffer_free(&text);
    return changed;
}

/* What the game keeps track of for a kind. */
static unsigned needs_met(const Rulebook *rules, KindId id) {
    /* A kind that smells at all may be asked about any group, and finds what scent there is. */
    unsigned needs = rules->kinds[id]->needs | NEEDS_ALLIES_TRACKED;
    for (KindId other = 0; other < KIND_COUNT; other++)
        needs |= rules->kinds[other] ? rules->kinds[other]->needs & NEEDS_EVERY_HEADING : 0;
    return needs | (rules->headings_kept & kind_bit(id) ? NEEDS_OWN_HEADING : 0);
}

Kind *load_any_condition(const Rulebook *rules, KindId id, Place condition, Report *report) {
    const size_t errors_before = report->errors;
    Buffer text = {0};
    ScenarioBuilder *builder = begin_change(rules, condition, &text, report);
    Rulebook *changed =
        builder ? finish_rules(builder, &(RulesChange){condition, id}, errors_before) : NULL;
    buffer_free(&text);
    if (!changed)
        return NULL;
    Kind *kind = changed->kinds[id];
    changed->kinds[id] = NULL;
    rulebook_free(changed);
    return kind;
}

Kind *load_condition(const Rulebook *rules, KindId id, Place condition, Report *report) {
    Kind *kind = load_any_condition(rules, id, condition, report);
    if (!kind || !(kind->needs & ~needs_met(rules, id)))
        return kind;
    free(kind);
    report_error(report, condition,
                 "'heading', 'hurt', 'remembers' and 'smells' are kept only for a monster whose "
                 "rules use them");
    return NULL;
}
