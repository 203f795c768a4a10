/* Gathers what an actor knows before it decides. */
#include "rules/senses.h"

#include <assert.h>

Situation situation_aimed_at(const Situation *situation, KindSet quarry) {
    Situation aimed = *situation;
    aimed.quarry = quarry;
    aimed.target =
        sighting_of(situation->world, senses_nearest(situation, senses_known(situation), quarry));
    return aimed;
}

void situation_init(Situation *situation, const World *world, Fields *fields, ActorId id) {
    assert(id != NO_ACTOR);
    situation->world = world;
    situation->fields = fields;
    situation->dice = (Dice){world->scenario->seed, world->turn + 1, id};
    situation->self = sighting_of(world, id);
    situation->memory = world->actors[id].memory;
    situation->rule = NULL;
    situation->quarry = world_enemies_of(world, id);
    situation->target =
        sighting_of(world, senses_nearest(situation, senses_known(situation), situation->quarry));
}
