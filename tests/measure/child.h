/* Runs another program, on a pty or with its output thrown away. */
#ifndef OWLBEAST_TESTS_MEASURE_CHILD_H
#define OWLBEAST_TESTS_MEASURE_CHILD_H

#include "measure/measure.h"

#include <sys/types.h>

#define ARGUMENTS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    double wall, cpu; /* seconds */
    double mib;       /* resident, at the peak */
} Usage;

/* The first argument is the program, which must succeed. On Linux the peak is never less than what
 * the caller holds at the time. */
Usage child_run(const char *const *arguments);

typedef struct {
    pid_t child;
    int master;
    Buffer frame;   /* what it last sent */
    double seconds; /* from the key, or from its start, to the last byte of that */
} Pty;

/* At 80x24 under xterm-256color, in a UTF-8 locale. These wait for a frame, which ends when the
 * program falls silent, and may be empty. Status queries are answered at once. */
Pty pty_open(const char *const *arguments);
Pty pty_open_sized(int width, int height, const char *const *arguments);
void pty_type(Pty *pty, const char *keys);
/* Adds to the frame whatever else is sent, until the program has been silent for that long. */
void pty_listen(Pty *pty, int milliseconds);
/* Hangs up, and waits for it to end. */
void pty_close(Pty *pty);

/* Makes an empty folder, which is the working one and HOME until the program ends. */
void enter_scratch_folder(void);
/* Frees the text. */
void write_file(const char *path, Buffer *text);

#endif
