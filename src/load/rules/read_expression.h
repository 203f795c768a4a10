/* Reads expressions, which include conditions, and checks their types. */
#ifndef OWLBEAST_LOAD_RULES_READ_EXPRESSION_H
#define OWLBEAST_LOAD_RULES_READ_EXPRESSION_H

#include "load/rules/parser.h"

/* An expression of any type. */
int32_t read_expression(Parser *parser);
/* One that must be of this type. */
int32_t read_value(Parser *parser, ValueType type);
/* A name or a call with any fields after it, and no operator: what `set` changes. */
int32_t read_operand(Parser *parser);

#endif
