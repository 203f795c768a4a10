/* Reads the leaves of an expression: numbers, names and fields. */
#ifndef OWLBEAST_LOAD_RULES_READ_NAME_H
#define OWLBEAST_LOAD_RULES_READ_NAME_H

#include "load/rules/parser.h"

/* A whole number, or a fraction or percentage. `may_be_spaced` lets `1 / 4` be a fraction, where it
 * would otherwise divide to a silent 0. */
int32_t read_number(Parser *parser, bool may_be_spaced);
/* A whole number alone, whatever follows it. */
int32_t read_whole_number(Parser *parser);
/* For a word that has been passed, and is no call: a param, var, let, measure or function. */
int32_t read_name(Parser *parser, const Word *word);
/* The name after `OWNER.`. */
int32_t read_field(Parser *parser, int32_t owner);
/* The type of a kind's var. False if it must first be compiled, or has failed. */
bool read_type_of_var(Parser *parser, KindId kind, int32_t index, ValueType *type);

#endif
