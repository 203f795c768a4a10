/* The pursuit game, solved exactly for one or two chasers.
 *
 * Everyone sees everything. Each round all the chasers step or pass, and then the evader does.
 * Chasers may share a cell, and capture is being on the evader's. Only terrain limits a step. */
#ifndef OWLBEAST_GRID_PURSUIT_PURSUIT_H
#define OWLBEAST_GRID_PURSUIT_PURSUIT_H

#include "base/work.h"
#include "grid/grid.h"

enum {
    PURSUIT_MOST_CHASERS = 2,
    PURSUIT_MOST_IN_PLAY = 1000000, /* a rule of the game: changing it changes how monsters move */
};

/* The evader can run for ever. It is more than any number of rounds. */
#define PURSUIT_NEVER UINT32_MAX

/* Every position is a walkable cell. In a table for one chaser, the second is ignored. */
typedef struct {
    Pos chasers[PURSUIT_MOST_CHASERS];
    Pos evader;
} PursuitPosition;

typedef enum {
    PURSUIT_CHASERS_MOVE,
    PURSUIT_SECOND_MOVES, /* of two chasers, the first has had its step in this round */
    PURSUIT_EVADER_MOVES,
} PursuitTurn;

/* The game in which the chasers choose their cells, and then the evader chooses its own. */
typedef struct {
    /* The cells from which capture is soonest. If the evader can always escape, those from which
     * the fewest of its starts do. Among equals, the first in reading order. */
    Pos chasers[PURSUIT_MOST_CHASERS];
    uint32_t rounds;
    /* The number of starting positions, with the chasers to move, and of those that they win. */
    uint64_t starts, forced_starts;
} PursuitVerdict;

/* It never changes once made, so threads may share it. */
typedef struct Pursuit Pursuit;

/* The memory that pursuit_new needs, in MiB, found in linear time and with no allocation. It allows
 * for chases of twice as many rounds as there are cells; most are shorter, and need less. */
uint64_t pursuit_mib(const Grid *grid, int32_t chasers);
/* Whether the table is small enough to be made in the middle of a game: the chasers' placements
 * times the 8x8 tiles with a walkable cell are at most PURSUIT_MOST_IN_PLAY. */
bool pursuit_fits_in_play(const Grid *grid, int32_t chasers);
/* The grid has a walkable cell, and is borrowed. Check pursuit_mib against a limit first. NULL when
 * memory runs out or the Work is stopped. */
Pursuit *pursuit_new(const Grid *grid, Moves moves, int32_t chasers, Work *work);
void pursuit_free(Pursuit *pursuit);

PursuitVerdict pursuit_verdict(const Pursuit *pursuit);
/* How many more times the chasers must move, against the best defence: 0 if one is on the evader's
 * cell, or PURSUIT_NEVER. A round that is half played counts. It takes one look-up if the evader is
 * to move, and otherwise one for each move that the chasers have. */
uint32_t pursuit_rounds(const Pursuit *pursuit, PursuitPosition position, PursuitTurn turn);

#endif
