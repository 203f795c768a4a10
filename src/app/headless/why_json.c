/* A Decision as one JSON object. */
#include "app/headless/why_json.h"

#include "explain/explain.h"
#include "rules/text/rule_text.h"

#include <assert.h>

static void add_detail(void *json, WhyRole role, const char *line) {
    if (role == WHY_DETAIL)
        json_string(json, NULL, line);
}

/* `index` is as for explain_details. */
static void add_tests(const Decision *decision, int32_t index, Json *json) {
    json_open_array(json, "tests");
    json->out->failed |= !explain_details(decision, index, add_detail, json);
    json_close_array(json);
}

static void add_rule(const Decision *decision, int32_t index, Json *json, Buffer *scratch) {
    const Kind *kind = decision->self.kind;
    const Rule *rule = decision->is_trigger ? decision->rule : &kind->rules[index];
    assert(rule); /* the Decision of a trigger always has its line */
    json_open_object(json, NULL);
    json_uint(json, "line", rule->line);
    (decision->is_trigger ? rule_write_trigger : rule_write)(kind, rule, scratch);
    json_take_string(json, "rule", scratch);
    add_tests(decision, index, json);
    json_string(json, "result",
                explain_rule_outcome(decision->is_trigger ? decision->bookmark.outcome
                                                          : decision->trace.outcomes[index]));
    json_close_object(json);
}

static void add_rules(const Decision *decision, Json *json, Buffer *scratch) {
    json_open_array(json, "rules");
    for (int32_t index = 0; index < (decision->is_trigger ? 1 : decision->trace.tried); index++)
        add_rule(decision, index, json, scratch);
    json_close_array(json);
}

static void add_trigger(const Decision *decision, Json *json, Buffer *scratch) {
    json_string(json, "trigger", EVENT_NAMES[decision->rule->event]);
    if (decision->other.kind)
        json_uint(json, "other", decision->other.id);
    else
        json_null(json, "other");
    explain_cause(decision, scratch);
    json_take_string(json, "cause", scratch);
}

/* An ability that a rule line used has its details under that line. */
static void add_ability(const Decision *decision, Json *json) {
    json_open_object(json, "ability");
    json_string(json, "name",
                rulebook_ability(decision->rules, decision->self.kind, decision->ability)->name);
    json_bool(json, "used", decision->used_ability);
    if (decision->commanded) {
        add_tests(decision, 0, json);
        json_string(json, "result", explain_rule_outcome(decision->ability_outcome));
    }
    json_close_object(json);
}

static void add_cells(const Decision *decision, Json *json, Buffer *scratch) {
    if (decision->action->needs_target)
        json_uint(json, "target", decision->target.id);
    else
        json_null(json, "target");
    json_open_object(json, "cells");
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        if (direction == DIR_STAY)
            continue;
        explain_cell(decision, direction, scratch);
        json_take_string(json, direction_word(direction), scratch);
    }
    json_close_object(json);
    explain_tie(decision, scratch);
    json_take_string(json, "tie", scratch);
}

void why_json_write(const Decision *decision, Json *json) {
    Buffer scratch = {0};
    const Rule *rule = decision->rule;
    json_open_object(json, NULL);
    json_uint(json, "id", decision->self.id);
    json_uint(json, "line", rule ? rule->line : 0);
    json_string(json, "file", rule ? text_file_name(decision->self.kind->rules_file) : "");
    json_string(json, "action", decision->action->name);
    json_string(json, "step", direction_word(decision->chosen));
    explain_briefly(decision, &scratch);
    json_take_string(json, "text", &scratch);
    if (rule && decision->is_trigger)
        add_trigger(decision, json, &scratch);
    if (decision->used_ability || (decision->commanded && decision->ability != NO_INDEX))
        add_ability(decision, json);
    add_rules(decision, json, &scratch);
    if (decision->action->unit != COSTS_NOTHING)
        add_cells(decision, json, &scratch);
    json_close_object(json);
    buffer_free(&scratch);
}
