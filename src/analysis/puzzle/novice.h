/* A stand-in for a player who reads the forecast and thinks no further. A puzzle that it wins has
 * nothing to discover.
 *
 * It never takes a move that loses at once, and always takes one that wins. Otherwise it heads for
 * the gem and then the exit, likes to see monsters lose HP, and keeps its abilities until one of
 * them helps. A little chance makes each of its games different. */
#ifndef OWLBEAST_ANALYSIS_PUZZLE_NOVICE_H
#define OWLBEAST_ANALYSIS_PUZZLE_NOVICE_H

#include "base/work.h"
#include "world/world.h"

enum { NOVICE_GAMES = 12 };

typedef struct {
    int32_t wins;    /* out of NOVICE_GAMES */
    uint32_t turns;  /* in all of them */
    bool has_failed; /* memory ran out, or the Work was stopped */
} NoviceRecord;

/* Plays from a puzzle's first World, giving up each game after `most_turns`. The same World always
 * gives the same record. */
NoviceRecord novice_play(const World *root, uint32_t most_turns, Work *work);

#endif
