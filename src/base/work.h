/* How every long job counts its work, reports progress and is stopped.
 *
 * There are two types here, and they must not be mixed up.
 *
 * A Work counts effort, such as cells searched. The count depends on what is cached and on how the
 * code is tuned, so it only decides when to ask the caller "shall I go on?". A job that is stopped
 * says so, and its result is one that nobody may rely on getting again. A server also caps the
 * count, to guard its processors, and a job that passes such a cap is stopped in the same way.
 *
 * A Limit decides a result: how far a hint looks, or whether an answer is refused. It counts things
 * that the game's rules define (turns, moves, states), so the result is the same on every machine,
 * with warm or cold caches, and after any tuning.
 *
 * Neither reads a clock. Time and signals belong to the caller's `poll` function. */
#ifndef OWLBEAST_BASE_WORK_H
#define OWLBEAST_BASE_WORK_H

#include <stdbool.h>
#include <stdint.h>

/* One unit of work is about what it costs to search one cell: a few nanoseconds. */
enum {
    WORK_PER_MOVE = 64,      /* one actor's move, apart from the searches that it asks for */
    WORK_PER_POLL = 1 << 14, /* `poll` is called thousands of times a second, so keep it cheap */
    WORK_MILLION = 1000000,  /* caps are given in millions of units, which users know as steps */
};

/* How far a job has got, in terms that a person can be shown: 120 of 500 "turns". */
typedef struct {
    const char *unit;     /* a plural noun; NULL until the job has reported */
    uint64_t done, total; /* the total is 0 if it is not known */
} WorkProgress;

/* May read the clock, look for signals and keys, and draw. Returns false to stop the job. It is
 * called from inside a turn, so it must not use the World or the Fields that the job is using. */
typedef bool WorkPoll(void *context, const WorkProgress *progress);

typedef enum { WORK_WITHIN_CAPS, WORK_PAST_TURN_CAP, WORK_PAST_JOB_CAP } WorkExcess;

/* Set `poll`, `context` and any caps, and leave the rest 0. A Work belongs to one thread. Every
 * function below also takes NULL, for a job that nobody watches and that is never stopped. */
typedef struct {
    WorkPoll *poll; /* NULL to count only */
    void *context;
    uint64_t turn_cap, job_cap; /* in units, for each turn and in all; 0 for none */
    WorkProgress progress;
    uint64_t units;     /* counted so far */
    uint64_t polled_at; /* the count when `poll` was last called */
    uint64_t turn_due;  /* the count at which the turn in play passes its cap; 0 between turns */
    WorkExcess excess;  /* which cap stopped it, if one did */
    bool is_stopped;    /* once true, it stays true */
} Work;

/* Calls `poll` now, however little has been done. False if the job must stop. */
bool work_poll(Work *work);

/* Counts work, and polls if enough has been done since the last time. False if the job must stop.
 * It is cheap enough for all but the innermost loops. */
static inline bool work_add(Work *work, uint64_t units) {
    if (!work)
        return true;
    work->units += units;
    return work->units - work->polled_at < WORK_PER_POLL ? !work->is_stopped : work_poll(work);
}

/* Tells a job that was stopped from one that failed. */
static inline bool work_is_stopped(const Work *work) {
    return work && work->is_stopped;
}

/* What is counted between these two calls is held to `turn_cap`. */
static inline void work_begin_turn(Work *work) {
    if (work && work->turn_cap)
        work->turn_due = work->units + work->turn_cap;
}

static inline void work_end_turn(Work *work) {
    if (work)
        work->turn_due = 0;
}

/* Stops the job for having passed a cap, unless it has been stopped already. */
void work_exceed(Work *work, WorkExcess excess);

/* Sets what the next poll is shown. Only the outermost job reports. */
static inline void work_report(Work *work, const char *unit, uint64_t done, uint64_t total) {
    if (work)
        work->progress = (WorkProgress){unit, done, total};
}

/* An allowance of turns, moves or states. Never spend units of work, bytes or time from it. Several
 * jobs may share one, in turn. */
typedef struct {
    uint64_t most, spent;
} Limit;

/* Spends `count` if that much is left. If not, it spends all that is left and returns false. NULL
 * is no limit. */
bool limit_spend(Limit *limit, uint64_t count);

static inline bool limit_is_reached(const Limit *limit) {
    return limit && limit->spent >= limit->most;
}

#endif
