/* The one evaluator of conditions and expressions. It changes nothing but the Situation's Trace.
 *
 * The parser has checked the types, and has bounded the size of each expression with its lets
 * written out, so evaluating one cannot fail or run away. */
#ifndef OWLBEAST_RULES_EVALUATE_H
#define OWLBEAST_RULES_EVALUATE_H

#include "rules/memo.h"
#include "rules/situation.h"

/* The value of a node of the Situation's script. It reads left to right, and no further than it
 * must. */
Value evaluate(const Situation *situation, int32_t index);
/* The same for a value that an action is given, which the explanation will show. */
Value evaluate_argument(const Situation *situation, int32_t index);

/* The fast version of score_cell (score.h), for the cells in a set of Directions from the actor. It
 * traces nothing, and keeps in `memos` whatever does not depend on `next`. */
void evaluate_scores(const Situation *situation, unsigned ways, Memos *memos,
                     Value scores[DIR_COUNT]);

/* Where a var is kept. */
typedef struct {
    ActorId actor;
    int32_t slot;
    RuleOutcome absence; /* if there is no such actor, or it has no such var */
} VarPlace;

/* For a NODE_OWN_VAR or a NODE_VAR. */
VarPlace evaluate_var_place(const Situation *situation, const Node *node);
/* The node that a let stands for, through any chain of lets; or else the node itself. */
const Node *evaluate_through_lets(const Kind *script, const Node *node);

#endif
