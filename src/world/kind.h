/* A kind of actor: its keys, and its compiled rule lines.
 *
 * An ability is held in a Kind too, because the parser and the evaluator treat the two alike. Where
 * either may be meant, the code calls it a script. */
#ifndef OWLBEAST_WORLD_KIND_H
#define OWLBEAST_WORLD_KIND_H

#include "base/report.h"
#include "grid/terrain.h"
#include "world/script.h"

enum {
    KIND_MAX_RULES = 64,
    KIND_MAX_TRIGGERS = 32,
    KIND_MAX_LEADING = 64, /* effects that share a line with a later one */
    KIND_MAX_TESTS = 256,  /* tests and joining words, over all its lines */
    KIND_MAX_NODES = 2048, /* those, and every other part of an expression */
    KIND_MAX_PARAMS = 32,
    KIND_MAX_VARS = 16,
    KIND_MAX_LETS = 32,
    KIND_MAX_ABILITIES = 8,
    KIND_MAX_SLOTS = KIND_MAX_VARS + KIND_MAX_ABILITIES,
    KIND_MAX_LABELS = 32,
    KIND_MAX_POINTS = 128,
    KIND_MAX_SPEED = 8,
    NAME_SIZE = 128,
    TITLE_SIZE = 256,
};

/* What the game must keep track of for a condition or an action to work. Nothing is tracked that no
 * rule needs, so it adds nothing to a hash or a replay. */
