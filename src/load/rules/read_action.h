/* Reads one action or effect: its name, from the table, and all that follows the name. */
#ifndef OWLBEAST_LOAD_RULES_READ_ACTION_H
#define OWLBEAST_LOAD_RULES_READ_ACTION_H

#include "load/rules/parser.h"

/* Fills in the Rule's members from `action` on. */
bool read_action(Parser *parser, Rule *clause);

#endif
