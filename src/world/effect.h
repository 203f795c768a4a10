/* Effects are the only way that play changes a World. An Effect stores the new value (HP is now
 * 60), not the change, so a recorded game can be applied again without running any rule. */
#ifndef OWLBEAST_WORLD_EFFECT_H
#define OWLBEAST_WORLD_EFFECT_H

#include "world/world.h"

#include <string.h>

typedef enum {
    EFFECT_MOVE,   /* actor is now at pos */
    EFFECT_HIT,    /* actor has struck victim, who now has hp */
    EFFECT_SHOT,   /* the same, from afar */
    EFFECT_SPIKES, /* actor trod on spikes, and now has hp */
    EFFECT_REST,   /* actor rested or regenerated, and now has hp */
    EFFECT_GEM,    /* actor has picked up the gem underfoot */
    EFFECT_POTION, /* actor has drunk the potion underfoot, and now has hp */
    EFFECT_SCENT,  /* actor has left its scent underfoot */
    EFFECT_MEMORY, /* that memory of actor now has value */
    EFFECT_HP,     /* a what-if: actor now has hp */
    EFFECT_ADD,    /* actor, the next unused id, appears at pos with kind and hp */
    EFFECT_TURN,   /* the turn is over */
    EFFECT_STATUS, /* the game now has status */
    EFFECT_SLOT,   /* that slot of actor (a var, or an ability's state) now holds point */
    EFFECT_JUMP,   /* actor has jumped to pos */
    EFFECT_SWAP,   /* actor and victim have changed places */
    EFFECT_PUSH,   /* actor has pushed victim one cell, to pos */
    EFFECT_HARM,   /* actor has harmed victim, who now has hp */
    EFFECT_SET_HP, /* actor has set the HP of victim, who may have been dead, to hp */
    EFFECT_SPAWN,  /* actor has brought in victim, the next unused id, at pos with kind and hp */
    EFFECT_MORPH, /* actor has made victim, who may have been dead, start afresh with kind and hp */
    EFFECT_VANISH, /* actor has left the game */
    /* These three change nothing. They are on record so that they can be told of. */
    EFFECT_BUMP,  /* actor's step has met victim, an ally */
    EFFECT_USE,   /* actor has used the ability whose place in its list is value */
    EFFECT_LIMIT, /* something that actor set going has reached the GameLimit in value */
    EFFECT_COUNT,
} EffectType;

/* Limits that rules can reach in play. The game says so, and goes on. */
typedef enum { GAME_LIMIT_TRIGGERS, GAME_LIMIT_ACTORS, GAME_LIMIT_COUNT } GameLimit;

enum { MAX_TRIGGERS_IN_A_MOVE = 1000 };

extern const char *const GAME_LIMIT_NAMES[GAME_LIMIT_COUNT];

/* Every member but `type` is 32 bits wide and has a row in EFFECT_FIELDS. Those that its type does
 * not use are 0. */
typedef struct {
    EffectType type;
    ActorId actor, victim;
    KindId kind;
    Pos pos;
    int32_t hp;
    Status status;
    Memory memory;
    uint32_t value;
    Pos point;
    /* If it happened in the move of someone other than `actor`, that one's id plus 1. This is the
     * one member that any type with an actor may use, and so it has no row. */
    uint32_t during;
    /* How things stood just before, for messages. effect_annotate fills these in. */
    int32_t hp_before;
    KindId actor_kind, victim_kind;
} Effect;

/* In the order in which they are stored. */
typedef enum {
    EFFECT_FIELD_ACTOR,
    EFFECT_FIELD_VICTIM,
    EFFECT_FIELD_KIND,
    EFFECT_FIELD_X,
    EFFECT_FIELD_Y,
    EFFECT_FIELD_HP,
    EFFECT_FIELD_STATUS,
    EFFECT_FIELD_MEMORY,
    EFFECT_FIELD_VALUE,
    EFFECT_FIELD_LIMIT,
    EFFECT_FIELD_POINT_X,
    EFFECT_FIELD_POINT_Y,
    EFFECT_FIELD_HP_BEFORE,
    EFFECT_FIELD_ACTOR_KIND,
    EFFECT_FIELD_VICTIM_KIND,
    EFFECT_FIELD_COUNT,
} EffectField;

