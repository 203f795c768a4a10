/* The terminal: a canvas out, and events in. There is one at a time. */
#ifndef OWLBEAST_UI_TERM_TERMINAL_H
#define OWLBEAST_UI_TERM_TERMINAL_H

#include "base/report.h"
#include "ui/term/canvas.h"
#include "ui/term/preferences.h"

enum { NO_DEADLINE = -1, NO_DESCRIPTOR = -1 };

typedef enum {
    EVENT_KEY,
    EVENT_REDRAW,
    EVENT_DEADLINE,
    EVENT_READABLE,
    EVENT_QUIT, /* terminal_ending says why; every later wait gives this too */
} EventType;

typedef struct {
    EventType type;
    Key key;
} Event;

typedef enum {
    ENDING_NONE,
    ENDING_KEY,      /* Ctrl-C */
    ENDING_HANGUP,   /* or the end of input, SIGINT or SIGTERM */
    ENDING_REPLACED, /* SIGUSR1: the same player has connected again */
    ENDING_OUT_OF_CPU,
    ENDING_IDLE,
} Ending;

typedef struct Terminal Terminal;

/* NULL, with an error, if there is no terminal that can be drawn on. */
Terminal *terminal_open(const Preferences *preferences, Report *report);
/* Leaves the terminal as it was found. */
void terminal_close(Terminal *terminal);
/* For a guest: Ctrl-Z does nothing, and it ends after so long without a key, unless that is 0. */
void terminal_restrict(Terminal *terminal, uint64_t idle_seconds);
const Preferences *terminal_preferences(const Terminal *terminal);
bool terminal_is_unicode(const Terminal *terminal);
void terminal_set_unicode(Terminal *terminal, bool unicode);
Ending terminal_ending(const Terminal *terminal);

/* The canvas, blanked. NULL if there is no use in drawing: keys are waiting to be played; the link
 * is behind, in which case an EVENT_REDRAW follows when it has caught up; or the window is too
 * small, in which case a notice is shown and keys but `q` are dropped. */
Canvas *terminal_begin_frame(Terminal *terminal);
/* Sends what has changed, and nothing if nothing has. */
void terminal_end_frame(Terminal *terminal);

/* Milliseconds on a steady clock. */
int64_t terminal_now(void);
/* Sleeps until there is an event. `descriptor` is one more thing to wake for. */
Event terminal_wait(Terminal *terminal, int64_t deadline, int descriptor);

#endif
