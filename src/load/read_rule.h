/* Parses `when CONDITION: ACTION` and `otherwise: ACTION`, from the tables in rules/. */
#ifndef OWLBEAST_LOAD_READ_RULE_H
#define OWLBEAST_LOAD_READ_RULE_H

#include "load/draft.h"

enum { RULE_MAX_NESTING = 16 };

/* Adds the rule line at the cursor to a kind. A line with an error adds no rule. */
bool read_rule(Draft *draft, KindId id, Place at);
/* Adds a line that holds a condition and nothing else, as `when CONDITION: wait`. */
bool read_bare_condition(Draft *draft, KindId id, Place at);

#endif
