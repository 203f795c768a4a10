/* Plays one game of a contest again, and records it for someone who may not see every answer.
 *
 * The record is a game of the map with a stand-in for each private answer. It has every step, blow
 * and ability of the real game. It has none of that answer's lines, params, vars, modes or name, so
 * nothing that is drawn from it or written from it can give them away. */
#ifndef OWLBEAST_CONTEST_RECORD_H
#define OWLBEAST_CONTEST_RECORD_H

#include "contest/pairing.h"
#include "timeline/timeline.h"

typedef struct {
    Source answers[MOST_SEATS]; /* one for each of the contest's seats */
    bool is_private[MOST_SEATS];
    size_t section; /* with one seat: which [expect] section, from 0 */
    uint32_t run;   /* which of its seeds, or of the pairing's, from 0 */
} RecordRequest;

/* The cursor is left at the end. With two seats, `result` gets how the game ended. Returns NULL if
 * the game could not be played or the Work was stopped. It gives no error text, because that might
 * quote an answer. */
Timeline *contest_record(const Contest *contest, const RecordRequest *request, Work *work,
                         GameResult *result);

/* Whether a kind is a stand-in. Its moves are on record, but it has no rules to explain them. */
bool record_hides(const Kind *kind);

#endif
