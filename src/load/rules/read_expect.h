/* Reads the [expect] sections that a Scenario carries as text. */
#ifndef OWLBEAST_LOAD_RULES_READ_EXPECT_H
#define OWLBEAST_LOAD_RULES_READ_EXPECT_H

#include "turn/command.h"
#include "world/world.h"

enum { EXPECT_MOST_CLAIMS = 64, EXPECT_MOST_TURNS = 100000, EXPECT_USUAL_TURNS = 100 };

typedef enum { WHEN_BY, WHEN_AT, WHEN_NEVER, WHEN_ALWAYS } When;

typedef enum {
    CLAIM_STATUS,
    CLAIM_AT,
    CLAIM_HAS_HIT,
    CLAIM_DEAD,
    CLAIM_STUCK,
    CLAIM_CONDITION,
} ClaimType;

typedef struct {
    Place place; /* of its first word; it borrows from the Scenario */
    When when;
    uint32_t turn;
    ClaimType type;
    /* The subject is the actor `id`, or else any actor of `kind`, or with KIND_NONE anyone. */
    ActorId id;
    KindId kind;
    Status status;
    Pos cell;
    Kind *condition;
} Claim;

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
