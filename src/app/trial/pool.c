/* Runs numbered tasks on several threads, shows progress, and stops early on a signal. */
#include "app/trial/pool.h"

#include "app/console/long_job.h"
#include "app/options/options.h"
#include "app/trial/cores.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    NS_PER_S = 1000000000,
    TICK_NS = NS_PER_S / 10,
    GRACE_TICKS = 3, /* after a signal, tasks under way have this long to end */
    /* The longest expression needs up to 1 MiB, and some C libraries give a thread far less. */
    STACK_BYTES = 4 << 20,
};

typedef struct {
    const PoolJob *job;
    atomic_bool abandon;
    pthread_mutex_t lock; /* guards all the fields below */
    pthread_cond_t left;  /* signalled when a worker ends */
    uint64_t next, finished;
    uint64_t first_lost; /* the first task that was begun and not finished */
    size_t working;
} Pool;

typedef struct {
    Pool *pool;
    pthread_t thread;
    PoolThread own;
} Worker;

size_t pool_count_cores(void) {
    const size_t cores = cores_count();
    return cores > MOST_JOBS ? MOST_JOBS : cores;
}

static bool is_still_wanted(void *context, const WorkProgress *progress) {
    const Pool *pool = context;
    (void)progress;
    return !pool->abandon;
}

static void *run_worker(void *context) {
    Worker *worker = context;
    Pool *pool = worker->pool;
    const PoolJob *job = pool->job;
    Work work = {.poll = is_still_wanted, .context = pool};
    worker->own.fields = fields_new(job->grid);
    bool going = worker->own.fields || report_no_memory(&worker->own.report);
    if (going)
        fields_set_work(worker->own.fields, &work);

    pthread_mutex_lock(&pool->lock);
    while (going && pool->next < job->task_count && !long_job_signal() && !pool->abandon) {
        const uint64_t task = pool->next++;
        pthread_mutex_unlock(&pool->lock);
        going = job->run(job->context, &worker->own, task);
        pthread_mutex_lock(&pool->lock);
        pool->finished += going;
        if (!going && task < pool->first_lost)
            pool->first_lost = task;
    }
    if (!going)
        pool->abandon = true;
    pool->working--;
    pthread_cond_signal(&pool->left);
    pthread_mutex_unlock(&pool->lock);

    fields_free(worker->own.fields);
    return NULL;
}

/* Holds the lock on entry and on return. True if a tick went by, and false if a worker left. */
static bool wait_a_tick(Pool *pool) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += (until.tv_nsec + TICK_NS) / NS_PER_S;
    until.tv_nsec = (until.tv_nsec + TICK_NS) % NS_PER_S;
    return pthread_cond_timedwait(&pool->left, &pool->lock, &until) != 0;
}

/* Shows progress until the workers have ended. After a signal they take no more tasks, and once the
 * grace period is over, those under way are abandoned in mid-turn. */
static void oversee(Pool *pool, LongJob *job) {
    int grace = pool->job->is_patient ? GRACE_TICKS : 0;
    pthread_mutex_lock(&pool->lock);
    while (pool->working > 0) {
        if (!wait_a_tick(pool))
            continue;
        if (long_job_signal() && --grace <= 0)
            pool->abandon = true;
        work_report(&job->work, pool->job->unit, pool->finished, pool->job->task_count);
        pthread_mutex_unlock(&pool->lock);
        long_job_show(job);
        pthread_mutex_lock(&pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
}

/* Returns 0 or an error number. */
static int start_thread(Worker *worker) {
    pthread_attr_t attributes;
    int failure = pthread_attr_init(&attributes);
    if (failure)
        return failure;
    failure = pthread_attr_setstacksize(&attributes, STACK_BYTES);
    if (!failure)
        failure = pthread_create(&worker->thread, &attributes, run_worker, worker);
    pthread_attr_destroy(&attributes);
    return failure;
}

/* Starts as many of the threads as the system allows, and returns that number. */
static size_t start_workers(Pool *pool, Worker *threads, size_t jobs, Report *report) {
    int failure = 0;
    size_t started = 0;
    pthread_mutex_lock(&pool->lock);
    while (!failure && started < jobs) {
        threads[started].pool = pool;
        threads[started].own.index = started;
        failure = start_thread(&threads[started]);
        started += !failure;
    }
    pool->working = started;
    pthread_mutex_unlock(&pool->lock);
    if (started == 0)
        report_error(report, place_of_file(NULL), "cannot start a thread: %s", strerror(failure));
    return started;
}

PoolEnd pool_run(const PoolJob *job, Report *report) {
    if (job->task_count == 0)
        return (PoolEnd){0};
    Pool pool = {.job = job,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .left = PTHREAD_COND_INITIALIZER,
                 .first_lost = UINT64_MAX};
    const size_t wanted = job->threads < job->task_count ? job->threads : (size_t)job->task_count;
    Worker *threads = calloc(wanted, sizeof *threads);
    if (!threads) {
        report_no_memory(report);
        return (PoolEnd){0};
    }
    LongJob progress;
    long_job_begin(&progress, (LongJobSetup){.catches_signals = true});
    const size_t started = start_workers(&pool, threads, wanted, report);
    oversee(&pool, &progress);
    for (size_t i = 0; i < started; i++) {
        pthread_join(threads[i].thread, NULL);
        if (threads[i].own.report.errors && !report->errors)
            *report = threads[i].own.report;
    }
    long_job_end(&progress);
    pthread_cond_destroy(&pool.left);
    pthread_mutex_destroy(&pool.lock);
    free(threads);
    const bool has_abandoned = pool.first_lost < pool.next;
    return (PoolEnd){has_abandoned ? pool.first_lost : pool.next, has_abandoned, long_job_signal()};
}
