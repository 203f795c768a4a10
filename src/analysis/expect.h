/* Plays the games that a map's [expect] sections describe, and holds them to their claims. */
#ifndef OWLBEAST_ANALYSIS_EXPECT_H
#define OWLBEAST_ANALYSIS_EXPECT_H

#include "base/work.h"
#include "world/scenario.h"

/* Each claim that fails, or cannot be read, is an error at its line. Returns how many were met. If
 * the Work is stopped, that is an error too, and the claims that are left are not checked. */
size_t expect_check(const Scenario *scenario, Work *work, Report *report);

#endif
