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
    ACTIVITY_HOLDING,
    ACTIVITY_PATROLLING,
    ACTIVITY_GUARDING,
    ACTIVITY_FOLLOWING,
    ACTIVITY_SEEKING,
    ACTIVITY_SLOW,
    ACTIVITY_MOVING,
    ACTIVITY_ACTING,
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
    COSTS_AGE,
    COSTS_RISK,
    COSTS_ROUNDS, /* see perfect.h */
    COSTS_LEAST,  /* see score.h */
    COSTS_MOST,
} CostUnit;

enum { RISK_OF_A_STEP = 10 };

/* What follows the name, other than an amount or a target. */
typedef enum {
    ARGUMENT_NONE,
    ARGUMENT_MODE,
    ARGUMENT_ROUTE,      /* cells, or else steps */
    ARGUMENT_CELL,       /* may be left out */
    ARGUMENT_PATTERN,    /* as the action's `pattern` gives it */
    ARGUMENT_SCORE,      /* V, and then `where`, `or stay` and `ties` */
    ARGUMENT_ASSIGNMENT, /* NAME = V */
    ARGUMENT_SPAWN,      /* G at P or G beside, and then `with` */
    ARGUMENT_ABILITY,    /* its name, and `toward P` if it has an aim */
} Argument;

typedef struct ActionSpec {
    const char *name; /* one or two words */
    const char *help;
    Activity activity;
    CostUnit unit;
    TieBreak tie_break;
    bool takes_amount;
    Argument argument;
    /* The words that follow the name, in which P is a point, N a number, WHO an actor and G a
     * glyph. The parser and the writer follow it for ARGUMENT_PATTERN, and the help shows it for
     * any. */
    const char *pattern;
    bool is_effect;    /* it takes no time, and gives OUTCOME_APPLIED or why it changed nothing */
    bool needs_target; /* it does not apply without a target, and a line may name one */
    bool may_name_target; /* a line may name a target, although it needs none */
    bool aims_at_ally;
    bool may_decline; /* it may not apply even when it has a target */
    bool repeats;     /* it goes round in circles on purpose, so that is not being stuck */
    unsigned needs;   /* a set of Need */
    unsigned reads;   /* a set of Reads */
    unsigned does;    /* a set of Does */
    unsigned powers;  /* a set of Power */
    Horizon horizon;
    /* For the why panel; each may be NULL. */
    const char *goal;    /* goes before "at X,Y" */
    const char *note;    /* what the costs count, if not what is usual for their unit */
    const char *staying; /* why it is content to stay */
    /* Changes only the Decision. An action that steps gives each cell a cost, and the chooser then
     * takes the cheapest legal one. Anything else that it does, it adds with decision_intend.
     * Returns OUTCOME_FIRED, or why the action does not apply. NULL if there is nothing to do. */
    RuleOutcome (*weigh)(const Situation *situation, Decision *decision);
} ActionSpec;

extern const ActionSpec ACTION_CHASE_LITERAL, ACTION_EVADE_LITERAL;
extern const ActionSpec ACTION_CHASE_DIRECT, ACTION_EVADE_DIRECT;
extern const ActionSpec ACTION_CHASE_PATH, ACTION_WANDER, ACTION_ATTACK, ACTION_REST, ACTION_WAIT;
extern const ActionSpec ACTION_CHASE_LINE, ACTION_CHASE_SCENT, ACTION_CHASE_LAST_SEEN,
    ACTION_CHASE_AHEAD;
extern const ActionSpec ACTION_CHASE_SURROUND, ACTION_EVADE_SAFETY, ACTION_EVADE_HIDE, ACTION_KEEP,
    ACTION_SHOOT;
extern const ActionSpec ACTION_PATROL, ACTION_GUARD, ACTION_FOLLOW, ACTION_BECOME;
extern const ActionSpec ACTION_SEEK_EXIT, ACTION_SEEK_GEM, ACTION_SEEK_POTION;
extern const ActionSpec ACTION_CHASE_PERFECT, ACTION_EVADE_PERFECT;
extern const ActionSpec ACTION_STEP, ACTION_STEP_LEAST, ACTION_STEP_MOST, ACTION_WALK_TO;
extern const ActionSpec ACTION_JUMP_TO, ACTION_JUMP_ANYWHERE, ACTION_SWAP_WITH, ACTION_USE;
extern const ActionSpec ACTION_SET, ACTION_HARM, ACTION_PUSH;
extern const ActionSpec ACTION_SPAWN, ACTION_VANISH, ACTION_MORPH_INTO, ACTION_MORPH;

/* Ranks the wanted step first, then its parts along each axis alone, the larger gap first. */
RuleOutcome action_rank_steps(Decision *decision, Pos gap, Pos step);

/* Whether the clause's label is a group to aim at, in place of the usual target. */
static inline bool action_names_target(const Rule *clause) {
    return clause->label && (clause->action->needs_target || clause->action->may_name_target);
}

/* Ends with NULL. */
extern const ActionSpec *const ACTIONS[];

/* An actor is frozen when it waits with its HP on the low side of a test. */
Activity decision_activity(const Decision *decision);

#endif
