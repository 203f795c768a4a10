/* Plays two answers against each other, and adds up the results of a round robin. */
#ifndef OWLBEAST_CONTEST_PAIRING_H
#define OWLBEAST_CONTEST_PAIRING_H

#include "contest/contest.h"

/* The first two are also the places of the seats in `entry`. */
typedef enum { FIRST_SEAT_WON, SECOND_SEAT_WON, SEATS_DREW, GAME_RESULT_COUNT } GameResult;

typedef struct {
    uint64_t seed;
    uint64_t hash; /* of the last state */
    uint32_t turns;
    bool is_forfeit; /* the loser's next turn would have cost more than its limit */
} PairingGame;

/* One seating of two answers, over all the contest's seeds. */
typedef struct {
    uint32_t counts[GAME_RESULT_COUNT];
    PairingGame examples[GAME_RESULT_COUNT]; /* the first game with each result that has a count */
} Pairing;

/* One answer's games. Starts as {0}. */
typedef struct {
    uint64_t won, lost, drawn;
} Standing;

/* Plays `answers[0]` in the first seat and `answers[1]` in the second. `fields` are for the
 * contest's map. The result depends on nothing but the setup and the two texts. Unless it gives
 * CONTEST_DONE, the pairing has no games. */
ContestEnd contest_play(const Contest *contest, const Source answers[MOST_SEATS], Fields *fields,
                        Pairing *pairing, Report *report);

/* Adds a pairing in which the answer had that seat. */
void standing_add(Standing *standing, const Pairing *pairing, size_t seat);

/* A win scores 1 and a draw a half, so this is twice the score. */
static inline uint64_t standing_half_points(const Standing *standing) {
    return 2 * standing->won + standing->drawn;
}

#endif
