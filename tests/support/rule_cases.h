/* A case for each action, condition and function, for tests/bench/rules.c to time. It is here so
 * that tests/rules/test_rule_cases.c can check that none is left out. */
#ifndef OWLBEAST_TESTS_SUPPORT_RULE_CASES_H
#define OWLBEAST_TESTS_SUPPORT_RULE_CASES_H

#include "base/buffer.h"

/* How a case's time may grow, for ten times the monsters on ten times the area. */
typedef enum {
    GROWS_WITH_CROWD, /* a step costs about the same on any map */
    GROWS_WITH_ROUTE, /* each monster needs a route of its own */
    GROWS_WITH_PAIRS, /* each monster looks at every other, as its rule tells it to */
} Growth;

typedef struct {
    const char *name;  /* for an action or a condition, this begins with its name */
    const char *lines; /* the keys and rule lines of monster x */
    Growth growth;
    bool has_prey; /* there are as many of monster y, of another team; otherwise only the player */
    bool needs_table; /* the map must be small enough for a table of perfect play */
    bool is_long;     /* its cost comes now and then, so it must be timed over many turns */
} RuleCase;

/* Ends with a NULL name. */
extern const RuleCase RULE_CASES[];

/* Adds all of a case's map that comes before `[map]`. The grid is to have the player, monsters x,
 * an exit, gems and potions. Nobody is killed, so the game goes on. */
void rule_case_header(const RuleCase *rule_case, Buffer *out);

#endif
