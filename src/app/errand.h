/* What long jobs share: a clock, a progress line, and stopping early on a signal. */
#ifndef OWLBEAST_APP_ERRAND_H
#define OWLBEAST_APP_ERRAND_H

#include <signal.h>
#include <stdbool.h>

enum { ERRAND_LINE_WIDTH = 72, ERRAND_SIGNALS = 2 };

typedef struct {
    double start;
    bool has_shown;
    struct sigaction before[ERRAND_SIGNALS];
} Errand;

/* One at a time. Until its end, SIGINT and SIGTERM are only noted. */
void errand_begin(Errand *errand);
/* Wipes any progress line. */
void errand_end(const Errand *errand);
double errand_seconds(const Errand *errand);
/* Replaces the progress line, if standard error is a terminal. */
void errand_show(Errand *errand, const char *line);
/* The signal that asked the latest errand to stop, or 0. Any thread may call it. */
int errand_signal(void);

#endif
