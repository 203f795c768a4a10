/* Counting work, and limits. */
#include "base/work.h"
#include "support/test.h"

typedef struct {
    int calls, stop_at;
    WorkProgress seen;
} Poller;

static bool count_polls(void *context, const WorkProgress *progress) {
    Poller *poller = context;
    poller->seen = *progress;
    return ++poller->calls != poller->stop_at;
}

TEST(work_polls_once_for_each_batch_and_shows_the_progress) {
    Poller poller = {0};
    Work work = {.poll = count_polls, .context = &poller};
    work_report(&work, "turns", 3, 10);
    ck_assert(work_add(&work, WORK_PER_POLL - 1));
    ck_assert_int_eq(poller.calls, 0);
    ck_assert(work_add(&work, 1));
    ck_assert(work_add(&work, WORK_PER_POLL - 1));
    ck_assert_int_eq(poller.calls, 1);
    ck_assert_uint_eq(work.units, 2 * WORK_PER_POLL - 1);
    ck_assert_str_eq(poller.seen.unit, "turns");
    ck_assert_uint_eq(poller.seen.done, 3);
    ck_assert_uint_eq(poller.seen.total, 10);
}

TEST(stopped_work_stays_stopped_and_polls_no_more) {
    Poller poller = {.stop_at = 2};
    Work work = {.poll = count_polls, .context = &poller};
    ck_assert(work_poll(&work) && !work_is_stopped(&work));
    ck_assert(!work_add(&work, WORK_PER_POLL));
    ck_assert(!work_add(&work, 1) && !work_add(&work, WORK_PER_POLL) && !work_poll(&work));
    ck_assert(work_is_stopped(&work));
    ck_assert_int_eq(poller.calls, 2);
}

TEST(no_work_and_no_limit_never_stop_a_job) {
    work_report(NULL, "turns", 1, 2);
    ck_assert(work_add(NULL, WORK_PER_POLL) && work_poll(NULL) && !work_is_stopped(NULL));
    ck_assert(work_add(&(Work){0}, WORK_PER_POLL));
    ck_assert(limit_spend(NULL, UINT64_MAX) && !limit_is_reached(NULL));
}

TEST(a_limit_allows_exactly_its_amount) {
    Limit limit = {.most = 5};
    ck_assert(limit_spend(&limit, 2) && !limit_is_reached(&limit));
    ck_assert(limit_spend(&limit, 3) && limit_is_reached(&limit));
    ck_assert(!limit_spend(&limit, 1));
    limit = (Limit){.most = 5, .spent = 1};
    ck_assert(!limit_spend(&limit, UINT64_MAX));
    ck_assert_uint_eq(limit.spent, 5);
}
