/* Plays one game of an [expect] section, and judges its claims. */
#ifndef OWLBEAST_ANALYSIS_CLAIMS_H
#define OWLBEAST_ANALYSIS_CLAIMS_H

#include "grid/path/field.h"
#include "load/rules/read_expect.h"

/* How a claim has fared over some seeds. Starts as {0}. */
typedef struct {
    uint32_t failures; /* on how many seeds */
    /* The rest is of the first failure. */
    uint32_t turn;
    uint64_t seed;
    char found[MESSAGE_SIZE]; /* what was so instead, as "the game is lost, and hound #1 is ..." */
} ClaimResult;

typedef enum {
    CLAIMS_JUDGED,
    CLAIMS_TOO_COSTLY, /* a seat passed its limit: see cost.h */
    CLAIMS_ABANDONED,  /* memory ran out, or the Fields' Work was stopped */
} ClaimsEnd;

/* Adds each failure to that claim's result. `game` has the seed to play, and must track all that
 * the claims read. The seats are held to their cost only if `is_metered`. */
ClaimsEnd claims_play(const Scenario *game, const Expectation *expectation, Fields *fields,
                      bool is_metered, ClaimResult *results);

#endif
