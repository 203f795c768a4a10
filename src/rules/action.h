/* The table of actions. The parser, the help, the why panel and the tests all read it. */
#ifndef OWLBEAST_RULES_ACTION_H
#define OWLBEAST_RULES_ACTION_H

#include "rules/decision.h"

typedef enum {
    ACTIVITY_WAITING,
    ACTIVITY_FROZEN,
    ACTIVITY_RESTING,
    ACTIVITY_WANDERING,
    ACTIVITY_CHASING,
    ACTIVITY_EVADING,
    ACTIVITY_ATTACKING,
    ACTIVITY_COUNT,
} Activity;

extern const char *const ACTIVITY_NAMES[ACTIVITY_COUNT];

/* What a cell's cost counts, so that it can be put into words. */
typedef enum {
    COSTS_NOTHING, /* the action takes no step */
    COSTS_EQUAL,
    COSTS_RANK,
    COSTS_ROUTE,
    COSTS_ID,
} CostUnit;

typedef struct ActionSpec {
    const char *name; /* one or two words */
    const char *help;
    Activity activity;
    CostUnit unit;
    TieBreak tie_break;
    bool takes_amount;
    bool needs_target;
    bool may_decline; /* even when it has a target */
    /* Gives a cost to each cell it would step to, whether open or not; the chooser does the rest.
     * Returns OUTCOME_FIRED, or why the action does not apply. NULL if there is nothing to do. */
    RuleOutcome (*weigh)(const Situation *situation, Decision *decision);
} ActionSpec;

extern const ActionSpec ACTION_CHASE_LITERAL, ACTION_EVADE_LITERAL;
extern const ActionSpec ACTION_CHASE_DIRECT, ACTION_EVADE_DIRECT;
extern const ActionSpec ACTION_CHASE_PATH, ACTION_WANDER, ACTION_ATTACK, ACTION_REST, ACTION_WAIT;

/* Ends with NULL. */
extern const ActionSpec *const ACTIONS[];

#endif
