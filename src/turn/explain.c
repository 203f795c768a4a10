/* Puts a Decision into plain words. */
#include "turn/explain.h"

#include "rules/condition.h"
#include "rules/rule_text.h"

#include <inttypes.h>

enum { CELL_WIDTH = 12 };

static const char *const REFUSALS[CELL_VERDICT_COUNT] = {
    [CELL_WALL] = "wall",      [CELL_WATER] = "water", [CELL_CORNER] = "corner",
    [CELL_DIAGONAL] = "4-way", [CELL_ALLY] = "ally",   [CELL_UNWANTED] = "-",
    [CELL_FARTHER] = "worse",
};

static const char *const COST_NOTES[] = {
    [COSTS_EQUAL] = "Any legal step will do.",
    [COSTS_RANK] = "Takes its first legal choice.",
    [COSTS_ROUTE] = "Steps left from each cell; ^ counts spikes.",
    [COSTS_ID] = "Hits the enemy with the lowest id.",
    [COSTS_AGE] = "The age of the scent on each cell, in turns.",
    [COSTS_RISK] = "Risk: 0 is the best ground in reach, and a step from it adds 10.",
};

static void name_actor(const Sighting *actor, Buffer *out) {
    buffer_printf(out, "%s #%" PRIu32, actor->kind->name, actor->id);
}

/* Four-way, a diagonal is never to be had, so it is to blame only if nothing else was wanted. */
static uint64_t liking(const Candidate *cell) {
    const bool hopeless = cell->verdict == CELL_DIAGONAL && cell->cost != COST_UNWANTED;
    return hopeless ? COST_UNWANTED - 1 : cell->cost;
}

/* The cell that the action liked best, open or not. */
static Direction favourite(const Decision *decision) {
    Direction best = DIR_STAY;
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++)
        if (liking(&decision->cells[direction]) < liking(&decision->cells[best]))
            best = direction;
    return best;
}

static void explain_staying(const Decision *decision, Buffer *out) {
    const Activity activity = decision_activity(decision);
    if (decision->moves == 0) {
        buffer_add(out, "At speed ");
        number_write(decision->self.kind->speed, out);
        buffer_add(out, " it has no move this turn.");
    } else if (decision->content && decision->rule && decision->action->staying) {
        buffer_printf(out, "%s; stays put.", decision->action->staying);
    } else if (decision->action->unit == COSTS_EQUAL) {
        buffer_add(out, "Blocked on every side; stays put.");
    } else if (decision->action->unit != COSTS_NOTHING) {
        const Direction wanted = favourite(decision);
        buffer_printf(out, "Blocked to the %s (%s); stays put.", direction_name(wanted),
                      REFUSALS[decision->cells[wanted].verdict]);
    } else if (activity == ACTIVITY_RESTING && decision->healing > 0) {
        buffer_printf(out, "Rests, and gains %" PRId32 " HP.", decision->healing);
    } else if (activity == ACTIVITY_RESTING) {
        buffer_add(out, decision->amount > 0 ? "Rests, but is at full HP." : "Rests.");
    } else if (activity == ACTIVITY_FROZEN) {
        buffer_printf(out, "Frozen at %" PRId32 " HP: does nothing.", decision->self.hp);
    } else if (decision->rule || decision->commanded) {
        buffer_add(out, "Waits.");
    } else {
        buffer_add(out, decision->tried ? "Waits: no rule line applies."
                                        : "Waits: it has no rule lines.");
    }
}

