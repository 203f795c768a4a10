/* `become MODE`: an effect, so it takes no time. The lines below it are read in the new mode. */
#include "rules/action.h"

static RuleOutcome become(const Situation *situation, Decision *decision) {
    const Kind *kind = situation->self.kind;
    const uint32_t mode =
        kind_mode_code(kind_label(situation->script, situation->rule->label)->text);
    if (mode == kind_mode_code(kind_mode_name(kind, decision->memory[MEMORY_MODE])))
        return OUTCOME_SAME_MODE;
    decision->memory[MEMORY_MODE] = mode;
    decision->memory[MEMORY_MODE_SINCE] = situation->world->turn;
    return OUTCOME_NEW_MODE;
}

const ActionSpec ACTION_BECOME = {
    .name = "become",
    .help = "change mode, which takes no time: the lines below are still read",
    .activity = ACTIVITY_WAITING,
    .argument = ARGUMENT_MODE,
    .is_effect = true,
    .may_decline = true,
    .reads = READS_BOARD,
    .horizon = HORIZON_TARGET,
    .weigh = become,
};
