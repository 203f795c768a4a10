/* Reads the [expect] sections that a Scenario carries as text. */
#ifndef OWLBEAST_LOAD_RULES_READ_EXPECT_H
#define OWLBEAST_LOAD_RULES_READ_EXPECT_H

#include "load/rules/read_claim.h"
#include "turn/command.h"

enum { EXPECT_MOST_CLAIMS = 64, EXPECT_MOST_TURNS = 100000, EXPECT_USUAL_TURNS = 100 };

/* One section: a game, and what must be true of it. */
typedef struct {
    uint64_t seed;
    uint32_t turns;
    Command *commands;
    size_t command_count, command_capacity;
    Claim claims[EXPECT_MOST_CLAIMS];
    size_t claim_count;
} Expectation;

/* Reads the next section from `rest`, which starts as the scenario's `expectations`. It goes on
 * after an error. Returns false if no section is left; otherwise free the Expectation. */
bool expect_read(const Scenario *scenario, Span *rest, Expectation *expectation, Report *report);
void expectation_free(Expectation *expectation);

#endif