void explain_outcome(const Decision *decision, Buffer *out) {
    const Sighting *victim = decision_victim(decision);
    if (victim) {
        const int32_t damage = decision->self.kind->damage;
        buffer_add(out, decision->chosen == DIR_STAY ? "Shoots " : "Hits ");
        name_actor(victim, out);
        buffer_printf(out, " for %" PRId32 "%s.", damage, damage >= victim->hp ? ", a kill" : "");
    } else if (decision->chosen != DIR_STAY) {
        const Pos to = pos_step(decision->self.pos, decision->chosen);
        const bool spikes = decision->cells[decision->chosen].terrain == TERRAIN_SPIKES;
        buffer_printf(out, "Steps %s to %" PRId32 ",%" PRId32 "%s.",
                      direction_name(decision->chosen), to.x, to.y, spikes ? ", onto spikes" : "");
    } else {
        explain_staying(decision, out);
    }
    if (decision->regained > 0)
        buffer_printf(out, " Regenerates %" PRId32 " HP.", decision->regained);
}

void explain_check(const Decision *decision, const Check *check, Buffer *out) {
    const Kind *kind = decision->self.kind;
    const ConditionSpec *condition = check->node->condition;
    const char *answer = check->holds ? "yes" : "no";
    rule_write_subject(kind, check->node, out);
    if (condition->form == FORM_MODE)
        buffer_printf(out, " %s %s %s", kind_mode_name(kind, (uint32_t)check->value),
                      COMPARISON_SIGNS[check->node->comparison],
                      kind_label(kind, check->node->label)->text);
    if (!condition_takes_number(condition)) {
        buffer_printf(out, ": %s", answer);
        return;
    }
    const Number number = kind_value(kind, check->node->operand);
    buffer_add_char(out, ' ');
    if (condition->form == FORM_ODDS) {
        number_write(number, out);
        buffer_printf(out, ": rolled %" PRId64 ", %s", check->value, answer);
        if (!check->holds && number.top > 0)
            buffer_printf(out, " (needs %" PRId32 "+)", number.bottom - number.top + 1);
        return;
    }
    if (check->value == MEASURE_NONE)
        buffer_add(out, check->node->label || kind->needs_senses ? "(nobody)" : "(no enemy)");
    else
        buffer_printf(out, "%" PRId64, check->value);
    buffer_printf(out, " %s ", COMPARISON_SIGNS[check->node->comparison]);
    number_write(number, out);
    if (number.form != NUMBER_WHOLE)
        buffer_printf(out, " of %" PRId32, check->whole);
    buffer_printf(out, ": %s", answer);
}

static void explain_cost(CostUnit unit, uint64_t cost, Buffer *out) {
    if (unit == COSTS_RANK) {
        buffer_printf(out, "%" PRIu64 "%s", cost,
                      cost == 1   ? "st"
                      : cost == 2 ? "nd"
                      : cost == 3 ? "rd"
                                  : "th");
    } else if (unit == COSTS_AGE) {
        buffer_printf(out, "%" PRIu64, cost >> 32);
    } else if (unit == COSTS_ROUTE || unit == COSTS_RISK) {
        buffer_printf(out, "%" PRIu32, route_steps(cost));
        if (route_spikes(cost) > 0)
            buffer_printf(out, "^%" PRIu32, route_spikes(cost));
    } else if (unit == COSTS_ID) {
        buffer_printf(out, "#%" PRIu64, cost);
    }
}

void explain_cell(const Decision *decision, Direction direction, Buffer *out) {
    const Candidate *cell = &decision->cells[direction];
    const CostUnit unit = decision->action->unit;
    if (direction == DIR_STAY) {
        buffer_add_char(out, decision->self.kind->glyph);
        return;
    }
    const char *remark = REFUSALS[cell->verdict];
    if (cell->verdict == CELL_OPEN && cell->occupant.kind)
        remark = "hit";
    else if (cell->verdict == CELL_OPEN && unit == COSTS_EQUAL)
        remark = "open";
    else if (cell->verdict == CELL_FARTHER && cell->cost <= decision->ceiling)
        remark = NULL; /* as good as here, but it is content */
    const size_t before = out->length;
    if (cell->cost != COST_UNWANTED)
        explain_cost(unit, cell->cost, out);
    if (remark)
        buffer_printf(out, "%s%s", out->length > before ? " " : "", remark);
}

