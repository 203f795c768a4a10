/* Numbers a script's uses of the dice. docs/reference/dice.md gives the order, since a port must
 * follow it.
 */
#ifndef OWLBEAST_LOAD_RULES_DRAWS_H
#define OWLBEAST_LOAD_RULES_DRAWS_H

#include "world/kind.h"

/* `is_question` numbers the script's `condition` from 0, apart from its lines. */
void draws_number(Kind *script, bool is_question);

#endif
