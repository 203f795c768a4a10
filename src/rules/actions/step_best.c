/* `step least V` and `step most V`: scores each cell that it could step to, and takes the best. */
#include "rules/evaluate.h"
#include "rules/movement/score.h"

/* The plain version of evaluate_scores. Only the working for the chosen cell is traced, once the
 * chooser has picked it. */
static void score_one_by_one(const Situation *situation, unsigned ways, Value scores[DIR_COUNT]) {
    Situation untraced = *situation;
    untraced.trace = NULL;
    for (Direction way = DIR_NW; way < DIR_COUNT; way++)
        if (directions_have(ways, way))
            scores[way] = score_cell(&untraced, pos_step(situation->self.pos, way));
}

static RuleOutcome step_best(const Situation *situation, Decision *decision) {
    const Rule *rule = situation->rule;
    const unsigned ways = decision_open_steps(decision) | (rule->may_stay ? 1U << DIR_STAY : 0);
    Value scores[DIR_COUNT];
    if (decision->trace.is_on)
        score_one_by_one(situation, ways, scores);
    else
        evaluate_scores(situation, ways, &decision->memos, scores);
    RuleOutcome why_not = OUTCOME_NO_CELL;
    uint64_t best_step = COST_UNWANTED;
    unsigned cheapest = 0;
    for (unsigned rest = ways; rest; rest &= rest - 1) {
        const Direction way = directions_first(rest);
        if (scores[way].absence) {
            why_not = outcome_is_absence(scores[way].absence) ? scores[way].absence : why_not;
            continue;
        }
        const uint64_t cost = decision->costs[way] =
            score_to_cost(rule->action->unit, scores[way].x);
        if (way != DIR_STAY && cost <= best_step) {
            cheapest = (cost < best_step ? 0 : cheapest) | 1U << way;
            best_step = cost;
        }
    }
    decision->cheapest = cheapest;
    decision->content = decision->costs[DIR_STAY] < best_step;
    decision->field = FIELD_SCORE;
    return decision->content || cheapest ? OUTCOME_FIRED : why_not;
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
