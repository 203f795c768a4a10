/* Gathers what an actor knows before it decides. */
#include "rules/decision.h"

Sighting sighting_of(const World *world, ActorId id) {
    if (id == NO_ACTOR)
        return (Sighting){.id = NO_ACTOR};
    return (Sighting){id, world_kind_of(world, id), world->actors[id].pos, world->actors[id].hp};
}

Situation situation_of(const World *world, Fields *fields, ActorId id) {
    return (Situation){
        .world = world,
        .fields = fields,
        .dice = {world->scenario->seed, world->turn + 1, id},
        .self = sighting_of(world, id),
        .target = sighting_of(world, world_nearest_enemy(world, id)),
    };
}
