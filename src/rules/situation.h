/* A Situation is all that conditions and actions may look at while one actor decides. */
#ifndef OWLBEAST_RULES_SITUATION_H
#define OWLBEAST_RULES_SITUATION_H

#include "base/dice.h"
#include "grid/path/field.h"
#include "rules/intent.h"

typedef struct {
    const World *world;
    Fields *fields; /* a cache, and so the only thing here that is not const */
    Dice dice;
    ActorView self, target;
    KindSet target_kinds;   /* the target is the nearest of these kinds that it knows of */
    const uint32_t *memory; /* by Memory, with any changes that this Decision has made so far */
    const Rule *rule;       /* the line being read */
} Situation;

/* Its target is its nearest enemy. */
void situation_init(Situation *situation, const World *world, Fields *fields, ActorId id);
/* A copy whose target is the nearest of other kinds. */
Situation situation_aimed_at(const Situation *situation, KindSet target_kinds);

/* Whether entering a cell of the grid would cost the actor HP. */
static inline bool situation_is_hurt_by(const Situation *situation, Pos cell) {
    return terrain_hurts(grid_at(&situation->world->scenario->grid, cell), TRAVEL_WALK);
}

#endif
