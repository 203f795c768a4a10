/* `shoot`: strikes from afar at the nearest enemy in sight. */
#include "rules/action.h"
#include "rules/senses.h"

static RuleOutcome shoot(const Situation *situation, Decision *decision) {
    const World *world = situation->world;
    const KindSet enemies = world_enemies_of(world, situation->self.id);
    const ActorView victim =
        actor_view_of(situation->world,
                      senses_nearest(situation, SENSE_SIGHT, situation->target_kinds & enemies));
    if (!victim.kind)
        return OUTCOME_NOT_IN_SIGHT;
    decision->target = victim;
    decision_intend(decision,
                    (Intent){INTENT_SHOOT, victim, .amount = situation->self.kind->damage});
    return OUTCOME_FIRED;
}

const ActionSpec ACTION_SHOOT = {
    .name = "shoot",
    .help = "hit the nearest enemy that it can see, from where it stands",
    .activity = ACTIVITY_ATTACKING,
    .needs_target = true,
    .may_decline = true,
    .reads = READS_BOARD,
    .powers = POWER_SHOOTS,
    .horizon = HORIZON_SENSES,
    .weigh = shoot,
};
