/* An Intent is one thing that an actor means to do. Actions give Intents, and turn/resolve.c turns
 * them into Effects, so no other code needs to know which action was behind a move. */
#ifndef OWLBEAST_RULES_INTENT_H
#define OWLBEAST_RULES_INTENT_H

#include "world/world.h"

/* An actor as the decider saw it. For nobody, `kind` is NULL and `id` is NO_ACTOR. */
typedef struct {
    const Kind *kind;
    Pos pos;
    ActorId id;
    int32_t hp;
} ActorView;

/* A Decision's Intents are carried out in this order, whichever was added first. */
typedef enum {
    INTENT_USE,        /* be seen to use the ability whose place in its list is `amount` */
    INTENT_REST,       /* gain `amount` HP, which does not pass max-hp */
    INTENT_REGENERATE, /* the same, from `regen` */
    INTENT_STRIKE,     /* take `amount` HP from `other`, who is a step away */
    INTENT_SHOOT,      /* the same, from any distance */
    INTENT_STEP,       /* move to `point`, which is a step away and free */
    INTENT_BUMP,       /* meet `other`, an ally, and not move */
    INTENT_JUMP,       /* move to `point`, which is free */
    INTENT_SWAP,       /* change places with `other` */
    INTENT_DRINK,      /* drink any potion on the cell where it ends its move */
    /* The rest take no time. */
    INTENT_SET_SLOT, /* put `point` in the slot of `other` whose number is `amount` */
    INTENT_SET_HP,   /* give `other` `amount` HP */
    INTENT_HARM,     /* take `amount` HP from `other` */
    INTENT_PUSH,     /* move `other` one cell along `point`, which is how far it has left to go */
    INTENT_SPAWN,    /* add one of `kind` at `point`, with `amount` HP */
    INTENT_MORPH,    /* start `other` afresh as one of `kind` */
    INTENT_VANISH,
    INTENT_COUNT,
} IntentType;

typedef struct {
    IntentType type;
    ActorView other;
    Pos point;
    int32_t amount;
    KindId kind;
} Intent;

static inline ActorView actor_view_of(const World *world, ActorId id) {
    if (id == NO_ACTOR)
        return (ActorView){.id = NO_ACTOR};
    return (ActorView){world_kind_of(world, id), world->actors[id].pos, id, world->actors[id].hp};
}

#endif