const char *explain_rule_outcome(RuleOutcome outcome) {
    static const char *const reasons[] = {
        [OUTCOME_FIRED] = "fired",
        [OUTCOME_FALSE] = "the condition is false",
        [OUTCOME_NO_TARGET] = "there is no enemy",
        [OUTCOME_NOT_ADJACENT] = "no enemy is adjacent",
        [OUTCOME_NO_PATH] = "there is no path to the target",
        [OUTCOME_NONE_KNOWN] = "it neither sees nor hears a target",
        [OUTCOME_NONE_NAMED] = "no such target is left",
        [OUTCOME_NO_ALLY] = "there is no ally",
        [OUTCOME_NOT_IN_SIGHT] = "no enemy is in sight",
        [OUTCOME_NO_SCENT] = "there is no fresher scent a step away",
        [OUTCOME_NO_MEMORY] = "it remembers nobody",
        [OUTCOME_NO_COVER] = "there is no cover in reach",
        [OUTCOME_NONE_TO_SEEK] = "there is none that it can reach",
        [OUTCOME_SAME_MODE] = "it is in that mode already",
        [OUTCOME_NEW_MODE] = "it changes mode, and reads on",
    };
    return reasons[outcome];
}

void explain_tie(const Decision *decision, Buffer *out) {
    static const char *const ways[] = {
        [TIE_STRAIGHT] = "is nearest the straight line",
        [TIE_ORDER] = "is as straight as any, and first in a fixed order",
        [TIE_DICE] = "came up on the dice",
    };
    if (decision->tie_break != TIE_NONE)
        buffer_printf(out, "%" PRId32 " cells tie; %s %s.", decision->tied,
                      direction_name(decision->chosen), ways[decision->tie_break]);
}

static const char *joining_word(RuleOutcome outcome) {
    return outcome == OUTCOME_NEW_MODE ? "so" : "but";
}

static bool was_declined(RuleOutcome outcome) {
    return outcome != OUTCOME_FIRED && outcome != OUTCOME_FALSE;
}

void explain_briefly(const Decision *decision, Buffer *out) {
    buffer_add(out, decision->commanded ? "Commanded. " : "");
    for (int32_t index = 0, next = 0; index < decision->tried; index++) {
        const Rule *rule = &decision->self.kind->rules[index];
        const RuleOutcome outcome = decision->outcomes[index];
        buffer_printf(out, "Line %" PRIu32 ": ", rule->line);
        for (; next < decision->check_count && decision->checks[next].rule == index; next++) {
            explain_check(decision, &decision->checks[next], out);
            buffer_add(out, "; ");
        }
        buffer_add(out, outcome == OUTCOME_FALSE ? "skipped" : rule->action->name);
        if (was_declined(outcome))
            buffer_printf(out, ", %s %s", joining_word(outcome), explain_rule_outcome(outcome));
        buffer_add(out, ". ");
    }
    explain_tie(decision, out);
    buffer_add(out, decision->tie_break != TIE_NONE ? " " : "");
    explain_outcome(decision, out);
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
        const bool read = index < decision->tried;
        rule_write(kind, rule, &account->line);
        end_line(account,
                 rule == decision->rule || (read && decision->outcomes[index] == OUTCOME_NEW_MODE)
                     ? WHY_FIRED
                 : read ? WHY_PASSED
                        : WHY_UNREACHED);
        for (; next < decision->check_count && decision->checks[next].rule == index; next++) {
            explain_check(decision, &decision->checks[next], &account->line);
            end_line(account, WHY_DETAIL);
        }
        if (read && was_declined(decision->outcomes[index])) {
            buffer_printf(&account->line, "%s %s", joining_word(decision->outcomes[index]),
                          explain_rule_outcome(decision->outcomes[index]));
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
    Account account = {.decision = decision, .sink = sink, .context = context};
    explain_outcome(decision, &account.line);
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
        name_actor(&decision->target, &account.line);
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
