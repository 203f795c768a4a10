/* Parses `when CONDITION: ACTION` and `otherwise: ACTION`, from the tables in rules/. */
#ifndef OWLBEAST_LOAD_FORMAT_READ_RULE_H
#define OWLBEAST_LOAD_FORMAT_READ_RULE_H

#include "load/format/builder.h"

enum { RULE_MAX_NESTING = 16 };

/* Adds the rule line at the cursor to a kind. A line with an error adds no rule. */
bool read_rule(ScenarioBuilder *builder, KindId id, Place at);
/* Adds a line that holds a condition and nothing else, as `when CONDITION: wait`. */
bool read_bare_condition(ScenarioBuilder *builder, KindId id, Place at);

#endif
