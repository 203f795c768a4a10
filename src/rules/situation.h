/* A Situation is all that conditions, expressions and actions may look at while one actor decides.
 */
#ifndef OWLBEAST_RULES_SITUATION_H
#define OWLBEAST_RULES_SITUATION_H

#include "base/dice.h"
#include "grid/path/field.h"
#include "rules/intent.h"
#include "rules/trace.h"

/* Changes to an actor's own slots that it has decided on, and that are not yet in the World. */
typedef struct {
    uint32_t changed; /* a bit for each slot */
    Pos values[KIND_MAX_SLOTS];
} PendingSlots;

typedef struct {
    const World *world;
    Fields *fields;         /* a cache of routes for its own way of travel */
    Fields *walking_fields; /* the one that the game was given, by which sound travels */
    const Grid *ground;     /* see situation_ground */
    Trace *trace;           /* NULL where nothing is to be noted */
    Dice dice;
    uint32_t turn; /* what `turn` reads */
    ActorView self, target;
    KindSet target_kinds; /* the target is the nearest of these kinds that it knows of */

    /* Its own state, with any changes that this Decision has made so far. */
    const uint32_t *memory;      /* by Memory */
    const PendingSlots *pending; /* may be NULL */

    const Kind *script; /* whose lines are being read: its own kind, or an ability */
    const Rule *rule;   /* the action that is being weighed */
    ActorId other;      /* in a trigger, a count or a sum; or NO_ACTOR */
    Pos next;           /* in `step least` and `step most` */
    Pos aim;            /* in an ability */
    bool is_in_let;
    bool needs_senses; /* it knows only of those whom it sees or hears */
} Situation;

/* Its target is its nearest enemy. The actor may be dead, for `on death`. */
void situation_init(Situation *situation, const World *world, Fields *fields, ActorId id);
/* The same, but it knows where everyone is even if its kind has `knows = senses`. */
void situation_init_all_knowing(Situation *situation, const World *world, Fields *fields,
                                ActorId id);
/* Sets its target afresh, from its `target_kinds`. */
void situation_find_target(Situation *situation);
/* A copy whose target is the nearest of other kinds. */
Situation situation_aimed_at(const Situation *situation, KindSet target_kinds);
/* The kinds that a label of the script stands for. */
KindSet situation_group(const Situation *situation, int32_t label);
/* A slot or a memory of any actor, with this Decision's changes if that is itself. */
Pos situation_slot(const Situation *situation, ActorId id, int32_t slot);
uint32_t situation_memory(const Situation *situation, ActorId id, Memory memory);

/* The Fields for one of a kind, from those that the game was given. */
Fields *situation_fields_for(Fields *walking_fields, const Kind *kind);
/* Whether the terrain lets it take a step. */
bool situation_can_step(const Situation *situation, Direction direction);
/* Whether a blow could pass that way: by a step, or between water and the shore. */
bool situation_can_strike(const Situation *situation, Direction direction);

/* The map as its way of travel finds it: it can be on just the cells that are walkable here. */
static inline const Grid *situation_ground(const Situation *situation) {
    return situation->ground;
}

/* Whether its target is the player wherever it stands, because it has no other enemy. */
static inline bool situation_must_target_player(const Situation *situation) {
    return !situation->needs_senses && situation->self.id != world_player(situation->world) &&
           world_has_only_player(situation->world, situation->target_kinds);
}

/* Whether it may use what others have worked out, in place of a plain search of its own. */
static inline bool situation_may_share(const Situation *situation) {
    return !fields_are_plain(situation->walking_fields);
}

static inline bool situation_can_stand(const Situation *situation, Pos cell) {
    return terrain_admits(grid_at(&situation->world->scenario->grid, cell),
                          situation->self.kind->travel);
}

/* The cost of its best route from a cell to its target, which it must have. */
static inline RouteCost situation_route_from(const Situation *situation, Pos cell) {
    return fields_cost(situation->fields, situation->world->rules->moves, situation->target.pos,
                       cell);
}

/* Whether entering a cell of the grid would cost the actor HP. */
static inline bool situation_is_hurt_by(const Situation *situation, Pos cell) {
    return terrain_hurts(grid_at(&situation->world->scenario->grid, cell),
                         situation->self.kind->travel);
}

static inline void pending_set(PendingSlots *pending, int32_t slot, Pos value) {
    pending->changed |= 1U << slot;
    pending->values[slot] = value;
}

#endif
