/* Runs the solver for a subcommand, within the options' budgets, and words its outcome. */
#ifndef OWLBEAST_APP_CLI_SOLVING_H
#define OWLBEAST_APP_CLI_SOLVING_H

#include "analysis/solve/solve.h"
#include "app/options/options.h"
#include "base/json.h"

#define SOLVING_OPTIONS (OPTION_BIT(OPTION_SECONDS) | OPTION_BIT(OPTION_MEMORY))

typedef struct {
    Solution solution;         /* the caller frees it */
    char reason[MESSAGE_SIZE]; /* why the search ended, as a clause */
    int signal;                /* that stopped it, or 0 */
} SolveOutcome;

/* Searches from turn 0, showing progress. SIGINT and SIGTERM stop the search. */
SolveOutcome solving_run(const Scenario *scenario, const Options *options);
/* One sentence, which starts with the result's name. */
void solving_add_verdict(const SolveOutcome *outcome, Buffer *out);
/* Adds members to the JSON object that is open. */
void solving_add_json(const SolveOutcome *outcome, Json *json);

#endif
