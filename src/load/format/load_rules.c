/* Loads a Rulebook with no map, or a changed copy of one. */
#include "load/format/load_rules.h"

#include "load/format/read_map.h"
#include "load/format/read_rule.h"
#include "load/format/setting.h"

#include <stdlib.h>

/* Frees the builder. */
static Rulebook *finish_rules(ScenarioBuilder *builder, size_t errors_before) {
    builder_finish_rules(builder);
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
    return finish_rules(builder, errors_before);
}

/* Starts a builder on a copy of finished rules. An error from the final checks points at `change`.
 */
static ScenarioBuilder *begin_change(const Rulebook *rules, Place change, Report *report) {
    ScenarioBuilder *builder = builder_new(rulebook_copy(rules), report);
    for (KindId id = 0; builder && id < KIND_COUNT; id++) {
        for (size_t i = 0; i < KIND_MAX_PARAMS; i++)
            builder->param_places[id][i] = change;
        for (size_t i = 0; i < KIND_MAX_LABELS; i++)
            builder->label_places[id][i] = change;
    }
    return builder;
}

Rulebook *load_setting(const Scenario *scenario, const Rulebook *rules, Place setting,
                       Report *report) {
    const size_t errors_before = report->errors;
    ScenarioBuilder *builder = begin_change(rules, setting, report);
    if (!builder)
        return NULL;
    if (setting_read_dotted(builder, setting) && builder_check_goal(builder, &scenario->grid) &&
        builder->seed_is_stated)
        report_error(report, setting, "the seed cannot change during a game");
    return finish_rules(builder, errors_before);
}

Kind *load_condition(const Rulebook *rules, KindId id, Place condition, Report *report) {
    const size_t errors_before = report->errors;
    ScenarioBuilder *builder = begin_change(rules, condition, report);
    if (!builder)
        return NULL;
    builder->rules->kinds[id]->rule_count = builder->rules->kinds[id]->node_count = 0;
    read_bare_condition(builder, id, condition);
    Rulebook *changed = finish_rules(builder, errors_before);
    if (!changed)
        return NULL;
    Kind *kind = changed->kinds[id];
    changed->kinds[id] = NULL;
    rulebook_free(changed);
    if (!(kind->needs & ~rules->kinds[id]->needs))
        return kind;
    free(kind);
    report_error(
        report, condition,
        "'hurt', 'remembers' and 'smells' are kept only for a monster whose rules use them");
    return NULL;
}
