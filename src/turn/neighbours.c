/* The parts of finding an actor's neighbours that most moves do not need. */
#include "turn/neighbours.h"

void neighbours_add_enemies(const Situation *situation, unsigned taken, Neighbours *neighbours) {
    const World *world = situation->world;
    for (; taken; taken &= taken - 1) {
        const Direction way = directions_first(taken);
        const ActorId other = world_actor_at(world, pos_step(situation->self.pos, way));
        if (!world_are_enemies(world, situation->self.id, other))
            continue;
        if (!directions_have(neighbours->steps, way) && situation_can_strike(situation, way))
            neighbours->shore |= 1U << way;
        neighbours->steps |= neighbours->shore;
        neighbours->enemies |= neighbours->steps & 1U << way;
    }
    neighbours->allies &= ~neighbours->enemies;
}

void neighbours_add_terrain(const Situation *situation, Neighbours *neighbours) {
    const World *world = situation->world;
    neighbours->four_way = world->rules->moves.four_way;
    for (Direction way = DIR_NW; way < DIR_COUNT; way++)
        neighbours->terrain[way] =
            (uint8_t)grid_at(&world->scenario->grid, pos_step(situation->self.pos, way));
}
