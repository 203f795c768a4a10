/* Plays one game of a trial on autopilot, and measures it. */
#ifndef OWLBEAST_ANALYSIS_TRIAL_H
#define OWLBEAST_ANALYSIS_TRIAL_H

#include "analysis/stuck.h"
#include "load/load.h"
#include "turn/turn.h"

/* A scenario that can be started from any seed. */
typedef struct {
    Scenario *scenario;
    Strings spawns;      /* the --spawn options; where their monsters land depends on the seed */
    Scenario *unspawned; /* the scenario without those monsters; NULL if there are none */
} TrialSetup;

/* From the best to the worst for the home team: the player's, or else the first actor's. */
typedef enum { RUN_WON, RUN_LIMIT, RUN_LOST, RUN_OUTCOME_COUNT } RunOutcome;

typedef struct {
    uint64_t hash;         /* of the last state */
    uint64_t dealt, taken; /* damage that the home team did to others, and HP that it lost */
    uint32_t turns;
    uint32_t stuck; /* monsters that were stuck at some time */
    RunOutcome outcome;
    Status status;
    bool reached_limit; /* of triggers or of actors; the turn limit is an outcome */
    KindId winner;      /* with no player, the team left, as trial_team gives it; else KIND_NONE */
} Run;

/* How often a cell was moved onto, by any means, and died on. */
typedef struct {
    uint64_t steps, deaths;
} Heat;

/* What one thread needs to play games. Set the first two, and leave the rest 0. */
typedef struct {
    /* Borrowed. Every setup played must have its terrain. Stopping its Work abandons the game. */
    Fields *fields;
    uint32_t turn_limit;
    Effects effects;
    Stuck stuck;
    bool *was_stuck; /* by id, for the first `flags` */
    size_t flags, flag_capacity;
    Pos *cells; /* where each actor is, by id; kept only for heat maps */
    size_t cell_capacity;
    bool out_of_memory;
} TrialPlayer;

void trial_player_free(TrialPlayer *player);
/* Plays the game that `owlbeast run` would with this seed. Adds to `heat`, which is indexed by
 * grid_index, unless it is NULL. False if it was abandoned, or after an error. */
bool trial_play(TrialPlayer *player, const TrialSetup *setup, uint64_t seed, Run *run, Heat *heat,
                Report *report);

/* The id that stands for a kind's team: that of the first defined kind in the team. */
KindId trial_team(const Rulebook *rules, KindId kind);
/* KIND_NONE if there are no actors. */
KindId trial_home_team(const Scenario *scenario);

#endif
