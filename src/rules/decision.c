/* Gathers what an actor knows before it decides. */
#include "rules/decision.h"

#include "rules/senses.h"

Sighting sighting_of(const World *world, ActorId id) {
    if (id == NO_ACTOR)
        return (Sighting){.id = NO_ACTOR};
    return (Sighting){id, world_kind_of(world, id), world->actors[id].pos, world->actors[id].hp};
}

Situation situation_aimed_at(const Situation *situation, KindSet quarry) {
    Situation aimed = *situation;
    aimed.quarry = quarry;
    aimed.target = senses_nearest(situation, senses_known(situation), quarry);
    return aimed;
}

Situation situation_of(const World *world, Fields *fields, ActorId id) {
    const Situation unaimed = {
        .world = world,
        .fields = fields,
        .dice = {world->scenario->seed, world->turn + 1, id},
        .self = sighting_of(world, id),
        .memory = world->actors[id].memory,
    };
    return situation_aimed_at(&unaimed, world->rules->enemies[world->actors[id].kind]);
}
