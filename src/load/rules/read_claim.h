/* Reads what one line of an [expect] section claims: "h is at 4,0", "count(r) = 0", "won". */
#ifndef OWLBEAST_LOAD_RULES_READ_CLAIM_H
#define OWLBEAST_LOAD_RULES_READ_CLAIM_H

#include "world/world.h"

/* On which of its turns a claim must be true. */
typedef enum { WHEN_BY, WHEN_AT, WHEN_NEVER, WHEN_THROUGHOUT } When;

/* The last turn of a claim that holds until the game ends. */
#define CLAIM_NO_LAST_TURN UINT32_MAX

/* What a move came to, whichever action and mode were behind it. analysis/conduct.h defines each.
 */
typedef enum {
    CONDUCT_MOVED,
    CONDUCT_WAITED,
    CONDUCT_ATTACKED,
    CONDUCT_CHASED,
    CONDUCT_FLED,
    CONDUCT_RETURNED,
    CONDUCT_COUNT,
} Conduct;

typedef enum {
    CLAIM_STATUS,
    CLAIM_AT,
    CLAIM_HAS_HIT,
    CLAIM_DEAD,
    CLAIM_VANISHED,
    CLAIM_STUCK,
    CLAIM_CONDITION,
    CLAIM_CONDUCT,
} ClaimType;

typedef struct {
    Place place; /* of its first word; it borrows from the Scenario */
    When when;
    uint32_t first_turn, last_turn;
    ClaimType type;
    /* The subject is the actor `id`, or else any actor of `kind`, or with KIND_NONE anyone. */
    ActorId id;
    KindId kind;
    Status status;
    Pos cell;
    Conduct conduct;
    bool has_when; /* it is about only those moves that began with its condition true */
    /* The condition as compiled for each kind that the subject may be. It is NULL for a kind that
     * cannot read it, such as one that lacks a var which it names. */
    Kind *conditions[KIND_COUNT];
    bool is_about_game; /* a condition with no subject, which the player reads even when dead */
} Claim;

/* Reads the rest of the line into a Claim whose `place`, `when` and turns are set and whose other
 * members are 0. If it succeeds, free the Claim. */
bool claim_read(const Scenario *scenario, Place *at, Claim *claim, Report *report);
void claim_free(Claim *claim);
/* The claim as it was written, without any comment. */
Span claim_text(const Claim *claim);

#endif
