/* Measures how far a draft falls short of being a puzzle of its difficulty. */
#ifndef OWLBEAST_ANALYSIS_PUZZLE_APPRAISE_H
#define OWLBEAST_ANALYSIS_PUZZLE_APPRAISE_H

#include "analysis/puzzle/draft.h"
#include "analysis/solve/breadth_first.h"

enum { SHORTFALL_HOPELESS = 1000 };

typedef struct {
    /* 0 for a finished puzzle. It is SHORTFALL_HOPELESS for a draft that can be won without
     * abilities, or for which no win was found. */
    int32_t shortfall;
    BreadthResult win;
    bool needs_another_win; /* some of the shortfall lies in the commands of that win */
    bool has_idle_monster;  /* nothing is wrong but that some monster makes no difference */
    Pos idle_monster;
} Appraisal;

typedef struct {
    Scenario *scenario; /* has the puzzle's rules; each draft's board is laid on it in turn */
    Limit states;       /* for all of its searches together */
    Work *work;
    bool has_failed; /* memory ran out, or the Work was stopped */
} Appraiser;

/* `rival` is the appraisal to match. Work stops as soon as the draft is known to be worse, and the
 * shortfall is then only known to be greater than the rival's. */
Appraisal appraise(Appraiser *appraiser, const Draft *draft, const Appraisal *rival);

#endif
