/* A map with seats, opened to take answers. Maps and answers come as text, and nothing here changes
 * once it is open, so any number of threads or processes may mark answers and play pairings. */
#ifndef OWLBEAST_CONTEST_CONTEST_H
#define OWLBEAST_CONTEST_CONTEST_H

#include "grid/path/field.h"
#include "load/load.h"

enum { CONTEST_USUAL_RUNS = 10 };

/* The texts are borrowed. */
typedef struct {
    Source map;
    Strings sets; /* as --set gives them */
    uint64_t seed;
    bool seed_is_given; /* otherwise `seed` is the first only if the map states none */
    /* How many seeds each pairing is played on, or each [expect] section that states none. With
     * 0, contest_open makes that 1 for one seat and CONTEST_USUAL_RUNS for two. */
    uint32_t runs;
    uint32_t turns; /* after which a game between two seats is a draw */
} ContestSetup;

typedef struct {
    ContestSetup setup;
    Scenario *map; /* with its seats empty */
    size_t seat_count;
    uint64_t claim_count, most_points; /* over all its sections, if it has one seat */
} Contest;

/* How the work for one answer or one pairing ended. */
typedef enum {
    CONTEST_DONE,
    CONTEST_REFUSED, /* the report has the error */
    CONTEST_STOPPED, /* by the Fields' Work */
} ContestEnd;

/* Finds every error that is the map's own, so that none is later blamed on an answer. Close the
 * contest whatever this returns. */
bool contest_open(Contest *contest, ContestSetup setup, Report *report);
void contest_close(Contest *contest);

/* Loads the map with an answer in each seat, and refuses one whose moves cost too much. NULL after
 * an error. */
Scenario *contest_seat(const Contest *contest, const Source *answers, Report *report);
/* Whether an answer can take every seat. */
bool contest_admit(const Contest *contest, const Source *answer, Report *report);

/* The Fields to play a seated map on. They are `shared`, which were made for the contest's map,
 * unless an answer that may change its `travel` has changed the ground. Free them if they are not
 * `shared`. NULL when memory runs out. */
Fields *contest_fields(const Contest *contest, const Scenario *seated, Fields *shared);
/* For a game that could not be played on: either it was stopped, or memory ran out. */
ContestEnd contest_give_up(const Fields *shared, Report *report);

#endif
