/* Keeps auto-run from sending frames faster than the link to the terminal can carry them.
 *
 * Neither a pty nor sshd says how much output is queued. So each frame that no key asked for is
 * followed by a status query, which the terminal answers once it has drawn the frame, and frames
 * are skipped while two queries are unanswered. A terminal that has never answered is assumed to be
 * on a 9600-baud line. All times are in milliseconds. */
#ifndef OWLBEAST_UI_TERM_PACE_H
#define OWLBEAST_UI_TERM_PACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PACE_STATUS_QUERY "\033[5n"

/* Initialise it to {0}. */
typedef struct {
    uint32_t unanswered;
    bool has_answered;
    int64_t asked_at;
    int64_t round_trip; /* how long the last answer took to come */
    int64_t drained_at; /* when a 9600-baud line would have finished sending the last frame */
} Pace;

/* The earliest time for the next frame, unless an answer comes first. */
int64_t pace_ready_at(const Pace *pace);
/* Records that a frame was sent. Returns true if the caller must now send PACE_STATUS_QUERY. */
bool pace_sent(Pace *pace, size_t changed_cells, int64_t now);
/* Records the answer to a query. */
void pace_answered(Pace *pace, int64_t now);
/* Whether the terminal is known to be keeping up well enough for an animation. */
bool pace_is_quick(const Pace *pace, int64_t now);
/* The time at which to give up waiting for answers, or 0 if none is due. */
int64_t pace_answer_due(const Pace *pace);

#endif
