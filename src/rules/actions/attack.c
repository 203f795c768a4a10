/* `attack`: strikes an enemy that is one legal step away. */
#include "rules/action.h"

static RuleOutcome attack(const Situation *situation, Decision *decision) {
    const World *world = situation->world;
    RuleOutcome outcome = OUTCOME_NOT_ADJACENT;
    for (Direction direction = DIR_NW; direction < DIR_COUNT; direction++) {
        if (!directions_have(decision->neighbours.enemies, direction))
            continue;
        const ActorId enemy = world_actor_at(world, pos_step(situation->self.pos, direction));
        if (situation->target_kinds & kind_bit(world->actors[enemy].kind)) {
            decision->costs[direction] = enemy;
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
    .reads = READS_BOARD,
    .horizon = HORIZON_TARGET,
    .weigh = attack,
};
