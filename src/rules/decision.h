/* What an actor chose to do, and every reason for it. The explanation is read from this alone. */
#ifndef OWLBEAST_RULES_DECISION_H
#define OWLBEAST_RULES_DECISION_H

#include "base/dice.h"
#include "grid/path/field.h"
#include "world/world.h"

#define COST_UNWANTED UINT64_MAX
/* What `distance` and `target-hp` measure when there is no enemy: more than any number. */
#define MEASURE_NONE (INT64_C(1) << 31)

/* An actor as the decider saw it. `kind` is NULL, and `id` NO_ACTOR, for nobody. */
typedef struct {
    const Kind *kind;
    Pos pos;
    ActorId id;
    int32_t hp;
} ActorView;

/* One test in a rule line, as it came out. */
typedef struct {
    const Node *node;
    int32_t rule;
    int64_t value; /* what was measured, or rolled */
    int32_t whole; /* what a share is a share of */
    bool holds;
} Check;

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

typedef enum {
    CELL_OPEN,
    CELL_WALL,
    CELL_WATER,
    CELL_CORNER,
    CELL_DIAGONAL,
    CELL_ALLY,
    CELL_UNWANTED,
    CELL_FARTHER,
    CELL_VERDICT_COUNT,
} CellVerdict;

/* What lies round an actor. Each set has a bit for each Direction, but never DIR_STAY's. */
typedef struct {
    bool four_way;
    uint8_t terrain[DIR_COUNT];
    unsigned steps;           /* that the terrain allows */
    unsigned allies, enemies; /* those of the steps that are onto one */
} Neighbours;

typedef enum { TIE_NONE, TIE_STRAIGHT, TIE_ORDER, TIE_DICE } TieBreak;

/* Where an action's costs came from. */
typedef enum { FIELD_NONE, FIELD_ROUTE, FIELD_SEARCH, FIELD_SCENT, FIELD_ROUNDS } FieldType;

/* The pursuit game that a perfect action played. */
typedef struct {
    int32_t chasers;   /* in the table that it read */
    PursuitTurn turn;  /* who moves after it */
    ActorView partner; /* a second chaser, if any; with a table for one, they count singly */
} Outlook;

typedef struct {
    uint32_t turn;        /* the turn being played */
    uint32_t move, moves; /* which of its moves in that turn this is, from 0; it may have none */
    ActorView self, target;
    KindSet target_kinds;
    bool commanded; /* the player was told what to do, and no rule line was read */

    int32_t tried; /* how many rule lines were read, from the first */
    RuleOutcome outcomes[KIND_MAX_RULES];
    int32_t check_count;
    Check checks[KIND_MAX_NODES];

    const Rule *rule;                /* the line that fired, or NULL */
    const struct ActionSpec *action; /* never NULL: `wait` if no line fired */
    int32_t amount;                  /* the action's number */
    int32_t healing;                 /* HP gained by resting, after the cap */
    int32_t regained;                /* and by `regen` */
    uint32_t memory[MEMORY_COUNT];   /* as this leaves it */
    bool leaves_scent;

    Neighbours neighbours;     /* these three are filled in only if the action steps */
    uint64_t costs[DIR_COUNT]; /* lower is better */
    uint64_t ceiling;          /* cells that cost more than this are refused */
    bool content;              /* it means to stay where it is */
    FieldType field;
    Outlook outlook; /* filled in only with FIELD_ROUNDS */
    Pos goal;        /* the cell that it is making for, to which ties lean */
    int32_t tied;    /* how many open cells shared the lowest cost */
    TieBreak tie_break;
    Direction chosen;   /* the only copy of the move */
    ActorView occupant; /* of the chosen cell, if it is another */
} Decision;

/* What conditions and actions may look at. Only the cache is not const. */
typedef struct {
    const World *world;
    Fields *fields;
    Dice dice;
    ActorView self, target;
    KindSet target_kinds; /* the kinds that the target is the nearest known of */
    const uint32_t *memory;
    const Rule *rule; /* the line being read */
} Situation;

/* Whether a cell could be chosen, or why not. */
CellVerdict decision_verdict(const Decision *decision, Direction direction);
/* Whom the Decision strikes, or NULL. */
const ActorView *decision_victim(const Decision *decision);

static inline ActorView actor_view_of(const World *world, ActorId id) {
    if (id == NO_ACTOR)
        return (ActorView){.id = NO_ACTOR};
    return (ActorView){world_kind_of(world, id), world->actors[id].pos, id, world->actors[id].hp};
}

/* Aimed at its enemies. */
void situation_init(Situation *situation, const World *world, Fields *fields, ActorId id);
Situation situation_aimed_at(const Situation *situation, KindSet target_kinds);

#endif
