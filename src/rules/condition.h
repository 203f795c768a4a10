/* The table of conditions, and how one is tested. */
#ifndef OWLBEAST_RULES_CONDITION_H
#define OWLBEAST_RULES_CONDITION_H

#include "rules/decision.h"

typedef enum {
    FORM_FLAG,    /* adjacent */
    FORM_COMPARE, /* hp > 200 */
    FORM_ODDS,    /* chance 2/3 */
} ConditionForm;

typedef struct ConditionSpec {
    const char *name;
    const char *help;
    ConditionForm form;
    bool share_of_max_hp; /* it may be compared with a percentage or fraction of max-hp */
    /* 0 or 1 for a flag, and at least 1 for a comparison. NULL for FORM_ODDS. */
    int64_t (*measure)(const Situation *situation);
} ConditionSpec;

extern const ConditionSpec CONDITION_HP, CONDITION_DISTANCE, CONDITION_ADJACENT, CONDITION_CHANCE;
/* Ends with NULL. */
extern const ConditionSpec *const CONDITIONS[];
extern const char *const COMPARISON_SIGNS[COMPARE_COUNT];

/* Measures or rolls for a test. Dice run from 1 to B, and the highest A of them pass. */
int64_t condition_value(const Situation *situation, const Kind *kind, const Node *test);
bool condition_holds(const Kind *kind, const Node *test, int64_t value);
/* What a comparison compares with, rounded down: 125 for `hp < 25%` of 500. */
int64_t condition_threshold(const Kind *kind, const Node *test);

#endif
