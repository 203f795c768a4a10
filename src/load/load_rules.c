/* Loads a Rulebook with no map, or a changed copy of one. */
#include "load/load.h"

#include "load/read_map.h"
#include "load/read_rule.h"
#include "load/setting.h"

#include <stdlib.h>

/* Frees the draft. */
static Rulebook *finish_rules(Draft *draft, size_t errors_before) {
    draft_finish_rules(draft);
    Rulebook *rules = draft->report->errors == errors_before ? draft->rules : NULL;
    if (rules)
        draft->rules = NULL;
    draft_free(draft);
    return rules;
}

Rulebook *load_written_rules(const Source *source, Report *report) {
    const size_t errors_before = report->errors;
    Draft *draft = draft_new(rulebook_new(), report);
    if (!draft)
        return NULL;
    read_map(draft, source, LAYER_RULES);
    return finish_rules(draft, errors_before);
}

/* A draft over finished rules, in which any late error points at `change`. */
static Draft *begin_change(const Rulebook *rules, Place change, Report *report) {
    Draft *draft = draft_new(rulebook_copy(rules), report);
    for (KindId id = 0; draft && id < KIND_COUNT; id++) {
        for (size_t i = 0; i < KIND_MAX_PARAMS; i++)
            draft->param_places[id][i] = change;
        for (size_t i = 0; i < KIND_MAX_LABELS; i++)
            draft->label_places[id][i] = change;
    }
    return draft;
}

Rulebook *load_setting(const Scenario *scenario, const Rulebook *rules, Place setting,
                       Report *report) {
    const size_t errors_before = report->errors;
    Draft *draft = begin_change(rules, setting, report);
    if (!draft)
        return NULL;
    if (setting_read_dotted(draft, setting) && draft_check_goal(draft, &scenario->grid) &&
        draft->seed_is_stated)
        report_error(report, setting, "the seed cannot change during a game");
    return finish_rules(draft, errors_before);
}

Kind *load_condition(const Rulebook *rules, KindId id, Place condition, Report *report) {
    const size_t errors_before = report->errors;
    Draft *draft = begin_change(rules, condition, report);
    if (!draft)
        return NULL;
    draft->rules->kinds[id]->rule_count = draft->rules->kinds[id]->node_count = 0;
    read_bare_condition(draft, id, condition);
    Rulebook *changed = finish_rules(draft, errors_before);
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
