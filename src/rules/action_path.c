/* `chase path`: walks down the distance field to the target. */
#include "rules/action.h"

static RuleOutcome chase_path(const Situation *situation, Decision *decision) {
    const Moves moves = situation->world->rules->moves;
    const Pos here = situation->self.pos;
    const Pos target = situation->target.pos;
    RouteCost own = fields_cost(situation->fields, moves, target, here);
    if (own == ROUTE_NONE)
        return OUTCOME_NO_PATH;
    if (decision->cells[DIR_STAY].terrain == TERRAIN_SPIKES)
        own -= ROUTE_SPIKE; /* those have been trodden on already */

    /* With an ally in the way, a cell that is no farther will do. */
    decision->ceiling = own;
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        Candidate *cell = &decision->cells[direction];
        if (direction != DIR_STAY && (cell->verdict == CELL_OPEN || cell->verdict == CELL_ALLY))
            cell->cost = fields_cost(situation->fields, moves, target, pos_step(here, direction));
    }
    return OUTCOME_FIRED;
}

const ActionSpec ACTION_CHASE_PATH = {
    .name = "chase path",
    .help = "follow a shortest route to the target, round spikes if it can",
    .activity = ACTIVITY_CHASING,
    .unit = COSTS_ROUTE,
    .tie_break = TIE_STRAIGHT,
    .needs_target = true,
    .may_decline = true,
    .weigh = chase_path,
};
