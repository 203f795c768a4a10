/* Reads rule lines, an ability's lines and triggers into a Decision. */
#include "turn/read_lines.h"

#include "base/hash.h"
#include "rules/evaluate.h"
#include "turn/neighbours.h"

#include <string.h>

static RuleOutcome why_no_target(const Situation *situation) {
    if (situation->self.kind->needs_senses)
        return OUTCOME_NONE_KNOWN;
    if (situation->rule->label)
        return OUTCOME_NONE_NAMED;
    return situation->rule->action->aims_at_ally ? OUTCOME_NO_ALLY : OUTCOME_NO_TARGET;
}

/* Takes back what an action wrote before it found that it did not apply. */
static void forget_action(const Situation *situation, Decision *decision) {
    decision->target = situation->target;
    decision->field = FIELD_NONE;
    decision->intended = 0;
}

/* `aimed` is the Situation as the action sees it, which may have another target. */
__attribute__((always_inline)) static inline RuleOutcome
weigh_action(const Situation *situation, const Situation *aimed, Decision *decision) {
    const Rule *clause = situation->rule;
    const ActionSpec *action = clause->action;
    if (action->needs_target && !aimed->target.kind)
        return why_no_target(situation);
    const Value amount =
        action->takes_amount ? evaluate_argument(situation, clause->arguments[0]) : (Value){0};
    if (amount.absence)
        return amount.absence;
    decision->target = aimed->target;
    decision->target_kinds = aimed->target_kinds;
    decision->amount = int_clamp(amount.x, 0, NUMBER_MAX); /* as a written number would be */
    if (action->unit != COSTS_NOTHING)
        neighbours_find(situation, decision);
    const RuleOutcome outcome = action->weigh ? action->weigh(aimed, decision) : OUTCOME_FIRED;
    if (outcome != OUTCOME_FIRED && !action->is_effect)
        forget_action(situation, decision);
    return outcome;
}

/* Weighs one action or effect. If it does not apply, it leaves no Intent. */
static RuleOutcome try_action(Situation *situation, const Rule *clause, Decision *decision) {
    const ActionSpec *action = clause->action;
    const bool names_target = action_names_target(clause);
    situation->rule = clause;
    if (!names_target && !action->aims_at_ally)
        return weigh_action(situation, situation, decision);
    const Situation aimed =
        situation_aimed_at(situation, names_target ? situation_group(situation, clause->label)
                                                   : ~situation->target_kinds);
    return weigh_action(situation, &aimed, decision);
}

/* Whether a line is just one action that takes the turn, and is aimed at the usual target. Most
 * are, and they need none of the care that the others do. */
static bool is_plain(const Rule *line) {
    return !line->leading_count && !line->label && !line->action->is_effect &&
           !line->action->aims_at_ally;
}

/* OUTCOME_FIRED if the line's condition holds, and otherwise why not. */
static RuleOutcome try_condition(const Situation *situation, const Rule *line) {
    if (line->condition == NO_INDEX)
        return OUTCOME_FIRED;
    const Value holds = evaluate(situation, line->condition);
    return holds.absence ? holds.absence : holds.x ? OUTCOME_FIRED : OUTCOME_FALSE;
}

static RuleOutcome take_action(Situation *situation, const Rule *line, Decision *decision) {
    const RuleOutcome outcome = try_action(situation, line, decision);
    if (outcome != OUTCOME_FIRED)
        return outcome;
    if (line->action->argument == ARGUMENT_ABILITY)
        return read_ability(situation, decision);
    decision->action = line->action;
    read_mark_line(situation, line, decision);
    return OUTCOME_FIRED;
}

/* A line whose action takes the turn. What it sets first is dropped if the action does not apply.
 */
static RuleOutcome read_action_line(Situation *situation, const Rule *line, Decision *decision) {
    if (line->leading_count == 0)
        return take_action(situation, line, decision);
    uint32_t memory[MEMORY_COUNT];
    const PendingSlots slots = decision->slots;
    memcpy(memory, decision->memory, sizeof memory);
    RuleOutcome outcome = OUTCOME_APPLIED;
    for (int32_t i = 0; i < line->leading_count && !outcome_is_absence(outcome); i++)
        outcome = try_action(situation, kind_clause(situation->script, line, i), decision);
    if (!outcome_is_absence(outcome))
        outcome = take_action(situation, line, decision);
    if (outcome != OUTCOME_FIRED) {
        decision->slots = slots;
        memcpy(decision->memory, memory, sizeof memory);
    }
    return outcome;
}

