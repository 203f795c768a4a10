/* Reads one whole line into its script: a rule line, a trigger, a declaration or a bare condition.
 */
#ifndef OWLBEAST_LOAD_RULES_READ_LINE_H
#define OWLBEAST_LOAD_RULES_READ_LINE_H

#include "load/rules/parser.h"

bool read_rule_line(Parser *parser);
bool read_trigger_line(Parser *parser);
/* The cursor is at the `=`. */
bool read_declaration(Parser *parser, DeclarationId id);
/* Sets the script's `condition`. */
bool read_bare_condition(Parser *parser);

#endif
