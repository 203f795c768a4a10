/* Polls the caller of a long job, and spends from a limit. */
#include "base/work.h"

void work_exceed(Work *work, WorkExcess excess) {
    if (work && !work->is_stopped) {
        work->excess = excess;
        work->is_stopped = true;
    }
}

bool work_poll(Work *work) {
    if (!work)
        return true;
    work->polled_at = work->units;
    if (work->turn_due && work->units > work->turn_due)
        work_exceed(work, WORK_PAST_TURN_CAP);
    if (work->job_cap && work->units > work->job_cap)
        work_exceed(work, WORK_PAST_JOB_CAP);
    if (work->poll && !work->is_stopped)
        work->is_stopped = !work->poll(work->context, &work->progress);
    return !work->is_stopped;
}

bool limit_spend(Limit *limit, uint64_t count) {
    if (!limit)
        return true;
    const bool fits = count <= limit->most - limit->spent;
    limit->spent = fits ? limit->spent + count : limit->most;
    return fits;
}
