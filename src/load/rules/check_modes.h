/* Checks that each mode that a line looks for is one that an actor can be in. */
#ifndef OWLBEAST_LOAD_RULES_CHECK_MODES_H
#define OWLBEAST_LOAD_RULES_CHECK_MODES_H

#include "load/rules/parser.h"

/* Gives a kind the modes that its abilities name, since those are modes of whoever uses them. */
bool modes_take_from_abilities(Parser *parser);
/* Checks one of the script's labels, if it is a mode. Every script has been compiled. */
bool modes_check(Parser *parser, int32_t index);

#endif
