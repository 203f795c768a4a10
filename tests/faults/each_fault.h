/* Fails each disk operation of a task in turn, as SQLite tests its storage:
 *
 *     for (Fault fault = row; fault_next(&fault);) {
 *         ... set up; do the task under the fault; check what was said and what is on disk ...
 *     }
 *
 * The first round fails the first operation, the second round the second, and so on. The last round
 * is the first one that the task gets through before its fault strikes. */
#ifndef OWLBEAST_TESTS_FAULTS_EACH_FAULT_H
#define OWLBEAST_TESTS_FAULTS_EACH_FAULT_H

#include "faults/inject.h"
#include "support/screen.h"

/* Rows for TEST_EACH. A crash would kill the test itself, so only the program can be given one. */
extern const Fault FAULTS[4];
extern const Fault FAULTS_AND_CRASHES[6];
/* These too are only for the program. */
extern const Fault MEMORY_FAULTS[2];

/* Starts the next round, in a new empty folder that is also HOME. False when there are no more. */
bool fault_next(Fault *fault);
/* The same, for a task that runs the whole program, and so is slow. It skips most rounds, and each
 * row skips different ones, unless EVERY_FAULT is set, as `make test-faults` sets it. */
bool fault_next_sampled(Fault *fault);
/* Whether this round's fault has struck yet. */
bool fault_has_struck(void);
/* Applies the fault to the test's own process, until fault_disarm. */
void fault_apply(Fault fault);
/* Words for sh that run the program under the fault. Put them in place of "exec owlbeast". */
const char *fault_program(Fault fault);

/* Runs the program on a wide screen, so that no message is cut, and waits for its first frame or
 * for its end. */
Screen *fault_open_screen(Fault fault, const char *arguments);

/* Names the round in its message. */
#define assert_round(fault, condition)                                                             \
    ck_assert_msg(condition, "with operation %u failing: %s", (fault).nth, #condition)

#endif
