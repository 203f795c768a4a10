/* Finds the commands that come to the same as `wait`. */
#include "analysis/solve/solve_prune.h"

#include "grid/travel.h"
#include "turn/decide.h"

bool prune_is_plainly_a_wait(const World *world, Command command) {
    const ActorId player = world_player(world);
    const Kind *kind = world_kind_of(world, player);
    const Pos here = world->actors[player].pos;
    if (command_ability(command) != NO_INDEX)
        return world_slot(world, player, kind_ability_slot(kind, command_ability(command))).x > 0;
    return world_actor_at(world, pos_step(here, command_aim(command))) == NO_ACTOR &&
           !travel_can_step(&world->scenario->grid, world->rules->moves, kind->travel, here,
                            command_aim(command));
}

static bool has_no_charge_left(const World *world, int32_t ability) {
    const ActorId player = world_player(world);
    const Kind *kind = world_kind_of(world, player);
    const int32_t charges = rulebook_ability(world->rules, kind, ability)->charges;
    return charges > 0 && world_slot(world, player, kind_ability_slot(kind, ability)).y >= charges;
}

bool prune_is_futile_use(const World *world, Fields *fields, Command command) {
    if (command_ability(command) == NO_INDEX)
        return false;
    if (has_no_charge_left(world, command_ability(command)))
        return true;
    Decision decision;
    decide_move(world, fields, (Mover){.actor = world_player(world), .command = command},
                &decision);
    /* A route search that failed or was stopped proves nothing. Playing the turn will report it. */
    return !decision.used_ability && !fields_have_failed(fields);
}
