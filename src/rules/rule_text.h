/* Writes a parsed rule back out, in the one spelling that the program uses. */
#ifndef OWLBEAST_RULES_RULE_TEXT_H
#define OWLBEAST_RULES_RULE_TEXT_H

#include "world/kind.h"

/* "when hp > gate: rest heal". Parsing it gives the same rule. */
void rule_write(const Kind *kind, const Rule *rule, Buffer *out);

/* How a test starts: "hp", or "distance(s)". */
void rule_write_subject(const Kind *kind, const Node *test, Buffer *out);

#endif
