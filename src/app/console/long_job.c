/* The terminal's side of a long job: the clock, the progress line and signals. */
#include "app/console/long_job.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { NS_PER_S = 1000000000, REDRAWS_PER_S = 5 };

static const int STOP_SIGNALS[LONG_JOB_SIGNALS] = {SIGINT, SIGTERM};

/* Signal handlers take no context argument, so this is global. */
static atomic_int stop_signal;

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / (double)NS_PER_S;
}

static void note_signal(int number) {
    stop_signal = number;
}

/* A signal that was being ignored, as in a shell's background job, stays ignored. */
static void catch_signals(LongJob *job) {
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < LONG_JOB_SIGNALS; i++)
        if (sigaction(STOP_SIGNALS[i], NULL, &job->before[i]) == 0 &&
            job->before[i].sa_handler != SIG_IGN)
            sigaction(STOP_SIGNALS[i], &action, NULL);
}

/* "120 of 500 turns, 24%, 0:00:07 left", or "120 turns" if the total is not known. */
static void describe_progress(const LongJob *job, char *line, size_t size) {
    const WorkProgress *progress = &job->work.progress;
    if (!progress->total) {
        text_format(line, size, "%" PRIu64 " %s", progress->done, progress->unit);
        return;
    }
    char left[LONG_JOB_LINE_WIDTH] = "";
    if (progress->done > 0) {
        const double each = long_job_seconds(job) / (double)progress->done;
        const uint64_t seconds = (uint64_t)(each * (double)(progress->total - progress->done)) + 1;
        text_format(left, sizeof left, ", %" PRIu64 ":%02" PRIu64 ":%02" PRIu64 " left",
                    seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    text_format(line, size, "%" PRIu64 " of %" PRIu64 " %s, %" PRIu64 "%%%s", progress->done,
                progress->total, progress->unit, 100 * progress->done / progress->total, left);
}

void long_job_show(LongJob *job) {
    const double now = seconds_now();
    if (job->setup.is_silent || !job->work.progress.unit ||
        (now - job->shown_at) * (double)REDRAWS_PER_S < 1)
        return;
    char line[LONG_JOB_LINE_WIDTH + 1];
    (job->setup.describe ? job->setup.describe : describe_progress)(job, line, sizeof line);
    fprintf(stderr, "\r%-*s", LONG_JOB_LINE_WIDTH, line);
    job->shown_at = now;
    job->has_shown = true;
}

static bool poll_job(void *context, const WorkProgress *progress) {
    LongJob *job = context;
    (void)progress;
    long_job_show(job);
    const uint64_t most = job->setup.most_seconds;
    return !stop_signal && (!most || long_job_seconds(job) < (double)most);
}

void long_job_begin(LongJob *job, LongJobSetup setup) {
    const double now = seconds_now();
    setup.is_silent |= !isatty(STDERR_FILENO);
    *job = (LongJob){
        .work = {.poll = poll_job, .context = job}, .setup = setup, .start = now, .shown_at = now};
    stop_signal = 0;
    if (setup.catches_signals)
        catch_signals(job);
}

void long_job_end(const LongJob *job) {
    if (job->has_shown) /* two more columns, for the ^C that the terminal echoes */
        fprintf(stderr, "\r%*s\r", LONG_JOB_LINE_WIDTH + 2, "");
    for (size_t i = 0; job->setup.catches_signals && i < LONG_JOB_SIGNALS; i++)
        sigaction(STOP_SIGNALS[i], &job->before[i], NULL);
}

double long_job_seconds(const LongJob *job) {
    return seconds_now() - job->start;
}

int long_job_signal(void) {
    return stop_signal;
}
