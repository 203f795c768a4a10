/* The parts that a kind's rule lines are compiled into. Everything here is plain data, and refers
 * to other parts by index. The tables that give it meaning are in rules/. */
#ifndef OWLBEAST_WORLD_SCRIPT_H
#define OWLBEAST_WORLD_SCRIPT_H

#include "base/buffer.h"
#include "grid/pos.h"

enum { WORD_SIZE = 40, NUMBER_MAX = 1000000000, NO_INDEX = -1 };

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

typedef enum {
    LABEL_MODE,
    LABEL_GLYPH,
    LABEL_TEAM,
    LABEL_ALLIES,
    LABEL_ENEMIES,
    LABEL_GLYPH_KEY,  /* in an ability, the word `glyph` */
    LABEL_OTHER_MODE, /* a mode that it looks for in other actors */
    LABEL_OTHER_VAR,  /* a var that is found by name, since each kind keeps it in its own slot */
    LABEL_ABILITY,
} LabelType;

/* A name that rule lines use. They refer to one by its index plus 1, and 0 is none. */
typedef struct {
    LabelType type;
    char text[WORD_SIZE];
    bool is_entered; /* some line becomes this mode */
    KindSet kinds;   /* the kinds that it names, or that have such a mode or var */
} Label;

typedef enum {
    TYPE_NUMBER,
    TYPE_POINT,
    TYPE_CONDITION,
    TYPE_ACTOR,
    TYPE_RATIO, /* a lone fraction or percentage */
    TYPE_TERRAIN,
    TYPE_MODE,
} ValueType;

typedef enum {
    NODE_OR,
    NODE_AND,
    NODE_NOT,
    NODE_TEST,      /* a condition from the table, with a plain number if it takes one: hp > gate */
    NODE_COMPARE,   /* any other comparison, of two expressions */
    NODE_IF,        /* its parts are the condition and the two branches */
    NODE_NUMBER,    /* a literal or a param */
    NODE_MEASURE,   /* what a condition from the table measures, as a value: hp */
    NODE_FUNCTION,  /* a row of the table of functions, which has the operators too */
    NODE_MODE_NAME, /* in `label` */
    NODE_LET,       /* `index` says which */
    NODE_OWN_VAR,   /* likewise */
    NODE_VAR,       /* the var named by `label`, of the actor in its first part or else its own */
    NODE_TALLY,     /* count or sum: its parts are the value, the range and the filter, if given */
    NODE_WITH, /* a newborn's var, or with no label its HP; its parts are the value and the next */
} NodeType;

enum { NODE_MAX_PARTS = 3, NODE_MAX_MEMO = 63 };

/* One node of an expression's tree. */
typedef struct {
    NodeType type;
    ValueType value_type;
    int32_t parts[NODE_MAX_PARTS]; /* earlier nodes, in the order written, or NO_INDEX */
    int32_t label, index;
    const struct ConditionSpec *condition;
    const struct FunctionSpec *function;
    Comparison comparison;
    Operand operand;
    uint32_t draw; /* which of the script's `chance` tests, or of its `roll`s, this is */
    /* From 1, where its value is kept while the cells of a `step least` or a `step most` are
     * scored, if it is the same for them all. Otherwise 0. */
    uint8_t memo;
    bool is_bracketed; /* it was written in brackets, and is to be written back so */
} Node;

static inline bool node_is_var(const Node *node) {
    return node->type == NODE_OWN_VAR || node->type == NODE_VAR;
}

/* What sets off a trigger. */
typedef enum {
    EVENT_HIT,
    EVENT_HURT,
    EVENT_DEATH,
    EVENT_BUMP,
    EVENT_BECOME,
    EVENT_TAKE,
    EVENT_DRINK,
    EVENT_COUNT,
} RuleEvent;

extern const char *const EVENT_NAMES[EVENT_COUNT];
/* What each means, for the help page. */
extern const char *const EVENT_HELP[EVENT_COUNT];

enum { RULE_MAX_ARGUMENTS = 2 };

/* A rule line or a trigger, with the last action on it. Any effects before that one are Rules too,
 * in the kind's `leading`, and use only the members from `action` on. */
typedef struct {
    int32_t condition; /* its top node, or NO_INDEX for none */
    uint32_t line;
    RuleEvent event;     /* of a trigger */
    int32_t event_label; /* the mode, for `on become` */
    int32_t first_leading, leading_count;

    const struct ActionSpec *action;
    int32_t arguments[RULE_MAX_ARGUMENTS]; /* top nodes, or NO_INDEX */
    int32_t label;
    int32_t first_point, point_count; /* waypoints, steps, or the order of `ties` */
    bool points_are_steps;
    bool may_stay, ties_are_random;
    uint32_t draw; /* which of the script's choices of a cell by the dice this is */
} Rule;

/* A `var` or a `let`. */
typedef struct {
    char name[WORD_SIZE];
    ValueType type;
    int32_t node;
} Declaration;

Number number_whole(int32_t value);
void number_write(Number number, Buffer *out);

#endif
