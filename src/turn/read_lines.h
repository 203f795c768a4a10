/* Reads rule lines, an ability's lines and triggers into a Decision. It is the part of deciding
 * that comes before a cell is chosen. Each function may leave the Decision paused: see Pause. */
#ifndef OWLBEAST_TURN_READ_LINES_H
#define OWLBEAST_TURN_READ_LINES_H

#include "rules/action.h"

/* Reads the actor's own lines from the bookmark's, until one takes the turn. */
void read_own_lines(Situation *situation, Decision *decision);
/* The actor's first line, if reading it can only come to weighing its action's steps: it has no
 * condition, no effect and no amount, and cannot lack a target. Otherwise NULL. */
const Rule *read_sure_line(const Situation *situation);
/* Reads the rest, once the action on the bookmark's line has been weighed and does not apply. */
void read_past_line(Situation *situation, RuleOutcome outcome, Decision *decision);
/* Tries the ability and the aim that the Decision holds. OUTCOME_FIRED if it takes the turn. */
RuleOutcome read_ability(Situation *situation, Decision *decision);
/* Reads the trigger that is the Decision's `rule`. */
void read_trigger(Situation *situation, Decision *decision);
/* Goes on from a pause, once its Effects have been applied. */
void read_on(Situation *situation, Decision *decision);

/* Puts the bookmark at the start of a line. */
static inline void read_mark_line(const Situation *situation, const Rule *line,
                                  Decision *decision) {
    decision->bookmark.script = situation->script;
    decision->bookmark.line = line;
    decision->bookmark.dice = situation->dice;
    decision->bookmark.clause = 0;
    decision->bookmark.outcome = OUTCOME_NO_CHANGE;
}

#endif
