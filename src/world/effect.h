/* Effects: the only way that play changes a World. Each states a result, not a difference. */
#ifndef OWLBEAST_WORLD_EFFECT_H
#define OWLBEAST_WORLD_EFFECT_H

#include "world/world.h"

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
    EFFECT_COUNT,
} EffectType;

/* Which fields an Effect uses, in the order that they are stored. The rest are 0. */
typedef enum {
    USES_ACTOR = 1 << 0,
    USES_VICTIM = 1 << 1,
    USES_KIND = 1 << 2,
    USES_POS = 1 << 3,
    USES_HP = 1 << 4,
    USES_STATUS = 1 << 5,
    USES_MEMORY = 1 << 6, /* and value */
} EffectField;

typedef struct {
    const char *name; /* in replay files */
    unsigned fields;
} EffectSpec;

extern const EffectSpec EFFECTS[EFFECT_COUNT];

typedef struct {
    EffectType type;
    ActorId actor, victim;
    KindId kind;
    Pos pos;
    int32_t hp;
    Status status;
    Memory memory;
    uint32_t value;
    int32_t hp_before; /* for messages only; effects_commit fills it in */
} Effect;

/* Starts as {0}. */
typedef struct {
    Effect *items;
    size_t count, capacity;
} Effects;

/* Why an Effect from outside cannot be applied to this World, or NULL if it can. */
const char *effect_fault(const World *world, const Effect *effect);
/* The Effect has no fault, and there is room (world_reserve) for any actor that it adds. */
void effect_apply(World *world, const Effect *effect);
bool effect_equals(const Effect *a, const Effect *b);
/* Whether a what-if on an actor can be of this type. */
bool effect_is_edit(EffectType type);
/* The actor whose HP it sets, or NO_ACTOR. */
ActorId effect_hp_target(const Effect *effect);

/* These three are false when memory runs out, and then change nothing. */
bool effects_reserve(Effects *effects, size_t more);
bool effects_push(Effects *effects, Effect effect);
/* Applies an Effect and adds it to the record. */
bool effects_commit(Effects *record, World *world, Effect effect);
/* The same for one that has been written in reserved room, just past the end. It adds no actor. */
void effects_commit_next(Effects *record, World *world);
void effects_free(Effects *effects);

#endif
