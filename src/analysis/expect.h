/* Plays the games that a map's [expect] sections describe, and holds them to their claims. */
#ifndef OWLBEAST_ANALYSIS_EXPECT_H
#define OWLBEAST_ANALYSIS_EXPECT_H

#include "analysis/claims.h"
#include "base/work.h"
#include "load/set_up.h"

/* Each claim that fails, or cannot be read, is an error at its line. Returns how many were met. If
 * the Work is stopped, that is an error too, and the claims that are left are not checked. While a
 * seat awaits its answer, the claims are only read. */
size_t expect_check(const Scenario *scenario, Work *work, Report *report);

/* Plays one section on each of its seeds, and fills in a result for each of its claims. The other
 * arguments are as for claims_play. */
ClaimsEnd expect_play(const ExpectedGame *expected, Fields *fields, bool is_metered,
                      ClaimResult *results);

/* For the game that expected_game_open returned for that number. If one of the section's claims
 * fails on that turn, adds a sentence that gives the claim and what was so instead. It adds nothing
 * if memory runs out. */
void expect_describe_failure(const Scenario *opened, size_t number, uint32_t turn, Buffer *out);

#endif
