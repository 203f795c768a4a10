/* Says whether a game is running, won, lost or over. */
#include "turn/judge.h"

#include "rules/evaluate.h"
#include "world/goal.h"

/* With no player, a game is over when several teams have come down to one. */
static bool has_one_team_left(const World *world) {
    return goal_finds_enemies(world->rules, world->census.ever_kinds) &&
           !goal_finds_enemies(world->rules, world->census.living_kinds);
}

/* The player reads the condition, but knows where everyone is whatever its senses. */
static bool goal_condition_holds(const World *world, Fields *fields) {
    Situation situation;
    situation_init_all_knowing(&situation, world, fields, world_player(world));
    const Value holds = evaluate(&situation, situation.script->condition);
    return !holds.absence && holds.x;
}

Status judge_move(const World *world, Fields *fields) {
    const ActorId player = world_player(world);
    const GoalSpec *goal = goal_of(world->rules);
    if (player == NO_ACTOR)
        return has_one_team_left(world) ? STATUS_OVER : STATUS_RUNNING;
    if (!world_is_alive(world, player))
        return STATUS_LOST;
    if (world->rules->goal == GOAL_WHEN)
        return goal_condition_holds(world, fields) ? STATUS_WON : STATUS_RUNNING;
    return goal->is_met && goal->is_met(world) ? STATUS_WON : STATUS_RUNNING;
}

Status judge_world(const World *world, Fields *fields) {
    if (world->rules->goal != GOAL_WHEN || !world_is_alive(world, world_player(world)))
        return judge_move(world, fields);
    /* A condition is read only after a move. So read it as it was read after the last one, with
     * that turn's number and dice. */
    World during_turn = *world;
    return during_turn.turn-- > 0 ? judge_move(&during_turn, fields) : STATUS_RUNNING;
}

bool judge_settle(World *world, Fields *fields, Effects *record) {
    const Status status = judge_world(world, fields);
    return status == world->status ||
           effects_commit(record, world, (Effect){EFFECT_STATUS, .status = status});
}
