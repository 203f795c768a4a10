/* Scores one cell for `step least` or `step most`. */
#include "rules/movement/score.h"

#include "rules/evaluate.h"

Value score_cell(const Situation *situation, Pos cell) {
    const int32_t *arguments = situation->rule->arguments;
    Situation there = *situation;
    there.next = cell;
    const Value qualifies =
        arguments[1] == NO_INDEX ? value_number(true) : evaluate(&there, arguments[1]);
    if (qualifies.absence || !qualifies.x)
        return value_absent(qualifies.absence ? qualifies.absence : OUTCOME_NO_CELL);
    return evaluate_argument(&there, arguments[0]);
}

Value score_for_decision(const World *world, Fields *fields, const Decision *decision, Pos cell) {
    Situation situation;
    decision_restore_situation(decision, world, fields, &situation);
    return score_cell(&situation, cell);
}
