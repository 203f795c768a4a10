/* Hints: the next move of a line of play that wins from the cursor. */
#ifndef OWLBEAST_PLAY_ASSIST_HINT_H
#define OWLBEAST_PLAY_ASSIST_HINT_H

#include "analysis/solve/solve.h"
#include "play/play.h"

typedef enum {
    HINT_MOVE,      /* the members from `direction` to `turns_to_win` describe it */
    HINT_GO_BACK,   /* there is no win from here, but there is from `turn`, `entries_back` ago */
    HINT_NO_WIN,    /* there is none from here, and none was found in `entries_back` entries */
    HINT_NOT_FOUND, /* the search ended with no answer either way */
    HINT_NOTHING_TO_WIN, /* `end` says whether the player or the goal is missing */
    HINT_ALREADY_WON,
    HINT_FAILED, /* `result` says why */
} HintType;

typedef struct {
    HintType type;
    Direction direction; /* DIR_STAY to wait, or for an ability that has no aim */
    int32_t ability;     /* the place in the player's list of one to use that way, or NO_INDEX */
    Pos cell;
    bool strikes;
    size_t turns_to_win;
    size_t entries_back;
    uint32_t turn;
    SolveEnd end;
    PlayResult result;
} Hint;

/* The line that the last search found, so that following it needs no more searches. It is checked
 * before each use, and so may be stale. Starts as {0}. */
typedef struct {
    Solution solution;
    uint32_t first_turn;
} HintCache;

/* A hint that tells the player anything counts as an aid. The search is limited by the number of
 * moves tried, not by time. If the Work is stopped, the answer is HINT_NOT_FOUND. */
Hint hint_find(Play *play, HintCache *cache, Work *work);
void hint_cache_free(HintCache *cache);

#endif
