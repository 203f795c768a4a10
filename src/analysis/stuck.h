/* Spots a monster that is trying to move but gets nowhere. */
#ifndef OWLBEAST_ANALYSIS_STUCK_H
#define OWLBEAST_ANALYSIS_STUCK_H

#include "rules/decision.h"

enum {
    STUCK_TRIES = 8, /* it is judged on this many of its latest tries */
    STUCK_LONGEST_CYCLE = 4,
    /* The count starts again after a hit, a random or patrol step, a freeze, or this many idle
       turns. */
    STUCK_PATIENCE = 4,
    /* So the verdict depends on no more than this many turns. */
    STUCK_MEMORY = STUCK_TRIES * STUCK_PATIENCE,
};

typedef struct {
    uint32_t cells[STUCK_TRIES]; /* where each try ended, newest first */
    uint32_t last_turn;
    uint32_t cell; /* where its latest move left it, whether or not that was a try */
    char glyph;    /* what it was then */
    uint8_t tries;
    uint8_t cycle; /* 0 if it is not stuck, 1 if it stands still */
} Track;

/* Starts as {0}. */
typedef struct {
    Track *tracks;
    size_t count, capacity;
} Stuck;

void stuck_free(Stuck *stuck);
void stuck_forget(Stuck *stuck);
/* Must see every Decision, in order. False when memory runs out. */
bool stuck_see(Stuck *stuck, const Decision *decision);
/* The length of the cycle that an actor is caught in: 1 for standing still, 0 for none. */
uint32_t stuck_cycle(const Stuck *stuck, ActorId id);
/* "standing still", or "circling every 2 moves". */
void stuck_describe(uint32_t cycle, Buffer *out);

#endif
