/* Plays a sweep's games on the threads of a pool. Each task is a seed, and the thread that takes it
 * plays every variant of it. */
#include "app/trial/workers.h"

#include "app/trial/pool.h"
#include "base/array.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

/* What one thread keeps from seed to seed. It is allocated at the thread's first task. */
typedef struct {
    TrialPlayer player;
    Run *row;
    Heat *heat;
} Worker;

typedef struct {
    const Sweep *sweep;
    size_t heat_cells; /* for one variant; 0 for no heat map */
    Worker *each;
    pthread_mutex_t lock; /* guards the table */
    Run *table;
    size_t capacity; /* in rows */
} Workers;

static bool prepare(Worker *worker, const Workers *workers, Fields *fields) {
    const Sweep *sweep = workers->sweep;
    worker->player = (TrialPlayer){.fields = fields, .turn_limit = sweep->turn_limit};
    worker->row = calloc(sweep->variant_count, sizeof *worker->row);
    if (workers->heat_cells)
        worker->heat = calloc(sweep->variant_count, workers->heat_cells * sizeof(Heat));
    return worker->row && (worker->heat || !workers->heat_cells);
}

/* The table grows as it fills, so that a huge --runs costs nothing until it is played. */
static bool store_row(Workers *workers, uint64_t row, const Run *runs) {
    const size_t count = workers->sweep->variant_count;
    if (row >= SIZE_MAX)
        return false;
    pthread_mutex_lock(&workers->lock);
    Run *table =
        array_reserve(workers->table, &workers->capacity, (size_t)row + 1, count * sizeof(Run));
    if (table) {
        workers->table = table;
        memcpy(table + row * count, runs, count * sizeof(Run));
    }
    pthread_mutex_unlock(&workers->lock);
    return table != NULL;
}

static bool play_row(void *context, PoolThread *thread, uint64_t row) {
    Workers *workers = context;
    Worker *worker = &workers->each[thread->index];
    const Sweep *sweep = workers->sweep;
    if (!worker->row && !prepare(worker, workers, thread->fields))
        return report_no_memory(&thread->report);
    for (size_t i = 0; i < sweep->variant_count; i++) {
        Heat *heat = worker->heat ? worker->heat + i * workers->heat_cells : NULL;
        if (!trial_play(&worker->player, &sweep->variants[i].setup, sweep->first_seed + row,
                        &worker->row[i], heat, &thread->report))
            return false;
    }
    return store_row(workers, row, worker->row) || report_no_memory(&thread->report);
}

/* Adds a worker's heat to the results, and frees the worker. */
static void gather(Worker *worker, size_t cells, TrialResults *results) {
    trial_player_free(&worker->player);
    free(worker->row);
    if (!results->heat) {
        results->heat = worker->heat;
        return;
    }
    for (size_t i = 0; worker->heat && i < cells; i++) {
        results->heat[i].steps += worker->heat[i].steps;
        results->heat[i].deaths += worker->heat[i].deaths;
    }
    free(worker->heat);
}

bool workers_play(const Sweep *sweep, size_t jobs, bool with_heat, TrialResults *results,
                  Report *report) {
    *results = (TrialResults){0};
    const Grid *grid = &sweep_scenario(sweep, 0)->grid;
    Workers workers = {.sweep = sweep,
                       .heat_cells = with_heat ? grid_size(grid) : 0,
                       .each = calloc(jobs, sizeof(Worker)),
                       .lock = PTHREAD_MUTEX_INITIALIZER};
    if (!workers.each)
        return report_no_memory(report);
    const PoolJob job = {.task_count = sweep->runs,
                         .unit = "seeds",
                         .threads = jobs,
                         .grid = grid,
                         .is_patient = true,
                         .run = play_row,
                         .context = &workers};
    const PoolEnd end = pool_run(&job, report);
    for (size_t i = 0; i < jobs; i++)
        gather(&workers.each[i], workers.heat_cells * sweep->variant_count, results);
    pthread_mutex_destroy(&workers.lock);
    free(workers.each);

    results->signal = end.signal;
    results->table = (RunTable){workers.table, (size_t)end.finished, sweep->variant_count};
    if (end.has_abandoned) {
        free(results->heat);
        results->heat = NULL;
    }
    return report->errors == 0;
}

void trial_results_free(TrialResults *results) {
    free(results->table.runs);
    free(results->heat);
}
