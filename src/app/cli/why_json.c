/* A Decision as one JSON object. */
#include "app/cli/why_json.h"

#include "rules/rule_text.h"
#include "turn/explain.h"

#include <inttypes.h>

/* Adds the scratch text as a JSON string after `before`, and empties it. */
static void add_string(Buffer *out, const char *before, Buffer *scratch) {
    buffer_add(out, before);
    buffer_add_json(out, buffer_text(scratch));
    buffer_clear(scratch);
}

static void add_rules(const Decision *decision, Buffer *out, Buffer *scratch) {
    const Kind *kind = decision->self.kind;
    buffer_add(out, ",\"rules\":[");
    for (int32_t index = 0, next = 0; index < decision->tried; index++) {
        buffer_printf(out, "%s{\"line\":%" PRIu32, index ? "," : "", kind->rules[index].line);
        rule_write(kind, &kind->rules[index], scratch);
        add_string(out, ",\"rule\":", scratch);
        buffer_add(out, ",\"tests\":[");
        for (const int32_t first = next;
             next < decision->check_count && decision->checks[next].rule == index; next++) {
            explain_check(decision, &decision->checks[next], scratch);
            add_string(out, next > first ? "," : "", scratch);
        }
        buffer_printf(out, "],\"result\":\"%s\"}", explain_rule_outcome(decision->outcomes[index]));
    }
    buffer_add_char(out, ']');
}

static void add_cells(const Decision *decision, Buffer *out, Buffer *scratch) {
    buffer_printf(out, ",\"target\":");
    if (decision->action->needs_target)
        buffer_printf(out, "%" PRIu32, decision->target.id);
    else
        buffer_add(out, "null");
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        if (direction == DIR_STAY)
            continue;
        buffer_printf(out, "%s\"%s\"", direction == DIR_NW ? ",\"cells\":{" : ",",
                      direction_word(direction));
        explain_cell(decision, direction, scratch);
        add_string(out, ":", scratch);
    }
    explain_tie(decision, scratch);
    add_string(out, "},\"tie\":", scratch);
}

void why_json_write(const Decision *decision, Buffer *out) {
    Buffer scratch = {0};
    const Rule *rule = decision->rule;
    buffer_printf(out, "{\"id\":%" PRIu32 ",\"line\":%" PRIu32 ",\"file\":", decision->self.id,
                  rule ? rule->line : 0);
    buffer_add_json(out, rule ? text_file_name(decision->self.kind->rules_file) : "");
    buffer_printf(out, ",\"action\":\"%s\",\"step\":\"%s\"", decision->action->name,
                  direction_word(decision->chosen));
    explain_briefly(decision, &scratch);
    add_string(out, ",\"text\":", &scratch);
    add_rules(decision, out, &scratch);
    if (decision->action->unit != COSTS_NOTHING)
        add_cells(decision, out, &scratch);
    buffer_add_char(out, '}');
    out->failed |= scratch.failed;
    buffer_free(&scratch);
}
