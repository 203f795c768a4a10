/* `attack`: strikes an enemy that is one legal step away. */
#include "rules/action.h"

static RuleOutcome attack(const Situation *situation, Decision *decision) {

    RuleOutcome outcome = OUTCOME_NOT_ADJACENT;
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        Candidate *cell = &decision->cells[direction];
        if (cell->verdict == CELL_OPEN && cell->occupant.kind &&
            (situation->quarry & kind_bit(situation->world->actors[cell->occupant.id].kind))) {
            cell->cost = cell->occupant.id;
            outcome = OUTCOME_FIRED;
        }
    }
    return outcome;
}

const ActionSpec ACTION_ATTACK = {
    .name = "attack",
    .help = "hit the adjacent enemy with the lowest id",
    .activity = ACTIVITY_ATTACKING,
    .unit = COSTS_ID,
    .needs_target = true,
    .may_decline = true,
    .weigh = attack,
};
