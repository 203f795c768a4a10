/* Gathers what an actor knows before it decides. */
#include "grid/travel.h"
#include "rules/senses.h"

#include <assert.h>

Situation situation_aimed_at(const Situation *situation, KindSet target_kinds) {
    Situation aimed = *situation;
    aimed.target_kinds = target_kinds;
    aimed.target = actor_view_of(situation->world,
                                 senses_nearest(situation, senses_known(situation), target_kinds));
    return aimed;
}

Fields *situation_fields_for(Fields *walking_fields, const Kind *kind) {
    Fields *own =
        kind->travel == TRAVEL_WALK ? NULL : fields_for_travel(walking_fields, kind->travel);
    return own ? own : walking_fields; /* if memory ran out, the turn will not stand */
}

bool situation_can_step(const Situation *situation, Direction direction) {
    const World *world = situation->world;
    return travel_can_step(&world->scenario->grid, world->rules->moves,
                           situation->self.kind->travel, situation->self.pos, direction);
}

bool situation_can_strike(const Situation *situation, Direction direction) {
    const World *world = situation->world;
    return situation_can_step(situation, direction) ||
           travel_crosses_shore(&world->scenario->grid, world->rules->moves, situation->self.pos,
                                direction);
}

void situation_init(Situation *situation, const World *world, Fields *fields, ActorId id) {
    assert(id != NO_ACTOR);
    situation->world = world;
    situation->dice =
        (Dice){world->rig ? 0 : world->scenario->seed, world->turn + 1, id, world->rig};
    situation->self = actor_view_of(world, id);
    situation->walking_fields = fields;
    situation->fields = situation_fields_for(fields, situation->self.kind);
    situation->ground =
        situation->fields == fields ? &world->scenario->grid : fields_grid(situation->fields);
    situation->memory = world->actors[id].memory;
    situation->pending = NULL;
    situation->trace = NULL;
    situation->turn = world->turn + 1;
    situation->script = situation->self.kind;
    situation->rule = NULL;
    situation->other = NO_ACTOR;
    situation->next = situation->aim = (Pos){0, 0};
    situation->is_in_let = false;
    situation->needs_senses = situation->self.kind->needs_senses;
    situation->target_kinds = world_enemies_of(world, id);
    situation_find_target(situation);
}

void situation_find_target(Situation *situation) {
    const KindSet kinds = situation->target_kinds;
    const World *world = situation->world;
    situation->target =
        actor_view_of(world, situation_must_target_player(situation)
                                 ? world_player(world)
                                 : senses_nearest(situation, senses_known(situation), kinds));
}

void situation_init_all_knowing(Situation *situation, const World *world, Fields *fields,
                                ActorId id) {
    situation_init(situation, world, fields, id);
    situation->needs_senses = false;
    *situation = situation_aimed_at(situation, situation->target_kinds);
}

KindSet situation_group(const Situation *situation, int32_t label) {
    const Label *group = kind_label(situation->script, label);
    const KindSet enemies = world_enemies_of(situation->world, situation->self.id);
    if (group->type == LABEL_ENEMIES)
        return enemies;
    return group->type == LABEL_ALLIES ? ~enemies : group->kinds;
}

Pos situation_slot(const Situation *situation, ActorId id, int32_t slot) {
    const PendingSlots *pending = situation->pending;
    if (id == situation->self.id && pending && (pending->changed >> slot & 1))
        return pending->values[slot];
    return world_slot(situation->world, id, slot);
}

uint32_t situation_memory(const Situation *situation, ActorId id, Memory memory) {
    return (id == situation->self.id ? situation->memory
                                     : situation->world->actors[id].memory)[memory];
}
