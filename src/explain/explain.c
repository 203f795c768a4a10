/* Puts each part of a Decision into plain words. */
#include "explain/explain.h"

#include "rules/movement/perfect.h"
#include "rules/movement/score.h"

#include <inttypes.h>

static const char *const REFUSALS[CELL_VERDICT_COUNT] = {
    [CELL_WALL] = "wall",     [CELL_WATER] = "water",    [CELL_LAND] = "land",
    [CELL_CORNER] = "corner", [CELL_DIAGONAL] = "4-way", [CELL_ALLY] = "ally",
    [CELL_UNWANTED] = "-",    [CELL_FARTHER] = "worse",
};

const char *explain_verdict(CellVerdict verdict) {
    return REFUSALS[verdict];
}

void explain_actor(const ActorView *actor, Buffer *out) {
    buffer_printf(out, "%s #%" PRIu32, actor->kind->name, actor->id);
}

static void explain_cost(const Decision *decision, uint64_t cost, Buffer *out) {
    const CostUnit unit = decision->action->unit;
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
    } else if (costs_are_scores(unit)) {
        buffer_printf(out, "%" PRId32, score_of_cost(unit, cost));
    } else if (unit == COSTS_ID) {
        buffer_printf(out, "#%" PRIu64, cost);
    } else if (unit == COSTS_ROUNDS) {
        const uint32_t rounds = perfect_rounds_of(&decision->outlook, cost);
        if (rounds == PURSUIT_NEVER)
            buffer_add(out, "never");
        else
            buffer_printf(out, "%" PRIu32, rounds);
    }
}

void explain_cell(const Decision *decision, Direction direction, Buffer *out) {
    const CellVerdict verdict = decision_verdict(decision, direction);
    const uint64_t cost = decision->costs[direction];
    const CostUnit unit = decision->action->unit;
    if (direction == DIR_STAY) {
        buffer_add_char(out, decision->self.kind->glyph);
        if (unit == COSTS_ROUNDS || (costs_are_scores(unit) && cost != COST_UNWANTED)) {
            buffer_add_char(out, ' ');
            explain_cost(decision, unit == COSTS_ROUNDS ? decision->ceiling : cost, out);
        }
        return;
    }
    const char *remark = REFUSALS[verdict];
    if (verdict == CELL_OPEN && directions_have(decision->neighbours.enemies, direction))
        remark = "hit";
    else if (verdict == CELL_OPEN && unit == COSTS_EQUAL)
        remark = "open";
    else if (verdict == CELL_FARTHER && (cost <= decision->ceiling || unit == COSTS_ROUNDS))
        remark = NULL; /* it is as good as here, or the rounds say how much worse */
    const size_t before = out->length;
    if (cost != COST_UNWANTED)
        explain_cost(decision, cost, out);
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
        [OUTCOME_TOO_LARGE] = "the map is too large for perfect play",
        [OUTCOME_SAME_MODE] = "it is in that mode already",
        [OUTCOME_NEW_MODE] = "it changes mode, and reads on",
        [OUTCOME_APPLIED] = "applied",
        [OUTCOME_NO_CHANGE] = "that changes nothing",
        [OUTCOME_NOT_FREE] = "there is no free cell there",
        [OUTCOME_NOT_A_STEP] = "that is not one step",
        [OUTCOME_ILLEGAL_STEP] = "that step is not legal",
        [OUTCOME_ALLY_IN_THE_WAY] = "an ally is in the way",
        [OUTCOME_NO_CELL] = "no cell qualifies",
        [OUTCOME_CANNOT_SWAP] = "they cannot change places",
        [OUTCOME_NOT_READY] = "the ability is not ready",
        [OUTCOME_NO_CHARGES] = "the ability has no charges left",
        [OUTCOME_NO_AIM] = "the ability cannot be aimed that way",
        [OUTCOME_ABILITY_FAILS] = "no line of the ability applies",
        [OUTCOME_NO_TARGET_TO_READ] = "it has no target",
        [OUTCOME_NO_PLAYER] = "there is no player",
        [OUTCOME_NO_NEAREST] = "it knows of no such actor",
        [OUTCOME_NOBODY_THERE] = "nobody is there",
        [OUTCOME_NO_OTHER] = "there is no other",
        [OUTCOME_NO_SUCH_VAR] = "that actor has no such var",
        [OUTCOME_NO_ROUTE] = "there is no route",
    };
    return reasons[outcome];
}

void explain_line_end(RuleOutcome outcome, Buffer *out) {
    if (outcome != OUTCOME_FIRED && outcome != OUTCOME_FALSE && outcome != OUTCOME_APPLIED)
        buffer_printf(out, "%s %s", outcome == OUTCOME_NEW_MODE ? "so" : "but",
                      explain_rule_outcome(outcome));
}

static bool is_slower(const Kind *a, const Kind *b) {
    return (int64_t)a->speed.top * b->speed.bottom < (int64_t)b->speed.top * a->speed.bottom;
}

static bool speeds_differ(const ActorView *a, const ActorView *b) {
    return b->kind && (is_slower(a->kind, b->kind) || is_slower(b->kind, a->kind));
}

void explain_outlook(const Decision *decision, Buffer *out) {
    if (decision->action->unit != COSTS_ROUNDS)
        return;
    const Outlook *outlook = &decision->outlook;
    const bool evades = decision->action->activity == ACTIVITY_EVADING;
    const bool is_you =
        (evades ? decision->self : decision->target).kind->glyph == kind_glyph(KIND_PLAYER);
    const char *runner = is_you ? "you" : evades ? "it" : "its target";
    const uint32_t rounds = perfect_rounds_of(outlook, decision->chosen == DIR_STAY
                                                           ? decision->ceiling
                                                           : decision->costs[decision->chosen]);
    buffer_add(out, evades ? "Against perfect play" : "Perfect play");
    if (outlook->chasers == 2) {
        buffer_add(out, evades ? " by its target and " : " with ");
        explain_actor(&outlook->partner, out);
    }
    if (speeds_differ(&decision->self, &decision->target) ||
        speeds_differ(&decision->self, &outlook->partner))
        buffer_add(out, ", if speeds were equal");
    if (rounds == PURSUIT_NEVER)
        buffer_printf(out, ": %s can run for ever.", runner);
    else
        buffer_printf(out, ": capture in %" PRIu32 " whatever %s %s.", rounds, runner,
                      is_you ? "do" : "does");
    if (outlook->partner.kind && outlook->chasers == 1)
        buffer_add(out, " The map is too large to count two chasers together.");
}

void explain_tie(const Decision *decision, Buffer *out) {
    static const char *const ways[] = {
        [TIE_STRAIGHT] = "is nearest the straight line",
        [TIE_ORDER] = "is as straight as any, and first in a fixed order",
        [TIE_DICE] = "came up on the dice",
        [TIE_LISTED] = "comes first in its ties",
    };
    const bool is_by_order =
        decision->tie_break == TIE_ORDER && decision->action->tie_break == TIE_LISTED;
    if (decision->tie_break != TIE_NONE)
        buffer_printf(out, "%" PRId32 " cells tie; %s %s.", decision->tied,
                      direction_name(decision->chosen),
                      is_by_order ? "is first in the usual order" : ways[decision->tie_break]);
}
