/* Plays a sweep's games on several threads, shows progress, and stops early on a signal.
 * Seeds are handed out in order, and the thread that takes one plays every variant of it. */
#include "app/trial/workers.h"

#include "app/console/long_job.h"
#include "base/array.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    NS_PER_S = 1000000000,
    TICK_NS = NS_PER_S / 5,
    GRACE_TICKS = 5, /* after a signal, games under way have this long to end */
    /* The longest expression needs up to 1 MiB, and some C libraries give a thread far less. */
    STACK_BYTES = 4 << 20,
};

typedef struct {
    const Sweep *sweep;
    size_t heat_cells; /* for one variant; 0 for no heat map */
    atomic_bool abandon;
    pthread_mutex_t lock; /* guards all the fields below */
    pthread_cond_t left;  /* signalled when a worker ends */
    Run *runs;
    size_t capacity; /* in rows */
    uint64_t next, finished;
    uint64_t first_lost; /* the first row that was begun and not finished */
    size_t working;
} Workers;

typedef struct {
    Workers *workers;
    pthread_t thread;
    Heat *heat;
    Report report;
} Worker;

size_t workers_count_cores(void) {
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : cores > MOST_JOBS ? MOST_JOBS : (size_t)cores;
}

/* The table grows as it fills, so that a huge --runs costs nothing until it is played. */
static bool store_row(Workers *workers, uint64_t row, const Run *runs, Report *report) {
    const size_t count = workers->sweep->variant_count;
    Run *table = array_reserve(workers->runs, &workers->capacity, row + 1, count * sizeof(Run));
    if (!table)
        return report_no_memory(report);
    workers->runs = table;
    memcpy(table + row * count, runs, count * sizeof(Run));
    workers->finished++;
    return true;
}

static bool play_row(Worker *worker, TrialPlayer *player, uint64_t row, Run *runs) {
    const Sweep *sweep = worker->workers->sweep;
    for (size_t i = 0; i < sweep->variant_count; i++) {
        Heat *heat = worker->heat ? worker->heat + i * worker->workers->heat_cells : NULL;
        if (!trial_play(player, &sweep->variants[i].setup, sweep->first_seed + row, &runs[i], heat,
                        &worker->report))
            return false;
    }
    return true;
}

static bool is_still_wanted(void *context, const WorkProgress *progress) {
    const Workers *workers = context;
    (void)progress;
    return !workers->abandon;
}

static void *run_worker(void *context) {
    Worker *worker = context;
    Workers *workers = worker->workers;
    const Sweep *sweep = workers->sweep;
    TrialPlayer player = {.fields = fields_new(&sweep_scenario(sweep, 0)->grid),
                          .turn_limit = sweep->turn_limit};
    Work work = {.poll = is_still_wanted, .context = workers};
    if (player.fields)
        fields_set_work(player.fields, &work);
    Run *runs = calloc(sweep->variant_count, sizeof *runs);
    if (workers->heat_cells)
        worker->heat = calloc(sweep->variant_count, workers->heat_cells * sizeof(Heat));
    bool going = player.fields && runs && (worker->heat || !workers->heat_cells);
    if (!going)
        report_no_memory(&worker->report);

    pthread_mutex_lock(&workers->lock);
    while (going && workers->next < sweep->runs && !long_job_signal() && !workers->abandon) {
        const uint64_t row = workers->next++;
        pthread_mutex_unlock(&workers->lock);
        going = play_row(worker, &player, row, runs);
        pthread_mutex_lock(&workers->lock);
        going = going && store_row(workers, row, runs, &worker->report);
        if (!going && row < workers->first_lost)
            workers->first_lost = row;
    }
    if (!going)
        workers->abandon = true;
    workers->working--;
    pthread_cond_signal(&workers->left);
    pthread_mutex_unlock(&workers->lock);

    free(runs);
    fields_free(player.fields);
    trial_player_free(&player);
    return NULL;
}

/* Holds the lock on entry and on return. True if a tick went by, and false if a worker left. */
static bool wait_a_tick(Workers *workers) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += (until.tv_nsec + TICK_NS) / NS_PER_S;
    until.tv_nsec = (until.tv_nsec + TICK_NS) % NS_PER_S;
    return pthread_cond_timedwait(&workers->left, &workers->lock, &until) != 0;
}

/* Shows progress until the workers have ended. After a signal they take no more seeds, and once the
 * grace period is over, the games under way are abandoned in mid-turn. */
static void oversee(Workers *workers, LongJob *job) {
    int grace = GRACE_TICKS;
    pthread_mutex_lock(&workers->lock);
    while (workers->working > 0) {
        if (!wait_a_tick(workers))
            continue;
        if (long_job_signal() && --grace <= 0)
            workers->abandon = true;
        work_report(&job->work, "seeds", workers->finished, workers->sweep->runs);
        pthread_mutex_unlock(&workers->lock);
        long_job_show(job);
        pthread_mutex_lock(&workers->lock);
    }
    pthread_mutex_unlock(&workers->lock);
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
static size_t start_workers(Workers *workers, Worker *threads, size_t jobs, Report *report) {
    int failure = 0;
    size_t started = 0;
    pthread_mutex_lock(&workers->lock);
    while (!failure && started < jobs) {
        threads[started].workers = workers;
        failure = start_thread(&threads[started]);
        started += !failure;
    }
    workers->working = started;
    pthread_mutex_unlock(&workers->lock);
    if (started == 0)
        report_error(report, place_of_file(NULL), "cannot start a thread: %s", strerror(failure));
    return started;
}

static void gather(Worker *worker, Results *results, Report *report) {
    pthread_join(worker->thread, NULL);
    if (worker->report.errors && !report->errors)
        *report = worker->report;
    if (!results->heat) {
        results->heat = worker->heat;
        return;
    }
    const size_t cells = worker->workers->heat_cells * worker->workers->sweep->variant_count;
    for (size_t i = 0; worker->heat && i < cells; i++) {
        results->heat[i].steps += worker->heat[i].steps;
        results->heat[i].deaths += worker->heat[i].deaths;
    }
    free(worker->heat);
}

bool workers_play(const Sweep *sweep, size_t jobs, bool with_heat, Results *results,
                  Report *report) {
    *results = (Results){0};
    Workers workers = {.sweep = sweep,
                       .heat_cells = with_heat ? grid_size(&sweep_scenario(sweep, 0)->grid) : 0,
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .left = PTHREAD_COND_INITIALIZER,
                       .first_lost = UINT64_MAX};
    jobs = jobs < sweep->runs ? jobs : (size_t)sweep->runs;
    Worker *threads = calloc(jobs, sizeof *threads);
    if (!threads)
        return report_no_memory(report);
    LongJob job;
    long_job_begin(&job, (LongJobSetup){.catches_signals = true});
    const size_t started = start_workers(&workers, threads, jobs, report);
    oversee(&workers, &job);
    for (size_t i = 0; i < started; i++)
        gather(&threads[i], results, report);
    long_job_end(&job);
    pthread_cond_destroy(&workers.left);
    pthread_mutex_destroy(&workers.lock);
    free(threads);

    results->signal = long_job_signal();
    results->table = (RunTable){workers.runs, (size_t)workers.next, sweep->variant_count};
    if (workers.first_lost < workers.next) {
        results->table.seeds = (size_t)workers.first_lost;
        free(results->heat);
        results->heat = NULL;
    }
    return report->errors == 0;
}

void results_free(Results *results) {
    free(results->table.runs);
    free(results->heat);
}
