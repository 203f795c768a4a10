/* The table of actions. A new action is a file beside this one and a row here. */
#include "rules/action.h"

const ActionSpec *const ACTIONS[] = {
    &ACTION_CHASE_LITERAL, &ACTION_CHASE_DIRECT,
    &ACTION_CHASE_PATH,    &ACTION_EVADE_LITERAL,
    &ACTION_EVADE_DIRECT,  &ACTION_WANDER,
    &ACTION_ATTACK,        &ACTION_REST,
    &ACTION_WAIT,          NULL,
};

const char *const ACTIVITY_NAMES[ACTIVITY_COUNT] = {
    "waiting", "frozen", "resting", "wandering", "chasing", "evading", "attacking",
};
