/* Plays a sweep's games on several threads, shows progress, and stops early on a signal.
 * Seeds are handed out in order, and whoever takes one plays every variant of it. */
#include "app/crew.h"

#include "app/errand.h"
#include "base/array.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    NS_PER_S = 1000000000,
    TICK_NS = NS_PER_S / 5,
    GRACE_TICKS = 5, /* after a signal, games under way have this long to end */
};

typedef struct {
    const Sweep *sweep;
    size_t heat_cells; /* for one variant; 0 for no heat map */
    atomic_bool abandon;
    pthread_mutex_t lock; /* over all that follows */
    pthread_cond_t left;  /* a worker has gone */
    Run *runs;
    size_t capacity; /* in rows */
    uint64_t next, finished;
    uint64_t first_lost; /* the first row that was begun and not finished */
    size_t working;
} Crew;

typedef struct {
    Crew *crew;
    pthread_t thread;
    Heat *heat;
    Report report;
} Worker;

size_t crew_count_cores(void) {
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : cores > MOST_JOBS ? MOST_JOBS : (size_t)cores;
}

/* The table grows as it fills, so that a huge --runs costs nothing until it is played. */
static bool store_row(Crew *crew, uint64_t row, const Run *runs, Report *report) {
    const size_t count = crew->sweep->variant_count;
    Run *table = array_reserve(crew->runs, &crew->capacity, row + 1, count * sizeof(Run));
    if (!table)
        return report_no_memory(report);
    crew->runs = table;
    memcpy(table + row * count, runs, count * sizeof(Run));
    crew->finished++;
    return true;
}

static bool play_row(Worker *worker, TrialPlayer *player, uint64_t row, Run *runs) {
    const Sweep *sweep = worker->crew->sweep;
    for (size_t i = 0; i < sweep->variant_count; i++) {
        Heat *heat = worker->heat ? worker->heat + i * worker->crew->heat_cells : NULL;
        if (!trial_play(player, &sweep->variants[i].setup, sweep->first_seed + row, &runs[i], heat,
                        &worker->report))
            return false;
    }
    return true;
}

static void *work(void *context) {
    Worker *worker = context;
    Crew *crew = worker->crew;
    const Sweep *sweep = crew->sweep;
    TrialPlayer player = {.fields = fields_new(&sweep_scenario(sweep, 0)->grid),
                          .turn_limit = sweep->turn_limit,
                          .abandon = &crew->abandon};
    Run *runs = calloc(sweep->variant_count, sizeof *runs);
    if (crew->heat_cells)
        worker->heat = calloc(sweep->variant_count, crew->heat_cells * sizeof(Heat));
    bool going = player.fields && runs && (worker->heat || !crew->heat_cells);
    if (!going)
        report_no_memory(&worker->report);

    pthread_mutex_lock(&crew->lock);
    while (going && crew->next < sweep->runs && !errand_signal() && !crew->abandon) {
        const uint64_t row = crew->next++;
        pthread_mutex_unlock(&crew->lock);
        going = play_row(worker, &player, row, runs);
        pthread_mutex_lock(&crew->lock);
        going = going && store_row(crew, row, runs, &worker->report);
        if (!going && row < crew->first_lost)
            crew->first_lost = row;
    }
    if (!going)
        crew->abandon = true;
    crew->working--;
    pthread_cond_signal(&crew->left);
    pthread_mutex_unlock(&crew->lock);

    free(runs);
    fields_free(player.fields);
    trial_player_free(&player);
    return NULL;
}

static void show_progress(Errand *errand, uint64_t done, uint64_t total) {
    const double elapsed = errand_seconds(errand);
    char left[WORD_SIZE] = "";
    char line[ERRAND_LINE_WIDTH + 1];
    if (done > 0) {
        const uint64_t seconds = (uint64_t)(elapsed / (double)done * (double)(total - done)) + 1;
        text_format(left, sizeof left, ", %" PRIu64 ":%02" PRIu64 ":%02" PRIu64 " left",
                    seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    text_format(line, sizeof line, "%" PRIu64 " of %" PRIu64 " seeds, %" PRIu64 "%%%s", done, total,
                100 * done / total, left);
    errand_show(errand, line);
}

/* Holds the lock on entry and on return. True if a tick went by, and false if a worker left. */
static bool wait_a_tick(Crew *crew) {
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += (until.tv_nsec + TICK_NS) / NS_PER_S;
    until.tv_nsec = (until.tv_nsec + TICK_NS) % NS_PER_S;
    return pthread_cond_timedwait(&crew->left, &crew->lock, &until) != 0;
}

static void oversee(Crew *crew, Errand *errand) {
    int grace = GRACE_TICKS;
    pthread_mutex_lock(&crew->lock);
    while (crew->working > 0) {
        if (!wait_a_tick(crew))
            continue;
        if (errand_signal() && --grace <= 0)
            crew->abandon = true;
        const uint64_t done = crew->finished;
        pthread_mutex_unlock(&crew->lock);
        show_progress(errand, done, crew->sweep->runs);
        pthread_mutex_lock(&crew->lock);
    }
    pthread_mutex_unlock(&crew->lock);
}

/* Makes do with as many threads as the system allows, and gives that number. */
static size_t start_workers(Crew *crew, Worker *workers, size_t jobs, Report *report) {
    int failure = 0;
    size_t started = 0;
    pthread_mutex_lock(&crew->lock);
    while (!failure && started < jobs) {
        workers[started].crew = crew;
        failure = pthread_create(&workers[started].thread, NULL, work, &workers[started]);
        started += !failure;
    }
    crew->working = started;
    pthread_mutex_unlock(&crew->lock);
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
    const size_t cells = worker->crew->heat_cells * worker->crew->sweep->variant_count;
    for (size_t i = 0; worker->heat && i < cells; i++) {
        results->heat[i].steps += worker->heat[i].steps;
        results->heat[i].deaths += worker->heat[i].deaths;
    }
    free(worker->heat);
}

bool crew_play(const Sweep *sweep, size_t jobs, bool with_heat, Results *results, Report *report) {
    *results = (Results){0};
    Crew crew = {.sweep = sweep,
                 .heat_cells = with_heat ? grid_size(&sweep_scenario(sweep, 0)->grid) : 0,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .left = PTHREAD_COND_INITIALIZER,
                 .first_lost = UINT64_MAX};
    jobs = jobs < sweep->runs ? jobs : (size_t)sweep->runs;
    Worker *workers = calloc(jobs, sizeof *workers);
    if (!workers)
        return report_no_memory(report);
    Errand errand;
    errand_begin(&errand);
    const size_t started = start_workers(&crew, workers, jobs, report);
    oversee(&crew, &errand);
    for (size_t i = 0; i < started; i++)
        gather(&workers[i], results, report);
    errand_end(&errand);
    pthread_cond_destroy(&crew.left);
    pthread_mutex_destroy(&crew.lock);
    free(workers);

    results->signal = errand_signal();
    results->table = (RunTable){crew.runs, (size_t)crew.next, sweep->variant_count};
    if (crew.first_lost < crew.next) {
        results->table.seeds = (size_t)crew.first_lost;
        free(results->heat);
        results->heat = NULL;
    }
    return report->errors == 0;
}

void results_free(Results *results) {
    free(results->table.runs);
    free(results->heat);
}
