/* The functions of the rule language: every word, call, field and operator that gives a value. The
 * parser, the writer, the evaluator and the help all work from these rows, which are in
 * rules/functions/. */
#ifndef OWLBEAST_RULES_FUNCTION_H
#define OWLBEAST_RULES_FUNCTION_H

#include "rules/situation.h"

/* How a function is written. */
typedef enum {
    SYNTAX_WORD,    /* here */
    SYNTAX_CALL,    /* abs(V) */
    SYNTAX_GROUP,   /* nearest(G) */
    SYNTAX_FIELD,   /* WHO.hp */
    SYNTAX_SUM,     /* A + B */
    SYNTAX_PRODUCT, /* A * B */
    SYNTAX_SIGN,    /* -A */
    SYNTAX_POINT,   /* (X, Y) */
    SYNTAX_IS,      /* WHO is G */
    SYNTAX_ODDS,    /* chance A/B */
} Syntax;

/* Words that have a meaning only in some places. */
typedef enum {
    SCOPE_NEXT = 1 << 0,
    SCOPE_OTHER = 1 << 1,
    SCOPE_AIM = 1 << 2,
    SCOPE_TALLY = 1 << 3, /* `count` and `sum`, which do not nest */
} Scope;

enum { FUNCTION_MAX_ARGUMENTS = 2 };

/* One use of a function. Its arguments all have values, unless its row says `takes_nobody`.
 * One that it does not take must not be read. */
typedef struct {
    const Situation *situation;
    const Node *node;
    Value a, b;
} Call;

/* Rows may share a name, and then stand together. The parser takes the first whose types fit, and
 * an actor fits a point. */
typedef struct FunctionSpec {
    const char *name;
    Syntax syntax;
    ValueType gives;
    int32_t argument_count;
    ValueType takes[FUNCTION_MAX_ARGUMENTS];
    Value (*apply)(const Call *call);
    unsigned reads;      /* a set of Reads */
    unsigned needs;      /* a set of Need */
    unsigned scope;      /* the Scope that it must be in, if any */
    bool looks_anywhere; /* it may read any actor, and not only its target, the player or an
                            argument */
    /* If its arguments are the player or constants, its value is the same for every monster, and no
     * monster's step changes it. Leaving this out is always safe: see memo.h. */
    bool is_common;
    bool takes_nobody;
    bool is_hp;   /* so it may be compared with a share of max-hp */
    Pos constant; /* for rows that share one `apply` */
    /* For the help page. Only the first row of a name has these. */
    const char *usage, *help;
} FunctionSpec;

/* In a row, gives the types of the arguments, and so their number. */
#define TAKES(...)                                                                                 \
    .argument_count = (int32_t)(sizeof((ValueType[]){__VA_ARGS__}) / sizeof(ValueType)),           \
    .takes = {__VA_ARGS__}

/* Each ends with a NULL name. */
extern const FunctionSpec ARITHMETIC_FUNCTIONS[], ACTOR_FUNCTIONS[], CELL_FUNCTIONS[];

/* Goes through every row of all three. Give NULL for the first. Returns NULL after the last. */
const FunctionSpec *function_next(const FunctionSpec *row);

#endif
