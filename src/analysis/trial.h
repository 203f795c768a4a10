/* Plays one game of a trial on autopilot, and measures it. */
#ifndef OWLBEAST_ANALYSIS_TRIAL_H
#define OWLBEAST_ANALYSIS_TRIAL_H

#include "analysis/stuck.h"
#include "load/load.h"
#include "turn/turn.h"

#include <stdatomic.h>

/* A scenario that can be started from any seed. */
typedef struct {
    Scenario *scenario;
    Strings spawns;      /* where these land depends on the seed */
    Scenario *unspawned; /* the same without them; NULL if there are none */
} TrialSetup;

/* From the best to the worst for the home team: the player's, or else the first actor's. */
typedef enum { RUN_WON, RUN_LIMIT, RUN_LOST, RUN_OUTCOME_COUNT } RunOutcome;

typedef struct {
    uint64_t hash;         /* of the last state */
    uint64_t dealt, taken; /* HP that the home team struck from others, and lost in any way */
    uint32_t turns;
    uint32_t stuck; /* monsters that were stuck at some time */
    RunOutcome outcome;
    KindId winner; /* with no player, the team left, as trial_team gives it; else KIND_NONE */
} Run;

/* How often a cell was stepped onto, and died on. */
typedef struct {
    uint64_t steps, deaths;
} Heat;

/* What one thread needs to play games. Set the first three, and leave the rest 0. */
typedef struct {
    Fields *fields; /* borrowed; for the terrain of every setup that it is given */
    uint32_t turn_limit;
    const atomic_bool *abandon; /* a game stops where it is when this becomes true */
    Effects effects;
    Stuck stuck;
    bool *was_stuck; /* by id, for the first `flags` */
    size_t flags, flag_capacity;
    bool out_of_memory;
} TrialPlayer;

void trial_player_free(TrialPlayer *player);
/* The game that `run` plays with this seed. Adds to `heat`, which is indexed by grid_index, unless
 * it is NULL. False if it was abandoned, or after an error. */
bool trial_play(TrialPlayer *player, const TrialSetup *setup, uint64_t seed, Run *run, Heat *heat,
                Report *report);

/* A team goes by the first of its kinds that is defined. */
KindId trial_team(const Rulebook *rules, KindId kind);
/* KIND_NONE if there are no actors. */
KindId trial_home_team(const Scenario *scenario);

#endif
