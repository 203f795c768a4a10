/* Writes out expressions with the values that a Trace noted for them. Private to src/explain. */
#ifndef OWLBEAST_EXPLAIN_WORKING_H
#define OWLBEAST_EXPLAIN_WORKING_H

#include "explain/explain.h"

/* The notes of one rule line, as far as the one that is being told. */
typedef struct {
    const Decision *decision;
    const Note *first, *current;
    WhySink *sink;
    void *context;
    Buffer line; /* the one being written */
    Buffer told; /* the WHY_WORKING lines so far, each between newlines, so that none is repeated */
    Buffer text, filled, result; /* scratch: the three forms of an expression */
} Working;

/* Frees the buffers. False if memory ran out while they were in use. */
bool working_finish(Working *working);
/* Gives `line` to the sink, unless it is empty. */
void working_end_line(Working *working, WhyRole role);

/* Each of these tells of the current note, which is a reading of a node. */

/* "count(J) 3 < 100: yes". */
void working_tell_test(Working *working);
/* "let d = sign(target - here) = sign((8, 2) - (15, 1)) = (-1, 1)". */
void working_tell_let(Working *working);
/* "-d = -(-1, 1) = (1, -1)". If the value is for a `set`, `assigned` is what it sets; else NULL. */
void working_tell_argument(Working *working, const Node *assigned);

#endif
