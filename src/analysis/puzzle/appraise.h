/* Measures how far a draft falls short of being a puzzle of its difficulty. */
#ifndef OWLBEAST_ANALYSIS_PUZZLE_APPRAISE_H
#define OWLBEAST_ANALYSIS_PUZZLE_APPRAISE_H

#include "analysis/puzzle/draft.h"
#include "analysis/solve/breadth_first.h"

/* In the order in which they are looked for. */
typedef enum {
    FAULT_NO_GOOD_WIN, /* no win was found, or one may be had without abilities */
    FAULT_DULL_WIN,
    FAULT_FEW_STATES,
    FAULT_NOVICE_WINS,  /* see novice.h */
    FAULT_IDLE_MONSTER, /* par would be the same without it */
    FAULT_NONE,
} PuzzleFault;

typedef struct {
    PuzzleFault fault; /* the first that was found */
    int32_t shortfall; /* 0 for a finished puzzle */
    BreadthResult win;
    Pos idle_monster; /* for FAULT_IDLE_MONSTER */
} Appraisal;

/* Every draft with FAULT_NO_GOOD_WIN gets this, which no other is worse than. */
extern const Appraisal APPRAISAL_HOPELESS;

typedef struct {
    Scenario *scenario; /* has the puzzle's rules; each draft's board is laid on it in turn */
    Limit states;       /* for all of its searches together */
    Work *work;
    bool has_failed; /* memory ran out, or the Work was stopped */
} Appraiser;

/* `rival` is the appraisal to match. The tests stop as soon as the draft seems worse, and its
 * shortfall then says no more than that. */
Appraisal appraise(Appraiser *appraiser, const Draft *draft, const Appraisal *rival);

#endif
