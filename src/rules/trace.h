/* A Trace is the record of how an actor's rule lines were read. Explanations are made from it. It
 * is optional: a game that nobody asks about is played by the same code with the Trace off. */
#ifndef OWLBEAST_RULES_TRACE_H
#define OWLBEAST_RULES_TRACE_H

#include "world/kind.h"

/* One test in a rule line, as it came out. */
typedef struct {
    const Node *node;
    int32_t rule;  /* the index of its line */
    int64_t value; /* what was measured, or rolled */
    int32_t whole; /* the max-hp that a share such as 25% was taken of */
    bool holds;
} Check;

/* What came of reading one line. */
typedef enum {
    OUTCOME_FIRED,
    OUTCOME_FALSE,
    OUTCOME_NO_TARGET,
    OUTCOME_NOT_ADJACENT,
    OUTCOME_NO_PATH,
    OUTCOME_NONE_KNOWN,
    OUTCOME_NONE_NAMED,
    OUTCOME_NO_ALLY,
    OUTCOME_NOT_IN_SIGHT,
    OUTCOME_NO_SCENT,
    OUTCOME_NO_MEMORY,
    OUTCOME_NO_COVER,
    OUTCOME_NONE_TO_SEEK,
    OUTCOME_TOO_LARGE,
    OUTCOME_SAME_MODE,
    OUTCOME_NEW_MODE,
} RuleOutcome;

/* Only the counts need setting to begin one. The arrays are large, and are not cleared. */
typedef struct {
    bool is_on;
    int32_t tried; /* how many rule lines were read, from the first */
    int32_t check_count;
    RuleOutcome outcomes[KIND_MAX_RULES];
    Check checks[KIND_MAX_NODES];
} Trace;

#endif
