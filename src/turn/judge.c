/* Says whether a game is running, won, lost or over. */
#include "turn/judge.h"

#include "world/goal.h"

/* With no player, a game is over when several teams have come down to one. */
static bool has_one_team_left(const World *world) {
    return goal_finds_enemies(world->rules, world->census.ever_kinds) &&
           !goal_finds_enemies(world->rules, world->census.living_kinds);
}

Status judge_world(const World *world) {
    const ActorId player = world_player(world);
    const GoalSpec *goal = goal_of(world->rules);
    if (player == NO_ACTOR)
        return has_one_team_left(world) ? STATUS_OVER : STATUS_RUNNING;
    if (!world_is_alive(world, player))
        return STATUS_LOST;
    return goal->is_met && goal->is_met(world) ? STATUS_WON : STATUS_RUNNING;
}

bool judge_settle(World *world, Effects *record) {
    const Status status = judge_world(world);
    return status == world->status ||
           effects_commit(record, world, (Effect){EFFECT_STATUS, .status = status});
}
