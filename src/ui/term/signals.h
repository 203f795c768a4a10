/* Turns signals into something that poll can wait for, and mends the terminal after a crash. */
#ifndef OWLBEAST_UI_TERM_SIGNALS_H
#define OWLBEAST_UI_TERM_SIGNALS_H

#include <stdbool.h>

/* Those from SIGNALLED_QUIT on end the program. After one of them no write to the terminal can
 * block for long: output that it is not taking is thrown away. */
typedef enum {
    SIGNALLED_NOTHING,
    SIGNALLED_RESIZE,
    SIGNALLED_SUSPEND,
    SIGNALLED_QUIT,
    SIGNALLED_REPLACED,
    SIGNALLED_OUT_OF_CPU,
} Signalled;

/* Call it while the terminal is still in its usual state. Returns a descriptor that is readable
 * while a signal waits, or -1. */
int signals_begin(int terminal);
void signals_end(void);
Signalled signals_take(void);
/* Stops this process, or its whole job as Ctrl-Z would, until it is continued. */
void signals_suspend(bool whole_job);

#endif
