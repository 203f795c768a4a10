/* Reads the [expect] sections that a Scenario carries as text. */
#ifndef OWLBEAST_LOAD_RULES_READ_EXPECT_H
#define OWLBEAST_LOAD_RULES_READ_EXPECT_H

#include "load/rules/read_claim.h"
#include "turn/command.h"

enum {
    EXPECT_MOST_CLAIMS = 64,
    EXPECT_MOST_TURNS = 100000,
    EXPECT_USUAL_TURNS = 100,
    EXPECT_MOST_SEEDS = 10000,
    EXPECT_MOST_POINTS = 1000000,
};

/* One section: a game, and what must be true of it. */
typedef struct {
    Place heading;
    char name[TITLE_SIZE]; /* may be empty */
    uint32_t points;       /* for meeting all its claims; without this, each claim is worth one */
    bool has_points;
    uint64_t seed; /* the first */
    uint32_t seed_count;
    bool seed_is_stated;
    uint32_t turns;
    Command *commands;
    size_t command_count, command_capacity;
    Claim claims[EXPECT_MOST_CLAIMS];
    size_t claim_count;
} Expectation;

/* Reads the next section from `rest`, which starts as the scenario's `expectations`. It goes on
 * after an error. It passes over `set` and `place` lines, which load/set_up.h reads. Returns false
 * if no section is left; otherwise free the Expectation. */
bool expect_read(const Scenario *scenario, Span *rest, Expectation *expectation, Report *report);
/* Whether a line of a section is a part of its set-up. */
bool expect_is_set_up_line(Place line);
void expectation_free(Expectation *expectation);

/* What the player does once that many turns have been played. */
static inline Command expectation_command(const Expectation *expectation, size_t played) {
    return played < expectation->command_count ? expectation->commands[played] : COMMAND_AUTO;
}

/* The points for meeting all its claims. */
static inline uint32_t expectation_worth(const Expectation *expectation) {
    return expectation->has_points ? expectation->points : (uint32_t)expectation->claim_count;
}

#endif
