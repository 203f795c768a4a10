/* Reads the plain forms of the first release: `hp > gate`, `sees(w)`, `mode = wary`.
 *
 * They are tried before the general grammar, and are kept if they stand alone and their names
 * resolve. That is how every older line keeps its meaning, even where a param is called `distance`
 * or `if`. */
#ifndef OWLBEAST_LOAD_RULES_READ_TEST_H
#define OWLBEAST_LOAD_RULES_READ_TEST_H

#include "load/rules/parser.h"

/* The row of that name, or NULL. */
const struct ConditionSpec *read_condition_named(const char *name);
/* Passes a sign of comparison if one comes next. */
bool read_comparison(Parser *parser, Comparison *comparison);
/* Passes a number, or the name of a param, if one comes next. It reports nothing. */
bool read_plain_operand(Parser *parser, Operand *operand);
/* False, with nothing done, if no plain test comes next. Otherwise `*node` is its node, or NO_INDEX
 * after an error. */
bool read_plain_test(Parser *parser, int32_t *node);

#endif
