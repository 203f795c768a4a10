/* Decides when the link to the terminal has room for a frame that no key asked for.
 * Neither a pty nor sshd says how much is queued, so each such frame is followed by a question that
 * terminals answer, and few may be unanswered at once. A terminal that has never answered is taken
 * to be on a 9600-baud line. Times are in milliseconds. */
#ifndef OWLBEAST_UI_TERM_PACE_H
#define OWLBEAST_UI_TERM_PACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PACE_QUESTION "\033[5n"

/* Starts as {0}. */
typedef struct {
    uint32_t unanswered;
    bool has_answered;
    int64_t asked_at;
    int64_t drained_at; /* when that slow line would have sent the last frame */
} Pace;

/* The earliest time for the next frame, unless an answer comes first. */
int64_t pace_ready_at(const Pace *pace);
/* Notes a frame. True if the question is to follow it. */
bool pace_sent(Pace *pace, size_t changed_cells, int64_t now);
void pace_answered(Pace *pace);
/* Until when an answer is worth waiting for, so that it does not turn up at the shell's prompt. */
int64_t pace_answer_due(const Pace *pace);

#endif
