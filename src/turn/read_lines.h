/* Reads rule lines, an ability's lines and triggers into a Decision. It is the part of deciding
 * that comes before a cell is chosen. Each function may leave the Decision paused: see Pause. */
#ifndef OWLBEAST_TURN_READ_LINES_H
#define OWLBEAST_TURN_READ_LINES_H

#include "rules/action.h"

/* Reads the actor's own lines from the bookmark's, until one takes the turn. */
void read_own_lines(Situation *situation, Decision *decision);
/* Tries the ability and the aim that the Decision holds. OUTCOME_FIRED if it takes the turn. */
RuleOutcome read_ability(Situation *situation, Decision *decision);
/* Reads the trigger that is the Decision's `rule`. */
void read_trigger(Situation *situation, Decision *decision);
/* Goes on from a pause, once its Effects have been applied. */
void read_on(Situation *situation, Decision *decision);

#endif
