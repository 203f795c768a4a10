/* `chase scent`: follows the trail that an enemy left, wherever that went. */
#include "rules/action.h"
#include "world/scent.h"

static RuleOutcome chase_scent(const Situation *situation, Decision *decision) {
    const World *world = situation->world;
    const Pos here = situation->self.pos;
    bool fresher = false;
    decision->ceiling = scent_at(world, here, situation->quarry);
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        Candidate *cell = &decision->cells[direction];
        const ActorId other = cell->occupant.id;
        if (direction == DIR_STAY || (cell->verdict != CELL_OPEN && cell->verdict != CELL_ALLY))
            continue;
        const bool is_quarry = other != NO_ACTOR && cell->verdict == CELL_OPEN &&
                               (situation->quarry & kind_bit(world->actors[other].kind));
        cell->cost = is_quarry ? 0 : scent_at(world, pos_step(here, direction), situation->quarry);
        fresher |= cell->cost < decision->ceiling;
    }
    decision->field = FIELD_SCENT;
    return fresher ? OUTCOME_FIRED : OUTCOME_NO_SCENT;
}

const ActionSpec ACTION_CHASE_SCENT = {
    .name = "chase scent",
    .help = "step to the freshest scent beside it",
    .activity = ACTIVITY_CHASING,
    .unit = COSTS_AGE,
    .may_name_target = true,
    .may_decline = true,
    .needs = NEEDS_SCENT,
    .weigh = chase_scent,
};
