/* What long jobs share: a clock, a progress line, and stopping early on a signal. */
#include "app/common/long_job.h"

#include <stdatomic.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { NS_PER_S = 1000000000 };

static const int STOP_SIGNALS[LONG_JOB_SIGNALS] = {SIGINT, SIGTERM};

static atomic_int stop_signal;

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / NS_PER_S;
}

static void note_signal(int number) {
    stop_signal = number;
}

/* A signal that was being ignored, as in a background job, stays so. */
void long_job_begin(LongJob *job) {
    *job = (LongJob){.start = seconds_now()};
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    stop_signal = 0;
    for (size_t i = 0; i < LONG_JOB_SIGNALS; i++)
        if (sigaction(STOP_SIGNALS[i], NULL, &job->before[i]) == 0 &&
            job->before[i].sa_handler != SIG_IGN)
            sigaction(STOP_SIGNALS[i], &action, NULL);
}

void long_job_end(const LongJob *job) {
    if (job->has_shown) /* with room for the ^C that the terminal echoes */
        fprintf(stderr, "\r%*s\r", LONG_JOB_LINE_WIDTH + 2, "");
    for (size_t i = 0; i < LONG_JOB_SIGNALS; i++)
        sigaction(STOP_SIGNALS[i], &job->before[i], NULL);
}

double long_job_seconds(const LongJob *job) {
    return seconds_now() - job->start;
}

void long_job_show(LongJob *job, const char *line) {
    job->has_shown = isatty(STDERR_FILENO);
    if (job->has_shown)
        fprintf(stderr, "\r%-*.*s", LONG_JOB_LINE_WIDTH, LONG_JOB_LINE_WIDTH, line);
}

int long_job_signal(void) {
    return stop_signal;
}
