/* A kind of actor, with its parsed rule lines. Plain data: assignment copies it. */
#ifndef OWLBEAST_WORLD_KIND_H
#define OWLBEAST_WORLD_KIND_H

#include "base/buffer.h"
#include "base/report.h"
#include "grid/pos.h"

enum {
    KIND_MAX_RULES = 64,
    KIND_MAX_NODES = 256, /* tests and joining words, over all its rules */
    KIND_MAX_PARAMS = 32,
    KIND_MAX_LABELS = 32,
    KIND_MAX_POINTS = 128,
    KIND_MAX_SPEED = 8,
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

typedef enum { LABEL_MODE, LABEL_GLYPH, LABEL_TEAM } LabelType;

/* A mode or a target that rule lines name. They refer to one by its index plus 1; 0 is none. */
typedef struct {
    LabelType type;
    char text[WORD_SIZE];
    bool is_entered; /* some line becomes this mode */
    KindSet kinds;   /* of a target; set by rulebook_settle */
} Label;

/* What must be kept track of for a condition or an action to work. */
typedef enum {
    NEEDS_LAST_SEEN = 1 << 0,
    NEEDS_LAST_HP = 1 << 1,
    NEEDS_SCENT = 1 << 2,   /* of its enemies */
    NEEDS_HEADING = 1 << 3, /* likewise */
    NEEDS_PACK = 1 << 4,    /* its allies must leave it room */
    NEEDS_PARTNER = 1 << 5, /* they must know whether it is playing `chase perfect` */
} Need;

/* What a condition or an action reads. The solver treats two games as one when they differ only in
 * what no rule reads, so a declaration that leaves something out makes it unsound. Declaring
 * nothing means READS_ANYTHING, which is always safe. */
typedef enum {
    /* Terrain, items, fresh scent, who is where and which way they last stepped, and the actor's
     * own HP and memory. Any declaration includes this. */
    READS_BOARD = 1 << 0,
    READS_DICE = 1 << 1,
    READS_TURN = 1 << 2,
    READS_OTHERS = 1 << 3,   /* the HP or the memory of another actor */
    READS_MODE_AGE = 1 << 4, /* for a condition alone: how long its mode has lasted */
    READS_THE_REST = 1 << 5,
    READS_ANYTHING = (1 << 6) - 1,
} Reads;

typedef enum {
    COLOUR_BY_ACTIVITY,
    COLOUR_RED,
    COLOUR_ORANGE,
    COLOUR_YELLOW,
    COLOUR_GREEN,
    COLOUR_CYAN,
    COLOUR_BLUE,
    COLOUR_PURPLE,
    COLOUR_PINK,
    COLOUR_BROWN,
    COLOUR_GREY,
    COLOUR_WHITE,
    COLOUR_COUNT,
} Colour;

extern const char *const COLOUR_NAMES[COLOUR_COUNT];

/* In order of how loosely each binds. */
typedef enum { NODE_OR, NODE_AND, NODE_NOT, NODE_TEST } NodeType;

typedef struct {
    NodeType type;
    int32_t left, right; /* indices of earlier nodes; NODE_NOT has only `left` */
    const struct ConditionSpec *condition;
    Comparison comparison;
    Operand operand;
    int32_t label;
    uint32_t draw; /* which of this kind's `chance` tests it is */
} Node;

typedef struct {
    int32_t condition; /* its top node, or NO_INDEX for `otherwise` */
    const struct ActionSpec *action;
    Operand amount;
    int32_t label;
    int32_t first_point, point_count;
    bool points_are_steps;
    uint32_t line;
} Rule;

typedef struct {
    char glyph;
    char name[NAME_SIZE], team[NAME_SIZE];
    int32_t hp, max_hp, damage, sight, hearing;
    bool needs_senses; /* it knows only of those whom it sees or hears */
    Number speed, regen;
    Colour colour;
    char first_mode[WORD_SIZE];
    unsigned needs, reads; /* those of all its rule lines together */
    Param params[KIND_MAX_PARAMS];
    Node nodes[KIND_MAX_NODES];
    Rule rules[KIND_MAX_RULES];
    Label labels[KIND_MAX_LABELS];
    Pos points[KIND_MAX_POINTS];
    int32_t param_count, node_count, rule_count, label_count, point_count;
    char rules_file[FILE_NAME_SIZE]; /* where the rule lines were written */
} Kind;

/* KIND_NONE unless the glyph is '@' or an ASCII letter. */
KindId kind_of_glyph(uint32_t glyph);
char kind_glyph(KindId id);
/* NO_INDEX if there is none of that name. */
int32_t kind_find_param(const Kind *kind, const char *name);
void kind_forget_rules(Kind *kind);
/* An actor remembers its mode as a code made from the name, so it survives a change of rules. */
uint32_t kind_mode_code(const char *name);
/* The first mode, for 0 or a code that these rules lack. */
const char *kind_mode_name(const Kind *kind, uint32_t code);
bool kind_has_modes(const Kind *kind);
Number number_whole(int32_t value);
void number_write(Number number, Buffer *out);

static inline Number kind_value(const Kind *kind, Operand operand) {
    return operand.param == NO_INDEX ? operand.literal : kind->params[operand.param].value;
}

static inline const Label *kind_label(const Kind *kind, int32_t label) {
    return &kind->labels[label - 1];
}

static inline KindSet kind_bit(KindId id) {
    return (KindSet)1 << id;
}

/* The lowest in a set that is not empty. */
static inline KindId kind_first(KindSet kinds) {
    return (KindId)__builtin_ctzll(kinds);
}

#endif
