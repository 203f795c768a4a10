/* Writes parsed lines back out, in the one spelling that the program uses. Parsing the text gives
 * the same line. None of these adds a newline. */
#ifndef OWLBEAST_RULES_TEXT_RULE_TEXT_H
#define OWLBEAST_RULES_TEXT_RULE_TEXT_H

#include "world/kind.h"

/* "when hp > gate: rest heal". */
void rule_write(const Kind *script, const Rule *rule, Buffer *out);
/* "on hurt when hp > 1: spawn J beside". */
void rule_write_trigger(const Kind *script, const Rule *trigger, Buffer *out);
/* "var age = 0". `keyword` is "var" or "let". */
void rule_write_declaration(const Kind *script, const char *keyword, const Declaration *declaration,
                            Buffer *out);

/* A script's vars, lets, rule lines and triggers, in that order, each on a line of its own. */
void rule_write_all(const Kind *script, Buffer *out);

#endif
