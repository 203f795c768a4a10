/* Keeps auto-run from sending frames faster than the link to the terminal can carry them. */
#include "ui/term/pace.h"

enum {
    MOST_UNANSWERED = 2,
    ANSWER_IS_LOST = 5000,   /* how long to wait for a terminal that has answered before */
    FIRST_ANSWER_WAIT = 500, /* how long to wait for one that has not */
    QUICK_ROUND_TRIP = 150,
};

/* How long a frame takes at 9600 baud, which is about a byte a millisecond. */
enum {
    SLOW_CELL = 16, /* for each changed cell, with its colour and the cursor's move to it */
    SLOW_LEAST = 100,
    SLOW_MOST = 1000,
};

int64_t pace_ready_at(const Pace *pace) {
    if (!pace->has_answered)
        return pace->drained_at;
    return pace->unanswered < MOST_UNANSWERED ? 0 : pace->asked_at + ANSWER_IS_LOST;
}

bool pace_sent(Pace *pace, size_t changed_cells, int64_t now) {
    const int64_t takes = SLOW_LEAST + (int64_t)changed_cells * SLOW_CELL;
    pace->drained_at = now + (takes < SLOW_MOST ? takes : SLOW_MOST);
    if (!pace->has_answered && pace->unanswered > 0)
        return false;
    pace->unanswered += pace->unanswered < MOST_UNANSWERED;
    pace->asked_at = now;
    return true;
}

void pace_answered(Pace *pace, int64_t now) {
    pace->round_trip = now - pace->asked_at;
    pace->has_answered = true;
    pace->unanswered -= pace->unanswered > 0;
}

bool pace_is_quick(const Pace *pace, int64_t now) {
    return pace->has_answered && pace->round_trip <= QUICK_ROUND_TRIP &&
           (pace->unanswered == 0 || now - pace->asked_at <= QUICK_ROUND_TRIP);
}

int64_t pace_answer_due(const Pace *pace) {
    if (pace->unanswered == 0)
        return 0;
    return pace->asked_at + (pace->has_answered ? ANSWER_IS_LOST : FIRST_ANSWER_WAIT);
}