/* Sets of fields, with one bit for each EffectField. */
enum {
    USES_ACTOR = 1 << EFFECT_FIELD_ACTOR,
    USES_VICTIM = 1 << EFFECT_FIELD_VICTIM | 1 << EFFECT_FIELD_VICTIM_KIND,
    USES_KIND = 1 << EFFECT_FIELD_KIND,
    USES_POS = 1 << EFFECT_FIELD_X | 1 << EFFECT_FIELD_Y,
    USES_HP = 1 << EFFECT_FIELD_HP | 1 << EFFECT_FIELD_HP_BEFORE,
    USES_STATUS = 1 << EFFECT_FIELD_STATUS,
    USES_MEMORY = 1 << EFFECT_FIELD_MEMORY | 1 << EFFECT_FIELD_VALUE,
    USES_VALUE = 1 << EFFECT_FIELD_VALUE,
    USES_LIMIT = 1 << EFFECT_FIELD_LIMIT,
    USES_POINT = 1 << EFFECT_FIELD_POINT_X | 1 << EFFECT_FIELD_POINT_Y,
    USES_ACTOR_KIND = 1 << EFFECT_FIELD_ACTOR_KIND, /* its messages name the actor */
};

/* How a replay file writes a field. */
typedef enum {
    SPELT_NOWHERE, /* an annotation, which is neither written nor compared */
    SPELT_AS_COUNT,
    SPELT_AS_SIGNED,
    SPELT_AS_GLYPH,
    SPELT_AS_NAME,
} Spelling;

/* Comparing, packing, writing and reading an Effect are all loops over these rows. */
typedef struct {
    size_t offset;
    Spelling spelling;
    char separator;           /* what a replay writes before it */
    const char *const *names; /* for SPELT_AS_NAME */
    uint32_t name_count;
} EffectFieldSpec;

/* Where an Effect may stand in a game's record. */
typedef enum {
    OCCURS_IN_TURN = 1 << 0,
    OCCURS_IN_EDIT = 1 << 1,
    OCCURS_IN_RELOAD = 1 << 2
} Occurrence;

typedef struct {
    const char *name; /* in replay files */
    unsigned fields;
    unsigned occurs;
    unsigned may_be_dead; /* USES_ACTOR or USES_VICTIM, for each that need not be alive */
} EffectSpec;

extern const EffectFieldSpec EFFECT_FIELDS[EFFECT_FIELD_COUNT];
extern const EffectSpec EFFECTS[EFFECT_COUNT];

/* A growing list. Starts as {0}. */
typedef struct {
    Effect *items;
    size_t count, capacity;
} Effects;

/* Why an Effect from outside cannot be applied to this World, or NULL if it can. */
const char *effect_fault(const World *world, const Effect *effect);
/* Makes room in the World for whatever the Effect adds. False when memory runs out. */
bool effect_reserve(World *world, const Effect *effect);
/* Changes the World, its hash and its indices. The Effect has no fault, and there is room for it.
 */
void effect_apply(World *world, const Effect *effect);
/* Fills in the annotations, from the World that the Effect is about to be applied to. */
void effect_annotate(const World *world, Effect *effect);
bool effect_equals(const Effect *a, const Effect *b);
/* The actor whose HP it changes, or NO_ACTOR. */
ActorId effect_hp_target(const Effect *effect);
/* The actor that it puts on the cell `pos`, or NO_ACTOR. A swap has no `pos`. */
ActorId effect_placed_actor(const Effect *effect);
/* The actor in whose move it happened, or NO_ACTOR if it belongs to the turn as a whole. */
ActorId effect_mover(const Effect *effect);
/* Whether its actor strikes its victim, by a step or by a shot. */
bool effect_is_blow(const Effect *effect);

/* These two are false when memory runs out, and then change nothing. */
bool effects_push(Effects *effects, Effect effect);
/* Annotates an Effect, applies it and adds it to the record. */
bool effects_commit(Effects *record, World *world, Effect effect);
void effects_free(Effects *effects);
/* Makes room for one more. False when memory runs out. */
bool effects_grow(Effects *effects);

/* Adds an Effect for the caller to fill in. NULL when memory runs out. */
static inline Effect *effects_add(Effects *effects) {
    return effects->count < effects->capacity || effects_grow(effects)
               ? &effects->items[effects->count++]
               : NULL;
}

/* The actor that it happens to: its victim if it has one, and otherwise its actor. */
static inline ActorId effect_subject(const Effect *effect) {
    return EFFECTS[effect->type].fields & USES_VICTIM ? effect->victim : effect->actor;
}

/* The lowest in a set of fields that is not empty. */
static inline EffectField effect_first_field(unsigned fields) {
    return (EffectField)__builtin_ctz(fields);
}

static inline uint32_t effect_get(const Effect *effect, EffectField field) {
    uint32_t value;
    memcpy(&value, (const char *)effect + EFFECT_FIELDS[field].offset, sizeof value);
    return value;
}

static inline void effect_set(Effect *effect, EffectField field, uint32_t value) {
    memcpy((char *)effect + EFFECT_FIELDS[field].offset, &value, sizeof value);
}

#endif
