/* `chase scent`: follows the trail that an enemy left, wherever that went. */
#include "world/scent.h"
#include "rules/action.h"

static RuleOutcome chase_scent(const Situation *situation, Decision *decision) {
    const World *world = situation->world;
    const Pos here = situation->self.pos;
    bool fresher = false;
    decision->ceiling = scent_at(world, here, situation->target_kinds);
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        if (!directions_have(decision->neighbours.steps, direction))
            continue;
        const Pos cell = pos_step(here, direction);
        const bool is_target_kind =
            directions_have(decision->neighbours.enemies, direction) &&
            (situation->target_kinds & kind_bit(world->actors[world_actor_at(world, cell)].kind));
        decision->costs[direction] =
            is_target_kind ? 0 : scent_at(world, cell, situation->target_kinds);
        fresher |= decision->costs[direction] < decision->ceiling;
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
    .reads = READS_BOARD,
    .weigh = chase_scent,
};
