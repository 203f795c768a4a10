/* The answers that a command line names, and how each of them fared in a contest. */
#ifndef OWLBEAST_APP_CONTEST_ENTRANTS_H
#define OWLBEAST_APP_CONTEST_ENTRANTS_H

#include "app/options/options.h"
#include "contest/mark.h"
#include "contest/pairing.h"

typedef struct {
    const char *name; /* as it was given */
    Buffer text;
    Buffer errors;     /* one a line; empty unless it was refused */
    Marks marks;       /* with one seat */
    Standing standing; /* with two */
} Entrant;

typedef struct {
    const Options *options;
    const Contest *contest;
    Entrant *items;
    size_t count;
    size_t finished; /* how many were marked, from the first; with two seats, all or none */

    /* With two seats: the entrants that were not refused, and a pairing for each two of those. */
    size_t *players;
    size_t player_count;
    Pairing *pairings;
} Entrants;

/* Reads every operand after the first, and runs the contest. An answer's own errors are kept in its
 * Entrant. Returns the signal that stopped it, or 0. Free the entrants whatever happens. */
int entrants_run(Entrants *entrants, const Contest *contest, const Options *options,
                 Report *report);
void entrants_free(Entrants *entrants);

/* `first` and `second` are different places in `players`, in the order of the seats. */
const Pairing *entrants_pairing(const Entrants *entrants, size_t first, size_t second);

static inline bool entrant_is_refused(const Entrant *entrant) {
    return entrant->errors.length > 0;
}

#endif
