/* Puts a Decision, made with its Trace on, into plain words. The account is made from the Decision
 * alone, and never from the World, so the words cannot disagree with the move. */
#ifndef OWLBEAST_EXPLAIN_EXPLAIN_H
#define OWLBEAST_EXPLAIN_EXPLAIN_H

#include "turn/decide.h"

typedef enum {
    WHY_OUTCOME,
    WHY_FIRED,     /* the rule line that took the turn */
    WHY_PASSED,    /* a line that was read and passed over */
    WHY_UNREACHED, /* a line after the one that fired */
    WHY_DETAIL,    /* a test's values, or why an action did not apply */
    WHY_CELLS,     /* a row of the 3x3 picture; not to be wrapped */
    WHY_NOTE,
    WHY_WORKING, /* how a value was arrived at; shown only on request */
} WhyRole;

typedef void WhySink(void *context, WhyRole role, const char *line);

/* The whole account of a move or a trigger, a line at a time. False when memory runs out. */
bool explain_decision(const Decision *decision, WhySink *sink, void *context);

/* The parts of that account. */
void explain_outcome(const Decision *decision, Buffer *out); /* "Steps east to 4,2." */
void explain_actor(const ActorView *actor, Buffer *out);     /* "hound #1" */
/* What the step led to: "Dies on the spikes." It adds nothing if it led to nothing. */
void explain_consequences(const Decision *decision, Buffer *out);
const char *explain_verdict(CellVerdict verdict); /* "wall" */
/* The details under one of its own lines, by index: each test and each value, the lines of an
 * ability, and what its effects did. Under a command or a trigger, all are at index 0. False when
 * memory runs out. */
bool explain_details(const Decision *decision, int32_t index, WhySink *sink, void *context);
/* "jelly #3 was hurt by player #0", for the Decision of a trigger. */
void explain_cause(const Decision *decision, Buffer *out);
/* A value of a node's type: "3", "(1, -1)", "yes", "water". */
void explain_value(const Rulebook *rules, ValueType type, Value value, Buffer *out);
void explain_cell(const Decision *decision, Direction direction, Buffer *out);
const char *explain_rule_outcome(RuleOutcome outcome);
/* "but there is no enemy". It adds nothing if the line simply fired, or its condition was false. */
void explain_line_end(RuleOutcome outcome, Buffer *out);
/* What perfect play has in store. Adds nothing for any other action. */
void explain_outlook(const Decision *decision, Buffer *out);
/* Adds nothing if there was no tie. */
void explain_tie(const Decision *decision, Buffer *out);
/* All on one line, without the picture. */
void explain_briefly(const Decision *decision, Buffer *out);

/* What an actor holds now: "age = 3, nest = (15, 1)". It adds nothing if there are no vars. */
void explain_vars(const World *world, ActorId id, Buffer *out);
/* "kick is ready in 2 turns". `index` is the ability's place in the actor's list. */
void explain_ability_state(const World *world, ActorId id, int32_t index, Buffer *out);

#endif