static bool is_change(RuleOutcome outcome) {
    return outcome == OUTCOME_APPLIED || outcome == OUTCOME_NEW_MODE;
}

/* Tries the next effect on the bookmark's line. One that only changes the actor's own mode or vars
 * needs no pause, unless a trigger is waiting for that. */
static void read_effect(Situation *situation, Decision *decision) {
    Bookmark *bookmark = &decision->bookmark;
    const Rule *line = bookmark->line;
    const RuleOutcome outcome =
        try_action(situation, kind_clause(bookmark->script, line, bookmark->clause++), decision);
    if (outcome_is_absence(outcome))
        bookmark->clause = line->leading_count + 1;
    if (line->leading_count == 0 || outcome_is_absence(outcome))
        bookmark->outcome = outcome;
    else if (is_change(outcome))
        bookmark->outcome = OUTCOME_APPLIED;
    const bool is_awaited =
        outcome == OUTCOME_NEW_MODE && (situation->self.kind->events & 1U << EVENT_BECOME);
    if (decision->intended || is_awaited)
        decision->pause = PAUSE_IN_LINE;
}

static void read_remaining_effects(Situation *situation, Decision *decision) {
    while (decision->pause == PAUSE_NONE &&
           decision->bookmark.clause <= decision->bookmark.line->leading_count)
        read_effect(situation, decision);
}

static void finish_own_line(Decision *decision, RuleOutcome outcome) {
    decision->found_no_path |= outcome == OUTCOME_NO_PATH;
    decision->bookmark.index++;
    if (decision->trace.is_on)
        decision->trace.outcomes[decision->trace.tried++] = outcome;
}

/* Not inlined, so that read_own_lines stays small for plain lines. */
__attribute__((noinline)) static RuleOutcome read_any_line(Situation *situation, const Rule *line,
                                                           Decision *decision) {
    if (!line->action->is_effect)
        return read_action_line(situation, line, decision);
    read_mark_line(situation, line, decision);
    read_remaining_effects(situation, decision);
    return decision->bookmark.outcome;
}

static RuleOutcome read_plain_line(Situation *situation, const Rule *line, Decision *decision) {
    situation->rule = line;
    const RuleOutcome outcome = weigh_action(situation, situation, decision);
    if (outcome == OUTCOME_FIRED) {
        decision->action = line->action;
        read_mark_line(situation, line, decision);
    }
    return outcome;
}

void read_own_lines(Situation *situation, Decision *decision) {
    const Kind *kind = situation->self.kind;
    while (decision->bookmark.index < kind->rule_count) {
        const Rule *line = &kind->rules[decision->bookmark.index];
        RuleOutcome outcome = try_condition(situation, line);
        if (outcome == OUTCOME_FIRED)
            outcome = is_plain(line) ? read_plain_line(situation, line, decision)
                                     : read_any_line(situation, line, decision);
        if (outcome == OUTCOME_FIRED)
            decision->rule = line;
        if (decision->pause != PAUSE_NONE)
            return;
        finish_own_line(decision, outcome);
        if (outcome == OUTCOME_FIRED)
            return;
    }
}

const Rule *read_sure_line(const Situation *situation) {
    const Kind *kind = situation->self.kind;
    const Rule *line = &kind->rules[0];
    if (kind->rule_count == 0 || line->condition != NO_INDEX || !is_plain(line))
        return NULL;
    const ActionSpec *action = line->action;
    const bool just_steps = action->weigh && action->unit != COSTS_NOTHING && !action->takes_amount;
    return just_steps && (!action->needs_target || situation_must_target_player(situation)) ? line
                                                                                            : NULL;
}

void read_past_line(Situation *situation, RuleOutcome outcome, Decision *decision) {
    forget_action(situation, decision);
    finish_own_line(decision, outcome);
    read_own_lines(situation, decision);
}

