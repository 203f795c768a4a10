/* `rest` and `wait`: the actions that take no step. */
#include "base/int.h"
#include "rules/action.h"

static RuleOutcome rest(const Situation *situation, Decision *decision) {
    const ActorView *self = &situation->self;
    const int32_t gain = int_clamp(decision->amount, 0, self->kind->max_hp - self->hp);
    decision_intend(decision, (Intent){INTENT_REST, .amount = gain});
    return OUTCOME_FIRED;
}

const ActionSpec ACTION_REST = {
    .name = "rest",
    .help = "stay put and gain N HP, up to max-hp",
    .activity = ACTIVITY_RESTING,
    .takes_amount = true,
    .reads = READS_BOARD,
    .horizon = HORIZON_TARGET,
    .weigh = rest,
};

const ActionSpec ACTION_WAIT = {
    .name = "wait",
    .help = "do nothing",
    .activity = ACTIVITY_WAITING,
    .reads = READS_BOARD,
    .horizon = HORIZON_TARGET,
};
