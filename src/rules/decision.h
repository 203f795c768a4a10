/* A Decision is what an actor chose to do, and the reasons. An explanation is made from it alone.
 */
#ifndef OWLBEAST_RULES_DECISION_H
#define OWLBEAST_RULES_DECISION_H

#include "rules/memo.h"
#include "rules/situation.h"
#include "rules/trace.h"
#include "world/effect.h"

#define COST_UNWANTED UINT64_MAX
/* What `distance` and `target-hp` measure when there is no enemy: more than any number. */
#define MEASURE_NONE (INT64_C(1) << 31)

enum { DECISION_MAX_EFFECTS = 6, CHEAPEST_UNKNOWN = 1 << DIR_COUNT };

typedef enum {
    CELL_OPEN,
    CELL_WALL,
    CELL_WATER,
    CELL_LAND,
    CELL_CORNER,
    CELL_DIAGONAL,
    CELL_ALLY,
    CELL_UNWANTED,
    CELL_FARTHER,
    CELL_VERDICT_COUNT,
} CellVerdict;

/* What lies round an actor. Each set has a bit for each Direction, but never DIR_STAY's. */
typedef struct {
    unsigned steps;           /* that the terrain allows, and those in `shore` */
    unsigned shore;           /* blows at an enemy across the shore, where it could not step */
    unsigned allies, enemies; /* those of the steps that are onto one */
    uint32_t cell;            /* its own, as a grid_index */
    bool is_stranded;         /* its own cell is one that it could not enter */
    /* But for the terrain of its own cell, these two are filled in only if the Trace is on. */
    bool four_way;
    uint8_t terrain[DIR_COUNT];
} Neighbours;

typedef enum { TIE_NONE, TIE_STRAIGHT, TIE_ORDER, TIE_DICE, TIE_LISTED } TieBreak;

/* Where an action's costs came from. */
typedef enum {
    FIELD_NONE,
    FIELD_ROUTE,
    FIELD_SEARCH,
    FIELD_SCENT,
    FIELD_ROUNDS,
    FIELD_SCORE
} FieldType;

/* The pursuit game that a perfect action played. */
typedef struct {
    int32_t chasers;   /* in the table that it read */
    PursuitTurn turn;  /* who moves after it */
    ActorView partner; /* a second chaser, if any; with a table for one, they count singly */
} Outlook;

/* Why a Decision has stopped short of an action. An effect that changes the World must be applied
 * before the reading can go on, so one move may be decided in several stages. */
typedef enum {
    PAUSE_NONE,       /* it is finished */
    PAUSE_IN_LINE,    /* the line's next effect must see what this one did */
    PAUSE_AFTER_LINE, /* the line is done, and its triggers must run */
} Pause;

/* How far the reading has got. */
typedef struct {
    const Kind *script;
    const Rule *line;
    int32_t index;  /* of the actor's own line */
    int32_t clause; /* the next effect on `line` */
    Dice dice;
    Pos aim;
    RuleOutcome outcome; /* of `line` so far */
} Bookmark;

typedef struct {
    const Rulebook *rules;
    uint32_t turn;        /* the turn being played */
    uint32_t move, moves; /* which of its moves in that turn this is, from 0; it may have none */
    ActorView self, target;
    KindSet target_kinds;
    bool commanded; /* the player was told what to do, and no rule line was read */

    const Rule *rule;                /* the line that fired, or NULL */
    const struct ActionSpec *action; /* never NULL: `wait` if no line fired */
    int32_t amount;                  /* the number that follows the action's name */
    int32_t ability;                 /* the place in its list of one that it tried, or NO_INDEX */
    RuleOutcome ability_outcome;     /* what came of an ability that was commanded */
    bool used_ability;               /* that ability took the turn */
    bool ends_turn;                  /* it died, vanished or was morphed, and has no more moves */
    bool found_no_path;              /* some line was passed over for want of a route */

    /* For the Decision of a trigger, `rule` is that trigger, and `other` set it off. */
    bool is_trigger;
    ActorView other;

    Pause pause;
    Bookmark bookmark; /* once it is finished, this is at the line whose action was taken */

    /* How a step was chosen. These are filled in only if the action steps. */
    Neighbours neighbours;
    uint64_t costs[DIR_COUNT]; /* lower is better */
    uint64_t ceiling;          /* cells that cost more than this are refused */
    /* An action that can tell cheaply which open steps share the lowest cost may give them here,
     * and save the chooser from comparing. If it does, and the Trace is off, `costs` need not be
     * filled in. With the Trace on, the chooser always compares. Otherwise CHEAPEST_UNKNOWN. */
    unsigned cheapest;
    bool content; /* it means to stay where it is */
    FieldType field;
    Outlook outlook; /* filled in only with FIELD_ROUNDS */
    Pos goal;        /* the cell that it is making for, to which ties lean */
    int32_t tied;    /* how many open cells shared the lowest cost, if the Trace is on */
    TieBreak tie_break;
    Direction chosen; /* DIR_STAY if it takes no step */

    /* What it means to do, and the Effects that follow from that. */
    unsigned intended; /* a bit for each IntentType that has an Intent */
    Intent intents[INTENT_COUNT];
    size_t effect_count;
    Effect effects[DECISION_MAX_EFFECTS];
    /* Changes that others cannot see. They become Effects too, ahead of those above. */
    uint32_t memory[MEMORY_COUNT];
    PendingSlots slots;
    bool leaves_scent;
    PendingSlots newborn; /* the vars that `spawn ... with` gives */

    Memos memos; /* scratch, for scoring cells */
    Trace trace;
} Decision;

/* Whether a cell could be chosen, or why not. The Decision was made with its Trace on. */
CellVerdict decision_verdict(const Decision *decision, Direction direction);
/* The Situation at the Decision's bookmark, with its changes to its own state and with no Trace. */
void decision_restore_situation(const Decision *decision, const World *world, Fields *fields,
                                Situation *situation);
/* Its first Effect of that type, or NULL. */
const Effect *decision_effect(const Decision *decision, EffectType type);

/* The steps that it could take: those that are legal, and are not onto an ally. */
static inline unsigned decision_open_steps(const Decision *decision) {
    return decision->neighbours.steps & ~decision->neighbours.allies;
}

/* Whether it leaves the actor's memory as it is in `held`. */
static inline bool decision_keeps_memory(const Decision *decision, const uint32_t *held) {
    return memcmp(decision->memory, held, sizeof decision->memory) == 0;
}

/* A Decision holds at most one Intent of each type. */
static inline void decision_intend(Decision *decision, Intent intent) {
    decision->intended |= 1U << intent.type;
    decision->intents[intent.type] = intent;
}

/* Its Intent of that type, or NULL. */
static inline const Intent *decision_intent(const Decision *decision, IntentType type) {
    return decision->intended >> type & 1 ? &decision->intents[type] : NULL;
}

/* Its Intent to strike or to shoot, or NULL. */
static inline const Intent *decision_blow(const Decision *decision) {
    const Intent *strike = decision_intent(decision, INTENT_STRIKE);
    return strike ? strike : decision_intent(decision, INTENT_SHOOT);
}

/* Whom it strikes or shoots, or NULL. */
static inline const ActorView *decision_victim(const Decision *decision) {
    const Intent *blow = decision_blow(decision);
    return blow ? &blow->other : NULL;
}

#endif