static void note_line(const Situation *situation, NoteType type, const Rule *line,
                      RuleOutcome outcome) {
    if (trace_is_on(situation->trace))
        trace_add(situation->trace,
                  (Note){type, .script = situation->script, .line = {line, outcome}});
}

/* In an ability, a line of effects takes the turn if its first effect changes something. */
static RuleOutcome read_ability_line(Situation *situation, const Rule *line, Decision *decision) {
    const RuleOutcome outcome = try_condition(situation, line);
    if (outcome != OUTCOME_FIRED)
        return outcome;
    if (!line->action->is_effect)
        return read_action_line(situation, line, decision);
    read_mark_line(situation, line, decision);
    read_effect(situation, decision);
    if (!is_change(decision->bookmark.outcome))
        return decision->bookmark.outcome;
    decision->action = &ACTION_USE;
    decision->pause = PAUSE_IN_LINE;
    return OUTCOME_FIRED;
}

static RuleOutcome why_not_ready(const Situation *situation, const Kind *ability, Pos state,
                                 Pos way) {
    const bool is_legal =
        (way.x || way.y) && !(way.x && way.y && situation->world->rules->moves.four_way);
    if (ability->charges > 0 && state.y >= ability->charges)
        return OUTCOME_NO_CHARGES;
    if (state.x > 0)
        return OUTCOME_NOT_READY;
    return ability->has_aim && !is_legal ? OUTCOME_NO_AIM : OUTCOME_FIRED;
}

RuleOutcome read_ability(Situation *situation, Decision *decision) {
    const Kind *ability =
        rulebook_ability(decision->rules, situation->self.kind, decision->ability);
    const int32_t slot = kind_ability_slot(situation->self.kind, decision->ability);
    const Pos state = situation_slot(situation, situation->self.id, slot);
    RuleOutcome outcome = why_not_ready(situation, ability, state, decision->bookmark.aim);
    if (outcome != OUTCOME_FIRED)
        return outcome;
    Situation inner = *situation;
    inner.script = ability;
    inner.aim = decision->bookmark.aim;
    inner.dice = dice_for(situation->dice, hash_text(span_of(ability->name)));
    outcome = OUTCOME_FALSE;
    for (int32_t i = 0; outcome != OUTCOME_FIRED && i < ability->rule_count; i++) {
        note_line(&inner, NOTE_ABILITY_LINE, &ability->rules[i], outcome);
        outcome = read_ability_line(&inner, &ability->rules[i], decision);
        note_line(&inner, NOTE_ABILITY_END, &ability->rules[i], outcome);
    }
    if (outcome != OUTCOME_FIRED)
        return OUTCOME_ABILITY_FAILS;
    /* The end of this very turn takes one off the wait, so it starts one higher. */
    pending_set(
        &decision->slots, slot,
        (Pos){ability->cooldown ? ability->cooldown + 1 : 0, state.y + (ability->charges > 0)});
    decision_intend(decision, (Intent){INTENT_USE, .amount = decision->ability});
    decision->used_ability = true;
    *situation = inner;
    return OUTCOME_FIRED;
}

void read_trigger(Situation *situation, Decision *decision) {
    read_mark_line(situation, decision->rule, decision);
    const RuleOutcome outcome = try_condition(situation, decision->rule);
    if (outcome == OUTCOME_FIRED)
        read_remaining_effects(situation, decision);
    else
        decision->bookmark.outcome = outcome;
}

void read_on(Situation *situation, Decision *decision) {
    const Pause pause = decision->pause;
    decision->pause = PAUSE_NONE;
    if (pause == PAUSE_AFTER_LINE) {
        finish_own_line(decision, decision->bookmark.outcome);
        if (!decision->ends_turn && !decision->rule)
            read_own_lines(situation, decision);
        return;
    }
    read_remaining_effects(situation, decision);
    if (decision->pause != PAUSE_NONE || decision->is_trigger)
        return;
    if (!decision->used_ability)
        decision->pause = PAUSE_AFTER_LINE;
    else if (!decision->commanded)
        finish_own_line(decision, OUTCOME_FIRED);
}
