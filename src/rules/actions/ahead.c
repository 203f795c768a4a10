/* `chase ahead N`: makes for where the target is going, and turns on it once it is as near. */
#include "rules/movement/route.h"

static RuleOutcome chase_ahead(const Situation *situation, Decision *decision) {
    const World *world = situation->world;
    const Moves moves = world->rules->moves;
    const ActorView *target = &situation->target;
    const Direction way = heading_of_memory(world->actors[target->id].memory[MEMORY_HEADING]);
    const RouteCost apart = situation_route_from(situation, situation->self.pos);
    Pos goal = target->pos;
    for (int32_t steps = 0;
         way != DIR_STAY && route_steps(apart) > (uint32_t)decision->amount &&
         steps < decision->amount && grid_can_step(situation_ground(situation), moves, goal, way);
         steps++)
        goal = pos_step(goal, way);
    return route_to(situation, decision,
                    route_has_reached(situation, decision, goal) ? target->pos : goal);
}

const ActionSpec ACTION_CHASE_AHEAD = {
    .name = "chase ahead",
    .help = "make for N cells ahead of the target; within N steps, for the target",
    .activity = ACTIVITY_CHASING,
    .unit = COSTS_ROUTE,
    .tie_break = TIE_STRAIGHT,
    .takes_amount = true,
    .needs_target = true,
    .may_decline = true,
    .needs = NEEDS_HEADING,
    .goal = "It aims",
    .reads = READS_BOARD,
    .weigh = chase_ahead,
};
