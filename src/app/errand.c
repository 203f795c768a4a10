/* What long jobs share: a clock, a progress line, and stopping early on a signal. */
#include "app/errand.h"

#include <stdatomic.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { NS_PER_S = 1000000000 };

static const int STOP_SIGNALS[ERRAND_SIGNALS] = {SIGINT, SIGTERM};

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
void errand_begin(Errand *errand) {
    *errand = (Errand){.start = seconds_now()};
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    stop_signal = 0;
    for (size_t i = 0; i < ERRAND_SIGNALS; i++)
        if (sigaction(STOP_SIGNALS[i], NULL, &errand->before[i]) == 0 &&
            errand->before[i].sa_handler != SIG_IGN)
            sigaction(STOP_SIGNALS[i], &action, NULL);
}

void errand_end(const Errand *errand) {
    if (errand->has_shown) /* with room for the ^C that the terminal echoes */
        fprintf(stderr, "\r%*s\r", ERRAND_LINE_WIDTH + 2, "");
    for (size_t i = 0; i < ERRAND_SIGNALS; i++)
        sigaction(STOP_SIGNALS[i], &errand->before[i], NULL);
}

double errand_seconds(const Errand *errand) {
    return seconds_now() - errand->start;
}

void errand_show(Errand *errand, const char *line) {
    errand->has_shown = isatty(STDERR_FILENO);
    if (errand->has_shown)
        fprintf(stderr, "\r%-*.*s", ERRAND_LINE_WIDTH, ERRAND_LINE_WIDTH, line);
}

int errand_signal(void) {
    return stop_signal;
}
