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
    [COSTS_LEAST] = "Each cell's score; the least wins.",
    [COSTS_MOST] = "Each cell's score; the most wins.",
};

/* How many of its own lines have details. A paused Decision is part of the way through one more. */
static int32_t lines_begun(const Decision *decision) {
    return decision->trace.tried + (decision->pause != PAUSE_NONE && !decision->commanded);
}

static RuleOutcome outcome_of(const Decision *decision, int32_t index) {
    return index < decision->trace.tried ? decision->trace.outcomes[index] : OUTCOME_APPLIED;
}

static void add_briefly(void *out, WhyRole role, const char *line) {
    if (role == WHY_DETAIL)
        buffer_printf(out, "%.*s; ", (int)(strlen(line) - (line[strlen(line) - 1] == '.')), line);
}

static void tell_line_briefly(const Decision *decision, int32_t index, const Rule *rule,
                              RuleOutcome outcome, Buffer *out) {
    out->failed |= !explain_details(decision, index, add_briefly, out);
    buffer_add(out, outcome == OUTCOME_FALSE ? "skipped" : rule->action->name);
    if (outcome != OUTCOME_FIRED && outcome != OUTCOME_FALSE && outcome != OUTCOME_APPLIED)
        buffer_add(out, ", ");
    explain_line_end(outcome, out);
    buffer_add_char(out, '.');
}

void explain_briefly(const Decision *decision, Buffer *out) {
    assert(decision->trace.is_on);
    if (decision->is_trigger) {
        buffer_add(out, "Set off: ");
        explain_cause(decision, out);
        buffer_add(out, ". ");
        tell_line_briefly(decision, 0, decision->rule, decision->bookmark.outcome, out);
        return;
    }
    buffer_add(out, decision->commanded ? "Commanded. " : "");
    out->failed |= decision->commanded && !explain_details(decision, 0, add_briefly, out);
    for (int32_t index = 0; index < lines_begun(decision); index++) {
        const Rule *rule = &decision->self.kind->rules[index];
        buffer_printf(out, "Line %" PRIu32 ": ", rule->line);
        tell_line_briefly(decision, index, rule, outcome_of(decision, index), out);
        buffer_add_char(out, ' ');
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
} Layout;

static void end_line(Layout *layout, WhyRole role) {
    if (layout->line.length > 0)
        layout->sink(layout->context, role, buffer_text(&layout->line));
    buffer_clear(&layout->line);
}

/* The text of a line that was read is waiting in `line`. */
static void tell_line(Layout *layout, int32_t index, RuleOutcome outcome) {
    const bool did_something =
        outcome == OUTCOME_FIRED || outcome == OUTCOME_NEW_MODE || outcome == OUTCOME_APPLIED;
    end_line(layout, did_something ? WHY_FIRED : WHY_PASSED);
    layout->line.failed |= !explain_details(layout->decision, index, layout->sink, layout->context);
    explain_line_end(outcome, &layout->line);
    end_line(layout, WHY_DETAIL);
}

static void tell_rules(Layout *layout) {
    const Decision *decision = layout->decision;
    const Kind *kind = decision->self.kind;
    for (int32_t index = 0; index < kind->rule_count; index++) {
        rule_write(kind, &kind->rules[index], &layout->line);
        if (index < lines_begun(decision))
            tell_line(layout, index, outcome_of(decision, index));
        else
            end_line(layout, WHY_UNREACHED);
    }
}

static void tell_cells(Layout *layout) {
    const Decision *decision = layout->decision;
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        const bool chosen = direction == decision->chosen;
        const int32_t column = direction_offset(direction).x + 1;
        buffer_clear(&layout->cell);
        buffer_add(&layout->cell, chosen ? "[" : "");
        explain_cell(decision, direction, &layout->cell);
        buffer_add(&layout->cell, chosen ? "]" : "");
        /* Centred in its column, and never touching the cell before. */
        const int start = column * CELL_WIDTH + (CELL_WIDTH - (int)layout->cell.length) / 2;
        const int gap = start - (int)layout->line.length;
        buffer_printf(&layout->line, "%*s%s", gap > 1 ? gap : 1, "", buffer_text(&layout->cell));
        if (column == 2)
            end_line(layout, WHY_CELLS);
    }
    buffer_add(&layout->line, decision->commanded      ? ""
                              : decision->action->note ? decision->action->note
                                                       : COST_NOTES[decision->action->unit]);
    end_line(layout, WHY_NOTE);
    explain_tie(decision, &layout->line);
    end_line(layout, WHY_NOTE);
}

static void tell_state(Layout *layout) {
    const Decision *decision = layout->decision;
    const Kind *kind = decision->self.kind;
    if (decision->moves > 1)
        buffer_printf(&layout->line, "Move %" PRIu32 " of %" PRIu32 " this turn.",
                      decision->move + 1, decision->moves);
    end_line(layout, WHY_NOTE);
    if (kind_has_modes(kind))
        buffer_printf(&layout->line, "Mode: %s.",
                      kind_mode_name(kind, decision->memory[MEMORY_MODE]));
    end_line(layout, WHY_NOTE);
}

static void tell_move(Layout *layout) {
    const Decision *decision = layout->decision;
    explain_outcome(decision, &layout->line);
    end_line(layout, WHY_OUTCOME);
    explain_consequences(decision, &layout->line);
    end_line(layout, WHY_OUTCOME);
    explain_outlook(decision, &layout->line);
    end_line(layout, WHY_OUTCOME);
    if (decision->commanded) {
        buffer_add(&layout->line, "That was your command.");
        end_line(layout, WHY_NOTE);
        layout->line.failed |= !explain_details(decision, 0, layout->sink, layout->context);
    } else if (decision->moves > 0) {
        tell_rules(layout);
    }
    tell_state(layout);
    if (decision->action->needs_target && decision->action->activity != ACTIVITY_ATTACKING) {
        const Pos at = decision->target.pos;
        buffer_add(&layout->line, "Target: ");
        explain_actor(&decision->target, &layout->line);
        buffer_printf(&layout->line, " at %" PRId32 ",%" PRId32 ".", at.x, at.y);
        end_line(layout, WHY_NOTE);
    }
    if (decision->action->goal &&
        (decision->field == FIELD_ROUTE || decision->action->unit == COSTS_RANK))
        buffer_printf(&layout->line, "%s at %" PRId32 ",%" PRId32 ".", decision->action->goal,
                      decision->goal.x, decision->goal.y);
    end_line(layout, WHY_NOTE);
    if (decision->action->unit != COSTS_NOTHING)
        tell_cells(layout);
}

static void tell_trigger(Layout *layout) {
    const Decision *decision = layout->decision;
    buffer_add(&layout->line, "Set off: ");
    explain_cause(decision, &layout->line);
    buffer_add_char(&layout->line, '.');
    end_line(layout, WHY_OUTCOME);
    rule_write_trigger(decision->self.kind, decision->rule, &layout->line);
    tell_line(layout, 0, decision->bookmark.outcome);
}

bool explain_decision(const Decision *decision, WhySink *sink, void *context) {
    assert(decision->trace.is_on);
    Layout layout = {.decision = decision, .sink = sink, .context = context};
    if (decision->is_trigger)
        tell_trigger(&layout);
    else
        tell_move(&layout);
    buffer_add(&layout.line,
               decision->trace.is_cut ? "It worked out more values than can be shown." : "");
    end_line(&layout, WHY_NOTE);
    const bool whole = !layout.line.failed && !layout.cell.failed;
    buffer_free(&layout.line);
    buffer_free(&layout.cell);
    return whole;
}
