/* `step least V` and `step most V`: scores each cell that it could step to, and takes the best. */
#include "rules/score.h"

static RuleOutcome step_best(const Situation *situation, Decision *decision) {
    const Rule *rule = situation->rule;
    const Neighbours *neighbours = &decision->neighbours;
    unsigned candidates = neighbours->steps & ~neighbours->allies;
    candidates |= rule->may_stay ? 1U << DIR_STAY : 0;
    /* Only the working for the chosen cell is traced, once the chooser has picked it. */
    Situation untraced = *situation;
    untraced.trace = NULL;
    RuleOutcome why_not = OUTCOME_NO_CELL;
    uint64_t best_step = COST_UNWANTED;
    for (; candidates; candidates &= candidates - 1) {
        const Direction way = directions_first(candidates);
        const Value score = score_cell(&untraced, pos_step(situation->self.pos, way));
        why_not = outcome_is_absence(score.absence) ? score.absence : why_not;
        if (score.absence)
            continue;
        decision->costs[way] = score_to_cost(rule->action->unit, score.x);
        best_step = way == DIR_STAY ? best_step : int_least(best_step, decision->costs[way]);
    }
    decision->content = decision->costs[DIR_STAY] < best_step;
    decision->field = FIELD_SCORE;
    return decision->content || best_step != COST_UNWANTED ? OUTCOME_FIRED : why_not;
}

#define SCORING                                                                                    \
    .activity = ACTIVITY_MOVING, .tie_break = TIE_LISTED, .argument = ARGUMENT_SCORE,              \
    .pattern = "V", .may_decline = true, .staying = "Its own cell scores best",                    \
    .reads = READS_BOARD, .weigh = step_best

const ActionSpec ACTION_STEP_LEAST = {
    .name = "step least",
    .help = "step to the cell, `next`, where V is least; may add: where C, or stay, ties n w",
    .unit = COSTS_LEAST,
    SCORING,
    .horizon = HORIZON_TARGET,
};

const ActionSpec ACTION_STEP_MOST = {
    .name = "step most",
    .help = "the same, where V is greatest",
    .unit = COSTS_MOST,
    SCORING,
    .horizon = HORIZON_TARGET,
};
