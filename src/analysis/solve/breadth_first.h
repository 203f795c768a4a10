/* A plain breadth-first search for the shortest win of a small game.
 *
 * `solve` is quicker on most maps, but how many states it meets depends on its heuristics. This one
 * meets every state that can be reached before the win, in the order of command_list. So its count
 * describes the game and not the search, and a generator may decide things by it. */
#ifndef OWLBEAST_ANALYSIS_SOLVE_BREADTH_FIRST_H
#define OWLBEAST_ANALYSIS_SOLVE_BREADTH_FIRST_H

#include "base/work.h"
#include "turn/command.h"
#include "world/world.h"

enum { BREADTH_MOST_TURNS = 40 };

typedef enum {
    BREADTH_WON,
    BREADTH_UNWINNABLE, /* every line of play loses or goes round in circles */
    BREADTH_TOO_LONG,   /* there is no win within the turns allowed */
    BREADTH_TOO_WIDE,   /* the states ran out first */
    BREADTH_FAILED,     /* memory ran out, or the Work was stopped */
} BreadthEnd;

typedef struct {
    uint32_t turns; /* at most BREADTH_MOST_TURNS */
    Limit *states;
    bool bars_abilities; /* the player may only step, strike and wait */
    Work *work;
} BreadthBudget;

typedef struct {
    BreadthEnd end;
    uint32_t states; /* how many were met in which the game was still running */
    /* If it was won: of all the shortest wins, the first in the order of command_list. That order
     * puts abilities last, so the line uses one only where no other command would do as well. */
    uint32_t turns;
    Command commands[BREADTH_MOST_TURNS];
} BreadthResult;

/* The World has a player. */
BreadthResult breadth_first(const World *root, BreadthBudget budget);

#endif
