/* Lays out the parts of an explanation: as the why panel's lines, or all on one. */
#include "explain/explain.h"

#include "explain/picture.h"
#include "rules/condition.h"
#include "rules/text/rule_text.h"

#include <assert.h>
#include <inttypes.h>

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
        buffer_add(out, "Trigger: ");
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
    Buffer line;
} Layout;

static void end_line(Layout *layout, WhyRole role) {
    if (layout->line.length > 0)
        layout->sink(layout->context, role, buffer_text(&layout->line));
    buffer_clear(&layout->line);
}

/* What stood in the way of an illegal `step P`, whose P is the last value that its line gave to an
 * action. NULL if that is not known: a push may since have given the actor other neighbours. */
static const char *find_obstacle(const Decision *decision, int32_t index) {
    const Trace *trace = &decision->trace;
    for (const Note *note = trace->notes + trace->note_count;
         !trace->is_cut && note-- > trace->notes;) {
        if (note->type == NOTE_EFFECT && note->effect.type == EFFECT_PUSH)
            return NULL;
        if (note->type == NOTE_ARGUMENT && note->rule == index) {
            const Direction way = direction_of(note->reading.value.x, note->reading.value.y);
            return directions_have(decision->neighbours.steps, way)
                       ? NULL
                       : explain_verdict(decision_verdict(decision, way));
        }
    }
    return NULL;
}

/* The text of a line that was read is waiting in `line`. */
static void tell_line(Layout *layout, int32_t index, RuleOutcome outcome) {
    const bool did_something =
        outcome == OUTCOME_FIRED || outcome == OUTCOME_NEW_MODE || outcome == OUTCOME_APPLIED;
    end_line(layout, did_something ? WHY_FIRED : WHY_PASSED);
    layout->line.failed |= !explain_details(layout->decision, index, layout->sink, layout->context);
    explain_line_end(outcome, &layout->line);
    const char *obstacle =
        outcome == OUTCOME_ILLEGAL_STEP ? find_obstacle(layout->decision, index) : NULL;
    if (obstacle)
        buffer_printf(&layout->line, " (%s)", obstacle);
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
    layout->line.failed |= !picture_tell(decision, layout->sink, layout->context);
    picture_write_caption(decision, &layout->line);
    end_line(layout, WHY_NOTE);
    explain_tie(decision, &layout->line);
    end_line(layout, WHY_NOTE);
}

/* Two `become` lines that undo each other in every move hold `mode-turns` at 0, which is easily
 * missed, since the mode looks as if it never changes. */
static void tell_of_mode_changes(Layout *layout) {
    const Decision *decision = layout->decision;
    int changes = 0;
    for (int32_t i = 0; i < decision->trace.tried; i++)
        changes += decision->trace.outcomes[i] == OUTCOME_NEW_MODE;
    if (changes > 1 && condition_is_used(&CONDITION_MODE_TURNS, decision->self.kind))
        buffer_printf(
            &layout->line,
            "It changed mode %d times in this move, and each change sets mode-turns back to 0.",
            changes);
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
    tell_of_mode_changes(layout);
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
    if (picture_is_useful(decision))
        tell_cells(layout);
}

static void tell_trigger(Layout *layout) {
    const Decision *decision = layout->decision;
    buffer_add(&layout->line, "Trigger: ");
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
    const bool whole = !layout.line.failed;
    buffer_free(&layout.line);
    return whole;
}