typedef enum {
    NEEDS_LAST_SEEN = 1 << 0,
    NEEDS_LAST_HP = 1 << 1,
    NEEDS_SCENT = 1 << 2,   /* of its enemies */
    NEEDS_HEADING = 1 << 3, /* likewise */
    NEEDS_PACK = 1 << 4,    /* its allies must leave it room */
    NEEDS_PARTNER = 1 << 5, /* they must know whether it is playing `chase perfect` */
    NEEDS_OWN_HEADING = 1 << 6,
    NEEDS_EVERY_HEADING = 1 << 7,
    NEEDS_ALLIES_TRACKED = 1 << 8, /* it reads the scent or the heading of `allies` */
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

/* What an action may do besides stepping, striking an enemy and healing. The solver's estimates of
 * how far off a win is must allow for these. An action that declares no Reads may do both. */
typedef enum {
    DOES_DISPLACE = 1 << 0, /* moves someone otherwise than by its own step */
    DOES_ALTER = 1 << 1,    /* changes who is in the game, or anyone's HP */
} Does;

/* Which other actors a condition or an action reads. A forecast does not play the moves of those
 * whom nobody reads, so a horizon that is too near makes it wrong. The default is always safe. */
typedef enum {
    HORIZON_ANYWHERE,
    HORIZON_SENSES, /* those below, and the enemies within its sight or hearing */
    HORIZON_TARGET, /* its nearest enemy, the player, and whoever is a step away */
} Horizon;

/* What an action can do to the player's HP within one turn, besides striking a step away. A
 * forecast that is cut off takes its bound from these. An action that declares no Reads, or that
 * declares a Does and none of these, is taken to have POWER_UNBOUNDED. */
typedef enum {
    POWER_SHOOTS = 1 << 0,    /* it strikes from as far as its `sight` */
    POWER_JUMPS = 1 << 1,     /* it may make its next move from any cell */
    POWER_MORPHS = 1 << 2,    /* someone may move as another kind */
    POWER_INDIRECT = 1 << 3,  /* it changes only what others decide, as a birth does */
    POWER_UNBOUNDED = 1 << 4, /* it may take any amount of HP from anywhere */
} Power;

/* What some lines read and do, taken together. */
typedef struct {
    unsigned reads, does;
    KindSet makes;     /* the kinds that they spawn, or morph someone into */
    unsigned horizons; /* a bit for each Horizon */
    unsigned powers;
} Traits;

typedef enum {
    COLOUR_BY_KIND,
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

/* It is allocated with room for just its nodes: copy one with kind_copy, and free it with free. */
typedef struct {
    char glyph; /* for an ability, the one that it spawns, or 0 */
    char name[NAME_SIZE], team[NAME_SIZE], about[TITLE_SIZE];
    int32_t hp, max_hp, damage, sight, hearing;
    bool needs_senses; /* it knows only of those whom it sees or hears */
    Number speed, regen;
    Colour colour;
    Travel travel;
    char first_mode[WORD_SIZE];
    char ability_names[TITLE_SIZE]; /* as the `abilities` key gave them */
    int32_t cooldown, charges;      /* of an ability; 0 for none */
    Param params[KIND_MAX_PARAMS];
    int32_t param_count;
    char rules_file[FILE_NAME_SIZE]; /* where the rule lines were written */

    /* The rest is compiled from its lines once every layer of the map has been read. */
    unsigned needs;
    unsigned events;         /* a bit for each RuleEvent that it has a trigger for */
    Traits traits;           /* of all its lines, and of its abilities */
    Traits commanded_traits; /* the same, less the rule lines, which a command overrides */
    int32_t near_line_count; /* how many of its lines come before any has HORIZON_ANYWHERE */
    bool has_aim;            /* an ability that is given a direction */
    bool counts_itself;      /* a question about the whole game, whose `count` leaves nobody out */
    int32_t condition;       /* the top node of `goal = when`, or of a question; or NO_INDEX */
    uint32_t abilities[KIND_MAX_ABILITIES]; /* ScriptIds */
    Declaration vars[KIND_MAX_VARS], lets[KIND_MAX_LETS];
    Rule rules[KIND_MAX_RULES], triggers[KIND_MAX_TRIGGERS], leading[KIND_MAX_LEADING];
    Label labels[KIND_MAX_LABELS];
    Pos points[KIND_MAX_POINTS];
    int32_t ability_count, var_count, let_count, rule_count, trigger_count, leading_count;
    int32_t label_count, point_count, node_count;
    Node nodes[];
} Kind;

/* KIND_NONE unless the glyph is '@' or an ASCII letter. */
KindId kind_of_glyph(uint32_t glyph);
char kind_glyph(KindId id);
/* NULL when memory runs out. */
Kind *kind_copy(const Kind *kind);
/* Each gives an index, or NO_INDEX if there is none of that name. */
int32_t kind_find_param(const Kind *kind, const char *name);
int32_t kind_find_var(const Kind *kind, const char *name);
int32_t kind_find_let(const Kind *kind, const char *name);
/* An actor remembers its mode as a code made from the name, so it survives a change of rules. */
uint32_t kind_mode_code(const char *name);
/* The first mode, for 0 or a code that these rules lack. */
const char *kind_mode_name(const Kind *kind, uint32_t code);
bool kind_has_modes(const Kind *kind);

static inline size_t kind_size(int32_t node_count) {
    return sizeof(Kind) + (size_t)node_count * sizeof(Node);
}

/* An actor has a slot for each of its vars, and then one for each of its abilities. In an ability's
 * slot, x is the turns until it is ready and y is the charges used. */
static inline int32_t kind_ability_slot(const Kind *kind, int32_t ability) {
    return kind->var_count + ability;
}

static inline int32_t kind_slot_count(const Kind *kind) {
    return kind->var_count + kind->ability_count;
}

/* The most moves that it has in any turn: its speed, rounded up. */
static inline int32_t kind_most_moves(const Kind *kind) {
    return kind->speed.top / kind->speed.bottom + (kind->speed.top % kind->speed.bottom != 0);
}

/* One of the effects and actions on a line, from 0 to its leading_count. */
static inline const Rule *kind_clause(const Kind *kind, const Rule *line, int32_t index) {
    return index < line->leading_count ? &kind->leading[line->first_leading + index] : line;
}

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
