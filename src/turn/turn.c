/* The one transition function: a World and a Command give the next World. */
#include "turn/turn.h"

#include "base/array.h"

#include <assert.h>

World *turn_first(const Scenario *scenario) {
    World *world = world_new(scenario);
    if (world)
        effect_apply(world, &(Effect){.type = EFFECT_STATUS, .status = turn_judge(world)});
    return world;
}

/* What happens to an actor on arriving at a cell. False if nothing does. */
static bool resolve_arrival(const World *world, const Sighting *self, Pos cell, Effect *effect) {
    const Rulebook *rules = world->rules;
    *effect = (Effect){.actor = self->id};
    if (grid_at(&world->scenario->grid, cell) == TERRAIN_SPIKES) {
        effect->type = EFFECT_SPIKES;
        effect->hp = int_max(self->hp - rules->spike_damage, 0);
        return true;
    }
    if (self->id != world_player(world))
        return false;
    const char item = world_item_at(world, cell);
    effect->type = item == GLYPH_GEM ? EFFECT_GEM : EFFECT_POTION;
    if (item == GLYPH_POTION)
        effect->hp = self->hp + int_clamp(rules->potion_heal, 0, self->kind->max_hp - self->hp);
    return item != '\0';
}

size_t turn_resolve(const World *world, const Decision *decision,
                    Effect effects[MAX_EFFECTS_PER_DECISION]) {
    const Sighting *self = &decision->self;
    const Sighting *victim = decision_victim(decision);
    if (victim) {
        effects[0] = (Effect){.type = EFFECT_HIT,
                              .actor = self->id,
                              .victim = victim->id,
                              .hp = int_max(victim->hp - self->kind->damage, 0)};
        return 1;
    }
    if (decision->chosen != DIR_STAY) {
        const Pos to = pos_step(self->pos, decision->chosen);
        effects[0] = (Effect){.type = EFFECT_MOVE, .actor = self->id, .pos = to};
        return resolve_arrival(world, self, to, &effects[1]) ? 2 : 1;
    }
    effects[0] =
        (Effect){.type = EFFECT_REST, .actor = self->id, .hp = self->hp + decision->healing};
    return decision->healing > 0 ? 1 : 0;
}

static bool holds_enemies(const Rulebook *rules, KindSet kinds) {
    KindId first = 0;
    while (first < KIND_COUNT && !(kinds & kind_bit(first)))
        first++;
    return first < KIND_COUNT && (rules->enemies[first] & kinds) != 0;
}

static bool goal_is_met(const World *world, const Actor *player) {
    switch (world->rules->goal) {
    case GOAL_EXIT:
        return world->gems_left == 0 &&
               grid_at(&world->scenario->grid, player->pos) == TERRAIN_EXIT;
    case GOAL_GEMS:
        return world->gems_left == 0;
    case GOAL_SLAY:
        return !holds_enemies(world->rules, world->census.living_kinds);
    case GOAL_SURVIVE:
        return world->turn >= (uint32_t)world->rules->survive_turns;
    default:
        return false;
    }
}

Status turn_judge(const World *world) {
    const ActorId player = world_player(world);
    if (player == NO_ACTOR)
        return holds_enemies(world->rules, world->census.ever_kinds) &&
                       !holds_enemies(world->rules, world->census.living_kinds)
                   ? STATUS_OVER
                   : STATUS_RUNNING;
    if (!world_is_alive(world, player))
        return STATUS_LOST;
    return goal_is_met(world, &world->actors[player]) ? STATUS_WON : STATUS_RUNNING;
}

bool turn_settle(World *world, Effects *record) {
    const Status status = turn_judge(world);
    return status == world->status ||
           effects_commit(record, world, (Effect){.type = EFFECT_STATUS, .status = status});
}

bool turn_play(World *world, Fields *fields, Command command, Effects *record, Observer observer) {
    assert(world->status == STATUS_RUNNING);
    record->count = 0;
    for (ActorId id = 0; id < world->actor_count && turn_judge(world) == STATUS_RUNNING; id++) {
        if (!world_is_alive(world, id))
            continue;
        Decision decision;
        decide(world, fields, id, command, &decision);
        if (observer.see)
            observer.see(observer.context, &decision);
        Effect effects[MAX_EFFECTS_PER_DECISION];
        const size_t count = turn_resolve(world, &decision, effects);
        for (size_t i = 0; i < count; i++)
            if (!effects_commit(record, world, effects[i]))
                return false;
    }
    return effects_commit(record, world, (Effect){.type = EFFECT_TURN}) &&
           turn_settle(world, record);
}
