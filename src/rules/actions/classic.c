/* The classic chase and evade rules, flaws and all, and their mended forms. */
#include "base/int.h"
#include "rules/action.h"

enum { TOWARD = 1, AWAY = -1 };

/* Gives a step its rank. It is the cheapest unless one that ranks better is open. */
static void rank_step(Decision *decision, Direction way, uint64_t rank) {
    decision->costs[way] = rank;
    if (!decision->cheapest)
        decision->cheapest = decision_open_steps(decision) & 1U << way;
}

RuleOutcome action_rank_steps(Decision *decision, Pos gap, Pos step) {
    const Direction across = direction_of(step.x, 0);
    const Direction down = direction_of(0, step.y);
    decision->cheapest = 0;
    rank_step(decision, direction_of(step.x, step.y), 1);
    if (step.x != 0 && step.y != 0) {
        const bool across_first = int_abs(gap.x) >= int_abs(gap.y);
        rank_step(decision, across_first ? across : down, 2);
        rank_step(decision, across_first ? down : across, 3);
    }
    return OUTCOME_FIRED;
}

/* Neither axis has a case for "equal", so the wanted step is always a diagonal. */
static RuleOutcome weigh_literal(const Situation *situation, Decision *decision, int32_t way) {
    const Pos monster = situation->self.pos;
    const Pos target = situation->target.pos;
    const int32_t dx = monster.x > target.x ? -1 : 1;
    const int32_t dy = monster.y < target.y ? 1 : -1;
    return action_rank_steps(decision, pos_gap(monster, target), (Pos){dx * way, dy * way});
}

static RuleOutcome weigh_direct(const Situation *situation, Decision *decision, int32_t way) {
    const Pos gap = pos_gap(situation->self.pos, situation->target.pos);
    return action_rank_steps(decision, gap, (Pos){int_sign(gap.x) * way, int_sign(gap.y) * way});
}

static RuleOutcome chase_literal(const Situation *situation, Decision *decision) {
    return weigh_literal(situation, decision, TOWARD);
}

static RuleOutcome evade_literal(const Situation *situation, Decision *decision) {
    return weigh_literal(situation, decision, AWAY);
}

static RuleOutcome chase_direct(const Situation *situation, Decision *decision) {
    return weigh_direct(situation, decision, TOWARD);
}

static RuleOutcome evade_direct(const Situation *situation, Decision *decision) {
    return weigh_direct(situation, decision, AWAY);
}

const ActionSpec ACTION_CHASE_LITERAL = {
    .name = "chase literal",
    .help = "step toward the target, always diagonally",
    .activity = ACTIVITY_CHASING,
    .unit = COSTS_RANK,
    .needs_target = true,
    .reads = READS_BOARD,
    .horizon = HORIZON_TARGET,
    .weigh = chase_literal,
};

const ActionSpec ACTION_EVADE_LITERAL = {
    .name = "evade literal",
    .help = "step away from the target, always diagonally",
    .activity = ACTIVITY_EVADING,
    .unit = COSTS_RANK,
    .needs_target = true,
    .reads = READS_BOARD,
    .horizon = HORIZON_TARGET,
    .weigh = evade_literal,
};

const ActionSpec ACTION_CHASE_DIRECT = {
    .name = "chase direct",
    .help = "step toward the target, holding an aligned axis",
    .activity = ACTIVITY_CHASING,
    .unit = COSTS_RANK,
    .needs_target = true,
    .reads = READS_BOARD,
    .horizon = HORIZON_TARGET,
    .weigh = chase_direct,
};

const ActionSpec ACTION_EVADE_DIRECT = {
    .name = "evade direct",
    .help = "step away from the target, holding an aligned axis",
    .activity = ACTIVITY_EVADING,
    .unit = COSTS_RANK,
    .needs_target = true,
    .reads = READS_BOARD,
    .horizon = HORIZON_TARGET,
    .weigh = evade_direct,
};
