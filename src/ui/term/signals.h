/* Passes signals through a pipe so that poll can wait for them, and restores the terminal after a
 * crash. */
#ifndef OWLBEAST_UI_TERM_SIGNALS_H
#define OWLBEAST_UI_TERM_SIGNALS_H

#include <stdbool.h>

/* What a signal asks for. SIGNALLED_QUIT and the values after it end the program. Once one of those
 * has come, no write to the terminal blocks for long: output that it does not take is discarded. */
typedef enum {
    SIGNALLED_NOTHING,
    SIGNALLED_RESIZE,
    SIGNALLED_SUSPEND,
    SIGNALLED_CONTINUE, /* after a stop that did not come from signals_suspend */
    SIGNALLED_QUIT,
    SIGNALLED_REPLACED,
    SIGNALLED_OUT_OF_CPU,
} Signalled;

/* Installs the handlers. Call it before the terminal's modes are changed, since it saves them.
 * Returns a descriptor that is readable while a signal is waiting, or -1 on failure. */
int signals_begin(int terminal);
/* Puts the earlier handlers back. */
void signals_end(void);
/* Returns the oldest waiting signal, or SIGNALLED_NOTHING. */
Signalled signals_take(void);
/* Stops this process, or its whole job as Ctrl-Z would, until it is continued. */
void signals_suspend(bool whole_job);

#endif
