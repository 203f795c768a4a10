/* The table of actions. A new action is a file beside this one and a row here. */
#include "rules/action.h"

const ActionSpec *const ACTIONS[] = {
    &ACTION_CHASE_LITERAL, &ACTION_CHASE_DIRECT,
    &ACTION_CHASE_LINE,    &ACTION_CHASE_PATH,
    &ACTION_CHASE_SCENT,   &ACTION_CHASE_LAST_SEEN,
    &ACTION_CHASE_AHEAD,   &ACTION_CHASE_SURROUND,
    &ACTION_CHASE_PERFECT, &ACTION_EVADE_LITERAL,
    &ACTION_EVADE_DIRECT,  &ACTION_EVADE_SAFETY,
    &ACTION_EVADE_HIDE,    &ACTION_EVADE_PERFECT,
    &ACTION_KEEP,          &ACTION_SHOOT,
    &ACTION_ATTACK,        &ACTION_PATROL,
    &ACTION_GUARD,         &ACTION_FOLLOW,
    &ACTION_SEEK_EXIT,     &ACTION_SEEK_GEM,
    &ACTION_SEEK_POTION,   &ACTION_WANDER,
    &ACTION_REST,          &ACTION_WAIT,
    &ACTION_BECOME,        NULL,
};

const char *const ACTIVITY_NAMES[ACTIVITY_COUNT] = {
    "waiting", "frozen",     "resting",  "wandering", "chasing", "evading", "attacking",
    "holding", "patrolling", "guarding", "following", "seeking", "slow",
};
