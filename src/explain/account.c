/* Lays out the parts of an explanation: as the why panel's lines, or all on one. */
#include "explain/explain.h"

#include "rules/rule_text.h"

#include <assert.h>
#include <inttypes.h>

enum { CELL_WIDTH = 12 };

static const char *const COST_NOTES[] = {
    [COSTS_EQUAL] = "Any legal step will do.",
    [COSTS_RANK] = "Takes its first legal choice.",
    [COSTS_ROUTE] = "Steps left from each cell; ^ counts spikes.",
    [COSTS_ID] = "Hits the enemy with the lowest id.",
    [COSTS_AGE] = "The age of the scent on each cell, in turns.",
    [COSTS_RISK] = "Risk: 0 is the best ground in reach, and a step from it adds 10.",
};

static const char *joining_word(RuleOutcome outcome) {
    return outcome == OUTCOME_NEW_MODE ? "so" : "but";
}

static bool was_declined(RuleOutcome outcome) {
    return outcome != OUTCOME_FIRED && outcome != OUTCOME_FALSE;
}

void explain_briefly(const Decision *decision, Buffer *out) {
    assert(decision->trace.is_on);
    buffer_add(out, decision->commanded ? "Commanded. " : "");
    for (int32_t index = 0, next = 0; index < decision->trace.tried; index++) {
        const Rule *rule = &decision->self.kind->rules[index];
        const RuleOutcome outcome = decision->trace.outcomes[index];
        buffer_printf(out, "Line %" PRIu32 ": ", rule->line);
        for (; next < decision->trace.check_count && decision->trace.checks[next].rule == index;
             next++) {
            explain_check(decision, &decision->trace.checks[next], out);
            buffer_add(out, "; ");
        }
        buffer_add(out, outcome == OUTCOME_FALSE ? "skipped" : rule->action->name);
        if (was_declined(outcome))
            buffer_printf(out, ", %s %s", joining_word(outcome), explain_rule_outcome(outcome));
        buffer_add(out, ". ");
    }
    explain_outlook(decision, out);
    buffer_add(out, decision->action->unit == COSTS_ROUNDS ? " " : "");
    explain_tie(decision, out);
    buffer_add(out, decision->tie_break != TIE_NONE ? " " : "");
    explain_outcome(decision, out);
    explain_consequences(decision, out);
}

typedef struct {
    const Decision *decision;
    WhySink *sink;
    void *context;
    Buffer line, cell;
} Account;

static void end_line(Account *account, WhyRole role) {
    if (account->line.length > 0)
        account->sink(account->context, role, buffer_text(&account->line));
    buffer_clear(&account->line);
}

static void tell_rules(Account *account) {
    const Decision *decision = account->decision;
    const Kind *kind = decision->self.kind;
    for (int32_t index = 0, next = 0; index < kind->rule_count; index++) {
        const Rule *rule = &kind->rules[index];
        const bool read = index < decision->trace.tried;
        rule_write(kind, rule, &account->line);
        end_line(account, rule == decision->rule ||
                                  (read && decision->trace.outcomes[index] == OUTCOME_NEW_MODE)
                              ? WHY_FIRED
                          : read ? WHY_PASSED
                                 : WHY_UNREACHED);
        for (; next < decision->trace.check_count && decision->trace.checks[next].rule == index;
             next++) {
            explain_check(decision, &decision->trace.checks[next], &account->line);
            end_line(account, WHY_DETAIL);
        }
        if (read && was_declined(decision->trace.outcomes[index])) {
            buffer_printf(&account->line, "%s %s", joining_word(decision->trace.outcomes[index]),
                          explain_rule_outcome(decision->trace.outcomes[index]));
            end_line(account, WHY_DETAIL);
        }
    }
}

static void tell_cells(Account *account) {
    const Decision *decision = account->decision;
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        const bool chosen = direction == decision->chosen;
        const int32_t column = direction_offset(direction).x + 1;
        buffer_clear(&account->cell);
        buffer_add(&account->cell, chosen ? "[" : "");
        explain_cell(decision, direction, &account->cell);
        buffer_add(&account->cell, chosen ? "]" : "");
        /* Centred in its column, and never touching the cell before. */
        const int start = column * CELL_WIDTH + (CELL_WIDTH - (int)account->cell.length) / 2;
        const int gap = start - (int)account->line.length;
        buffer_printf(&account->line, "%*s%s", gap > 1 ? gap : 1, "", buffer_text(&account->cell));
        if (column == 2)
            end_line(account, WHY_CELLS);
    }
    buffer_add(&account->line, decision->commanded      ? ""
                               : decision->action->note ? decision->action->note
                                                        : COST_NOTES[decision->action->unit]);
    end_line(account, WHY_NOTE);
    explain_tie(decision, &account->line);
    end_line(account, WHY_NOTE);
}

static void tell_state(Account *account) {
    const Decision *decision = account->decision;
    const Kind *kind = decision->self.kind;
    if (decision->moves > 1)
        buffer_printf(&account->line, "Move %" PRIu32 " of %" PRIu32 " this turn.",
                      decision->move + 1, decision->moves);
    end_line(account, WHY_NOTE);
    if (kind_has_modes(kind))
        buffer_printf(&account->line, "Mode: %s.",
                      kind_mode_name(kind, decision->memory[MEMORY_MODE]));
    end_line(account, WHY_NOTE);
}

bool explain_decision(const Decision *decision, WhySink *sink, void *context) {
    assert(decision->trace.is_on);
    Account account = {.decision = decision, .sink = sink, .context = context};
    explain_outcome(decision, &account.line);
    end_line(&account, WHY_OUTCOME);
    explain_consequences(decision, &account.line);
    end_line(&account, WHY_OUTCOME);
    explain_outlook(decision, &account.line);
    end_line(&account, WHY_OUTCOME);
    if (decision->commanded) {
        buffer_add(&account.line, "That was your command.");
        end_line(&account, WHY_NOTE);
    } else if (decision->moves > 0) {
        tell_rules(&account);
    }
    tell_state(&account);
    if (decision->action->needs_target && decision->action->activity != ACTIVITY_ATTACKING) {
        const Pos at = decision->target.pos;
        buffer_add(&account.line, "Target: ");
        explain_actor(&decision->target, &account.line);
        buffer_printf(&account.line, " at %" PRId32 ",%" PRId32 ".", at.x, at.y);
        end_line(&account, WHY_NOTE);
    }
    if (decision->action->goal &&
        (decision->field == FIELD_ROUTE || decision->action->unit == COSTS_RANK))
        buffer_printf(&account.line, "%s at %" PRId32 ",%" PRId32 ".", decision->action->goal,
                      decision->goal.x, decision->goal.y);
    end_line(&account, WHY_NOTE);
    if (decision->action->unit != COSTS_NOTHING)
        tell_cells(&account);
    const bool whole = !account.line.failed && !account.cell.failed;
    buffer_free(&account.line);
    buffer_free(&account.cell);
    return whole;
}
