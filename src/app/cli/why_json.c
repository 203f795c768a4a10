/* A Decision as one JSON object. */
#include "app/cli/why_json.h"

#include "explain/explain.h"
#include "rules/rule_text.h"

static void add_detail(void *json, WhyRole role, const char *line) {
    if (role == WHY_DETAIL)
        json_string(json, NULL, line);
}

static void add_rules(const Decision *decision, Json *json, Buffer *scratch) {
    const Kind *kind = decision->self.kind;
    json_open_array(json, "rules");
    for (int32_t index = 0; index < decision->trace.tried; index++) {
        json_open_object(json, NULL);
        json_uint(json, "line", kind->rules[index].line);
        rule_write(kind, &kind->rules[index], scratch);
        json_take_string(json, "rule", scratch);
        json_open_array(json, "tests");
        scratch->failed |= !explain_details(decision, index, add_detail, json);
        json_close_array(json);
        json_string(json, "result", explain_rule_outcome(decision->trace.outcomes[index]));
        json_close_object(json);
    }
    json_close_array(json);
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
    add_rules(decision, json, &scratch);
    if (decision->action->unit != COSTS_NOTHING)
        add_cells(decision, json, &scratch);
    json_close_object(json);
    buffer_free(&scratch);
}
