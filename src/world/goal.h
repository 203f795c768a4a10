/* The table of goals. A new goal is a row in goal.c and the function that the row names. */
#ifndef OWLBEAST_WORLD_GOAL_H
#define OWLBEAST_WORLD_GOAL_H

#include "world/world.h"

/* What a goal asks of the player. The solver, the map warnings and the status bar read this. */
typedef enum {
    ASKS_EXIT = 1 << 0,    /* to stand on an exit */
    ASKS_GEMS = 1 << 1,    /* to have picked up every gem */
    ASKS_SLAYING = 1 << 2, /* that no enemy is left */
    ASKS_TURNS = 1 << 3,   /* to live for the number of turns that follows the goal's name */
} GoalDemand;

typedef struct {
    const char *name;
    /* Asked only while the player lives. NULL for `none`, and for `when`, whose condition is
     * written in the map and is evaluated in turn/judge.c. */
    bool (*is_met)(const World *world);
    /* Give this only if it is all that `is_met` tests. With 0, the solver assumes that anything may
     * matter, which is always right but slower. */
    unsigned asks;
} GoalSpec;

/* Ends with a NULL name. */
extern const GoalSpec GOALS[];

/* Whether the exit does nothing yet, because gems are left. */
bool goal_keeps_exit_shut(const World *world);
/* Whether any two of these kinds are enemies. */
bool goal_finds_enemies(const Rulebook *rules, KindSet kinds);

static inline const GoalSpec *goal_of(const Rulebook *rules) {
    return &GOALS[rules->goal];
}

static inline bool goal_asks(const Rulebook *rules, GoalDemand demand) {
    return (goal_of(rules)->asks & demand) != 0;
}

#endif
