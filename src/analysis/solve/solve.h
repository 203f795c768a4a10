/* Searches, with the real turn engine, for the shortest commands that win a game.
 *
 * The commands are the eight steps, `wait` and the player's abilities; the autopilot is never
 * asked. States are compared whole, not by a hash, and every line is played again before it is
 * returned. */
#ifndef OWLBEAST_ANALYSIS_SOLVE_SOLVE_H
#define OWLBEAST_ANALYSIS_SOLVE_SOLVE_H

#include "base/work.h"
#include "turn/command.h"
#include "world/world.h"

typedef enum { SOLVE_UNKNOWN, SOLVE_WINNABLE, SOLVE_UNWINNABLE, SOLVE_RESULT_COUNT } SolveResult;

extern const char *const SOLVE_RESULT_NAMES[SOLVE_RESULT_COUNT];

typedef enum {
    /* The search finished. */
    SOLVE_END_SHORTEST,
    SOLVE_END_NO_PLAYER,
    SOLVE_END_NO_GOAL,
    SOLVE_END_LOST,         /* the game is lost already */
    SOLVE_END_OUT_OF_REACH, /* terrain, or a harmless player, rules the goal out */
    SOLVE_END_EXHAUSTED,    /* every line of play loses or goes round in circles */
    /* The search was cut short: the result is unknown, or a win that may not be the shortest. */
    SOLVE_END_STATES,
    SOLVE_END_MOVES,
    SOLVE_END_MEMORY, /* the budget's bytes, or the machine's memory */
    SOLVE_END_STOPPED,
    SOLVE_END_COUNT,
} SolveEnd;

typedef struct {
    uint64_t states;   /* the game states stored so far */
    size_t bytes;      /* the memory that they take */
    uint32_t at_least; /* no win takes fewer turns */
    uint32_t best;     /* the turns of the best win so far, or 0 */
} SolveProgress;

/* {0} sets no limit. On a map with dice, such a search may fill the memory. */
typedef struct {
    /* Limits in the game's own terms: a search that one of them ends has the same result always. */
    uint64_t states;
    Limit *moves; /* each turn that is tried spends one for each actor, dead or alive */
    /* These protect the machine and the user's time. Where they end a search may change. */
    size_t bytes;
    Work *work;
    SolveProgress *progress; /* if not NULL, it is kept up to date for the Work's poll to read */
} SolveBudget;

typedef struct {
    SolveResult result;
    SolveEnd end;
    const Rulebook *rules; /* the World's, which give the commands their names */
    Command *commands;     /* from the World given; there are none if it is won already */
    uint32_t turns;        /* the number of commands */
    bool is_shortest;
    SolveProgress progress; /* as it was at the end */
} Solution;

/* From any turn, under the World's own rules. A greedy search for any win alternates with the
 * exact one, so a small budget often gives a line. Only a stopped Work makes two calls differ. */
Solution solve(const World *world, SolveBudget budget);
/* The command for one turn of the line, from 0, as `run --commands` takes it. */
CommandText solution_command(const Solution *solution, uint32_t turn);
void solution_free(Solution *solution);
/* Why a search ended, as a clause: "there is no player". */
const char *solve_end_text(SolveEnd end);

#endif
