/* The one transition function: a World and a Command give the next World. */
#include "turn/turn.h"

#include "base/int.h"
#include "turn/arrival.h"

#include <assert.h>
#include <string.h>

World *turn_first(const Scenario *scenario) {
    World *world = world_new(scenario);
    if (world)
        effect_apply(world, &(Effect){.type = EFFECT_STATUS, .status = turn_judge(world)});
    return world;
}

/* The move comes last, since spikes may kill the mover. */
size_t turn_resolve(const World *world, const Decision *decision,
                    Effect effects[MAX_EFFECTS_PER_DECISION]) {
    const ActorView *self = &decision->self;
    const ActorView *victim = decision_victim(decision);
    const int32_t hp = self->hp + decision->healing + decision->regained;
    const Pos to = pos_step(self->pos, decision->chosen);
    size_t count = 0;
    if (decision->leaves_scent)
        effects[count++] = (Effect){.type = EFFECT_SCENT, .actor = self->id};
    const uint32_t *before = world->actors[self->id].memory;
    const bool has_learnt = memcmp(before, decision->memory, sizeof decision->memory) != 0;
    for (Memory memory = MEMORY_MODE; has_learnt && memory < MEMORY_COUNT; memory++)
        if (decision->memory[memory] != before[memory])
            effects[count++] = (Effect){.type = EFFECT_MEMORY,
                                        .actor = self->id,
                                        .memory = memory,
                                        .value = decision->memory[memory]};
    if (hp > self->hp)
        effects[count++] = (Effect){.type = EFFECT_REST, .actor = self->id, .hp = hp};
    if (victim) {
        effects[count++] = (Effect){.type = decision->chosen == DIR_STAY ? EFFECT_SHOT : EFFECT_HIT,
                                    .actor = self->id,
                                    .victim = victim->id,
                                    .hp = int_max(victim->hp - self->kind->damage, 0)};
        return count;
    }
    if (decision->chosen != DIR_STAY)
        effects[count++] = (Effect){.type = EFFECT_MOVE, .actor = self->id, .pos = to};
    return count + arrival_resolve(world, decision, hp, &effects[count]);
}

static bool holds_enemies(const Rulebook *rules, KindSet kinds) {
    return kinds && (rules->enemies[kind_first(kinds)] & kinds) != 0;
}

static bool goal_is_met(const World *world, const Actor *player) {
    switch (world->rules->goal) {
    case GOAL_EXIT:
        return world->gems_left == 0 &&
               grid_at(&world->scenario->grid, player->pos) == TERRAIN_EXIT;
    case GOAL_ESCAPE:
        return grid_at(&world->scenario->grid, player->pos) == TERRAIN_EXIT;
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

bool turn_goes_on_for(const World *world, const Decision *decision) {
    return decision->move + 1 < decision->moves && world_is_alive(world, decision->self.id) &&
           turn_judge(world) == STATUS_RUNNING;
}

bool turn_play_actor(World *world, Fields *fields, ActorId id, Command command, Effects *record,
                     Observer observer) {
    Decision decision;
    uint32_t move = 0;
    do {
        decide_move(world, fields, id, command, move++, &decision);
        if (!work_add(fields_work(fields), WORK_PER_MOVE))
            return false;
        if (observer.see)
            observer.see(observer.context, &decision);
        if (!effects_reserve(record, MAX_EFFECTS_PER_DECISION))
            return false;
        for (size_t n = turn_resolve(world, &decision, &record->items[record->count]); n > 0; n--)
            effects_commit_next(record, world);
    } while (turn_goes_on_for(world, &decision));
    return true;
}

bool turn_play(World *world, Fields *fields, Command command, Effects *record, Observer observer) {
    assert(world->status == STATUS_RUNNING);
    record->count = 0;
    for (ActorId id = 0; id < world->actor_count && turn_judge(world) == STATUS_RUNNING; id++)
        if (world_is_alive(world, id) &&
            !turn_play_actor(world, fields, id, command, record, observer))
            return false;
    return !fields_have_failed(fields) &&
           effects_commit(record, world, (Effect){.type = EFFECT_TURN}) &&
           turn_settle(world, record);
}
