/* Gathers what an actor knows before it decides. */
#include "rules/senses.h"

#include <assert.h>

Situation situation_aimed_at(const Situation *situation, KindSet target_kinds) {
    Situation aimed = *situation;
    aimed.target_kinds = target_kinds;
    aimed.target = actor_view_of(situation->world,
                                 senses_nearest(situation, senses_known(situation), target_kinds));
    return aimed;
}

void situation_init(Situation *situation, const World *world, Fields *fields, ActorId id) {
    assert(id != NO_ACTOR);
    situation->world = world;
    situation->fields = fields;
    situation->dice = (Dice){world->scenario->seed, world->turn + 1, id};
    situation->self = actor_view_of(world, id);
    situation->memory = world->actors[id].memory;
    situation->rule = NULL;
    situation->target_kinds = world_enemies_of(world, id);
    situation->target = actor_view_of(
        world, senses_nearest(situation, senses_known(situation), situation->target_kinds));
}
