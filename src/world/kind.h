/* A kind of actor, with its parsed rule lines. Plain data: assignment copies it. */
#ifndef OWLBEAST_WORLD_KIND_H
#define OWLBEAST_WORLD_KIND_H

#include "base/buffer.h"
#include "base/report.h"

enum {
    KIND_MAX_RULES = 64,
    KIND_MAX_NODES = 256, /* tests and joining words, over all its rules */
    KIND_MAX_PARAMS = 32,
    NAME_SIZE = 128,
    WORD_SIZE = 40,
    NUMBER_MAX = 1000000000,
    NO_INDEX = -1,
};

/* The player, then a to z, then A to Z. */
typedef uint32_t KindId;
enum { KIND_PLAYER = 0, KIND_COUNT = 53, KIND_NONE = KIND_COUNT };
/* One bit for each KindId. */
typedef uint64_t KindSet;

typedef enum { NUMBER_WHOLE, NUMBER_FRACTION, NUMBER_PERCENT } NumberForm;

/* top / bottom, kept as it was written. `bottom` is 1 when whole and 100 for a percentage. */
typedef struct {
    NumberForm form;
    int32_t top, bottom;
} Number;

typedef struct {
    char name[WORD_SIZE];
    Number value;
} Param;

/* A number in a rule line: a param's, or else `literal`. */
typedef struct {
    int32_t param;
    Number literal;
} Operand;

typedef enum {
    COMPARE_LESS,
    COMPARE_AT_MOST,
    COMPARE_GREATER,
    COMPARE_AT_LEAST,
    COMPARE_EQUAL,
    COMPARE_UNEQUAL,
    COMPARE_COUNT,
} Comparison;

/* In order of how loosely each binds. */
typedef enum { NODE_OR, NODE_AND, NODE_NOT, NODE_TEST } NodeType;

typedef struct {
    NodeType type;
    int32_t left, right; /* indices of earlier nodes; NODE_NOT has only `left` */
    const struct ConditionSpec *condition;
    Comparison comparison;
    Operand operand;
    uint32_t draw; /* which of this kind's `chance` tests it is */
} Node;

typedef struct {
    int32_t condition; /* its top node, or NO_INDEX for `otherwise` */
    const struct ActionSpec *action;
    Operand amount;
    uint32_t line;
} Rule;

typedef struct {
    char glyph;
    char name[NAME_SIZE], team[NAME_SIZE];
    int32_t hp, max_hp, damage, sight;
    Param params[KIND_MAX_PARAMS];
    Node nodes[KIND_MAX_NODES];
    Rule rules[KIND_MAX_RULES];
    int32_t param_count, node_count, rule_count;
    char rules_file[FILE_NAME_SIZE]; /* where the rule lines were written */
} Kind;

/* KIND_NONE unless the glyph is '@' or an ASCII letter. */
KindId kind_of_glyph(uint32_t glyph);
char kind_glyph(KindId id);
/* NO_INDEX if there is none of that name. */
int32_t kind_find_param(const Kind *kind, const char *name);
Number number_whole(int32_t value);
void number_write(Number number, Buffer *out);

static inline Number kind_value(const Kind *kind, Operand operand) {
    return operand.param == NO_INDEX ? operand.literal : kind->params[operand.param].value;
}

static inline KindSet kind_bit(KindId id) {
    return (KindSet)1 << id;
}

#endif
