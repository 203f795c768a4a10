/* Marks the parts of a script's `step least` and `step most` lines that are the same for every
 * cell, so that evaluate_scores can work each out once. */
#ifndef OWLBEAST_RULES_MEMO_H
#define OWLBEAST_RULES_MEMO_H

#include "world/kind.h"

/* The `memo` of the word `next` itself, whose value is set for each cell. */
enum { MEMO_OF_NEXT = 1 };

/* Sets the `memo` of each node. Call it once the script's lines have all been compiled. */
void memo_mark(Kind *script);

#endif
