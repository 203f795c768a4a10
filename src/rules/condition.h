/* The table of conditions, and how one is tested. */
#ifndef OWLBEAST_RULES_CONDITION_H
#define OWLBEAST_RULES_CONDITION_H

#include "rules/decision.h"

typedef enum {
    FORM_FLAG,    /* adjacent */
    FORM_COMPARE, /* hp > 200 */
    FORM_ODDS,    /* chance 2/3 */
    FORM_MODE,    /* mode = fleeing */
} ConditionForm;

/* Whose HP a condition measures. HP may be compared with a share of its owner's max-hp. */
typedef enum { HP_OF_NOBODY, HP_OF_SELF, HP_OF_TARGET } HpOwner;

typedef struct ConditionSpec {
    const char *name;
    const char *help;
    ConditionForm form;
    HpOwner hp_of;
    bool may_name_target; /* sees(s) */
    unsigned needs;       /* a set of Need */
    unsigned reads;       /* a set of Reads */
    Horizon horizon;
    /* 0 or 1 for a flag. NULL for FORM_ODDS. */
    int64_t (*measure)(const Situation *situation);
    /* For a count that is costly to finish: the same, but it stops once it has reached `most`,
     * which is at least 1. May be NULL. */
    int64_t (*count_up_to)(const Situation *situation, int64_t most);
} ConditionSpec;

extern const ConditionSpec CONDITION_HP, CONDITION_DISTANCE, CONDITION_ADJACENT, CONDITION_CHANCE;
extern const ConditionSpec CONDITION_TARGET_HP, CONDITION_SEES, CONDITION_HEARS, CONDITION_SMELLS;
extern const ConditionSpec CONDITION_HIDDEN, CONDITION_ALLIES, CONDITION_ENEMIES,
    CONDITION_CORNERED;
extern const ConditionSpec CONDITION_REMEMBERS, CONDITION_HURT, CONDITION_HOME_DISTANCE;
extern const ConditionSpec CONDITION_MODE, CONDITION_MODE_TURNS;
/* Ends with NULL. */
extern const ConditionSpec *const CONDITIONS[];
extern const char *const COMPARISON_SIGNS[COMPARE_COUNT];

/* Measures or rolls for a test. Dice run from 1 to B, and the highest A of them pass. With the
 * Trace off, a count goes only as far as is needed to settle the test. */
Check condition_check(const Situation *situation, const Node *test);
/* What a NODE_MEASURE measures. With nobody to measure, it is absent. */
Value condition_measure(const Situation *situation, const Node *node);
/* Whether `excess`, the left side less the right, satisfies a comparison. */
bool condition_compares(Comparison comparison, int64_t excess);
/* Whether a test would hold for a given value. A share is of the kind's own max-hp. */
bool condition_holds(const Kind *kind, const Node *test, int64_t value);
/* What a comparison compares with, rounded down: 125 for `hp < 25%` of 500. */
int64_t condition_threshold(const Kind *kind, const Node *test);

/* Whether any line of a script tests or measures this condition. */
bool condition_is_used(const ConditionSpec *condition, const Kind *script);
/* Whether a comparison that came out so found its left side to be the lower. */
bool condition_finds_low(Comparison comparison, bool is_true);

static inline bool condition_takes_number(const ConditionSpec *condition) {
    return condition->form == FORM_COMPARE || condition->form == FORM_ODDS;
}

#endif
