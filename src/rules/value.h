/* What an expression comes to, and what can come of reading a line. */
#ifndef OWLBEAST_RULES_VALUE_H
#define OWLBEAST_RULES_VALUE_H

#include "world/world.h"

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
    OUTCOME_APPLIED, /* a line of effects changed something */
    OUTCOME_NO_CHANGE,
    OUTCOME_NOT_FREE,
    OUTCOME_NOT_A_STEP,
    OUTCOME_ILLEGAL_STEP,
    OUTCOME_ALLY_IN_THE_WAY,
    OUTCOME_NO_CELL,
    OUTCOME_CANNOT_SWAP,
    OUTCOME_NOT_READY,
    OUTCOME_NO_CHARGES,
    OUTCOME_NO_AIM,
    OUTCOME_ABILITY_FAILS,
    /* From here on, an expression had no value, and the rest of its line is passed over. */
    OUTCOME_NO_TARGET_TO_READ,
    OUTCOME_NO_PLAYER,
    OUTCOME_NO_NEAREST,
    OUTCOME_NOBODY_THERE,
    OUTCOME_NO_OTHER,
    OUTCOME_NO_SUCH_VAR,
    OUTCOME_NO_ROUTE,
} RuleOutcome;

static inline bool outcome_is_absence(RuleOutcome outcome) {
    return outcome >= OUTCOME_NO_TARGET_TO_READ;
}

/* Its type is its node's, and is known when the map is loaded.
 *
 *   A number, condition, terrain or mode is `x`. If the number is someone's HP, `y` is its max-hp.
 *   A point is `x` and `y`.
 *   A ratio is `x` over `y`.
 *   An actor is `actor`, with its cell in `x` and `y`, so that it can stand for a point. */
typedef struct {
    int32_t x, y;
    ActorId actor;
    RuleOutcome absence; /* why there is no value, or 0 if there is one */
} Value;

static inline Value value_number(int64_t number) {
    return (Value){.x = int_saturate(number)};
}

static inline Value value_point(int64_t x, int64_t y) {
    return (Value){.x = int_saturate(x), .y = int_saturate(y)};
}

static inline Value value_cell(Pos cell) {
    return (Value){.x = cell.x, .y = cell.y};
}

static inline Value value_absent(RuleOutcome why) {
    return (Value){.absence = why};
}

/* The actor may be dead. For NO_ACTOR, the value is absent for the reason given. */
static inline Value value_actor(const World *world, ActorId id, RuleOutcome if_nobody) {
    if (id == NO_ACTOR)
        return value_absent(if_nobody);
    return (Value){world->actors[id].pos.x, world->actors[id].pos.y, .actor = id};
}

/* As a var of that type holds it. A number's `y`, which may be a max-hp, is not kept. */
static inline Pos value_to_slot(Value value, ValueType type) {
    return (Pos){value.x, type == TYPE_POINT ? value.y : 0};
}

static inline Pos value_pos(Value value) {
    return (Pos){value.x, value.y};
}

#endif
