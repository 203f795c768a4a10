/* Checks the types of expressions as they are read, and makes the nodes that depend on them. */
#ifndef OWLBEAST_LOAD_RULES_TYPES_H
#define OWLBEAST_LOAD_RULES_TYPES_H

#include "load/rules/parser.h"

/* What a number in a rule line is for. */
typedef enum { USE_WHOLE, USE_HP, USE_ODDS } NumberUse;

/* "a point". */
const char *type_name(ValueType type);
/* Checks that a literal or a param suits its use. An error about a param is put at its value. */
bool type_check_number(Parser *parser, Operand operand, NumberUse use, Place place);
/* Returns the node if it is of that type, or is an actor where a point is wanted. It passes on
 * NO_INDEX. The cursor is just after the node. */
int32_t type_require(Parser *parser, int32_t node, ValueType type);
/* Whether a node is someone's HP, which may be compared with a share. */
bool type_is_hp(const Parser *parser, int32_t node);

/* Each takes parts that have been read, and passes on NO_INDEX. */

/* Finds the row of that name and syntax whose types fit `node`'s first `count` parts. */
int32_t type_apply(Parser *parser, Syntax syntax, const char *name, Node node, int32_t count,
                   Place place);
int32_t type_compare(Parser *parser, int32_t left, Comparison comparison, int32_t right);
int32_t type_choose(Parser *parser, int32_t condition, int32_t yes, int32_t no, size_t start);

/* The first row of that name and syntax, or NULL. */
const FunctionSpec *type_find_function(Syntax syntax, const char *name);
/* Notes that a word of that Scope is used, or reports that it cannot be here. */
bool type_use_scope(Parser *parser, unsigned scope, const char *word, Place place);

#endif
