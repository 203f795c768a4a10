/* The table of goals, and the test for each. */
#include "world/goal.h"

bool goal_finds_enemies(const Rulebook *rules, KindSet kinds) {
    return kinds && (rules->enemies[kind_first(kinds)] & kinds) != 0;
}

static bool is_on_exit(const World *world) {
    return grid_at(&world->scenario->grid, world->actors[world_player(world)].pos) == TERRAIN_EXIT;
}

static bool has_all_gems(const World *world) {
    return world->gems_left == 0;
}

static bool is_on_exit_with_gems(const World *world) {
    return has_all_gems(world) && is_on_exit(world);
}

static bool has_slain_all(const World *world) {
    return !goal_finds_enemies(world->rules, world->census.living_kinds);
}

static bool has_survived(const World *world) {
    return world->turn >= (uint32_t)world->rules->survive_turns;
}

const GoalSpec GOALS[] = {
    [GOAL_NONE] = {.name = "none"},
    [GOAL_EXIT] = {"exit", is_on_exit_with_gems, .asks = ASKS_GEMS | ASKS_EXIT},
    [GOAL_GEMS] = {"gems", has_all_gems, .asks = ASKS_GEMS},
    [GOAL_SLAY] = {"slay", has_slain_all, .asks = ASKS_SLAYING},
    [GOAL_SURVIVE] = {"survive", has_survived, .asks = ASKS_TURNS},
    [GOAL_ESCAPE] = {"escape", is_on_exit, .asks = ASKS_EXIT},
    [GOAL_WHEN] = {.name = "when"},
    {.name = NULL},
};

bool goal_keeps_exit_shut(const World *world) {
    return goal_asks(world->rules, ASKS_EXIT) && goal_asks(world->rules, ASKS_GEMS) &&
           !has_all_gems(world);
}
