/* Runs the solver for a subcommand, within the options' budgets, and words its answer. */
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
} Answer;

/* From turn 0. */
Answer solving_answer(const Scenario *scenario, const Options *options);
/* One sentence, which starts with the result's name. */
void solving_add_verdict(const Answer *answer, Buffer *out);
/* Adds members to the JSON object that is open. */
void solving_add_json(const Answer *answer, Json *json);

#endif
