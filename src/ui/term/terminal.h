/* The terminal as the screens use it: they draw on its canvas and wait for its events. Only one
 * Terminal may be open at a time. */
#ifndef OWLBEAST_UI_TERM_TERMINAL_H
#define OWLBEAST_UI_TERM_TERMINAL_H

#include "base/report.h"
#include "ui/term/canvas.h"
#include "ui/term/preferences.h"

enum { NO_DEADLINE = -1, NO_DESCRIPTOR = -1 };

typedef enum {
    EVENT_KEY,
    EVENT_REDRAW,
    EVENT_DEADLINE, /* the deadline given to terminal_wait has come */
    EVENT_READABLE, /* the descriptor given to terminal_wait can be read */
    EVENT_QUIT,     /* terminal_ending says why; every later wait returns this too */
} EventType;

typedef struct {
    EventType type;
    Key key;
} Event;

typedef enum {
    ENDING_NONE,
    ENDING_KEY,        /* Ctrl-C */
    ENDING_HANGUP,     /* SIGHUP, SIGINT, SIGTERM or the end of input */
    ENDING_REPLACED,   /* SIGUSR1: the same player has connected again */
    ENDING_OUT_OF_CPU, /* SIGXCPU */
    ENDING_IDLE,       /* the limit given to terminal_restrict has passed */
} Ending;

typedef struct Terminal Terminal;

/* Returns NULL, and reports an error, if there is no terminal that can be drawn on. */
Terminal *terminal_open(const Preferences *preferences, Report *report);
/* Leaves the terminal as it was found. Accepts NULL. */
void terminal_close(Terminal *terminal);
/* Sets the terminal up for a server's guest. Ctrl-Z does nothing, and the terminal quits after
 * `idle_seconds` with no key. Pass 0 for no such limit. */
void terminal_restrict(Terminal *terminal, uint64_t idle_seconds);
/* While text is being edited, Ctrl-Z is a key and does not suspend the program, and the editing
 * keys in key.h are decoded. */
void terminal_set_editing(Terminal *terminal, bool is_editing);
const Preferences *terminal_preferences(const Terminal *terminal);
/* Changes them from the next frame on. `ascii` is not read: see terminal_set_unicode. */
void terminal_set_preferences(Terminal *terminal, const Preferences *preferences);
bool terminal_is_unicode(const Terminal *terminal);
void terminal_set_unicode(Terminal *terminal, bool unicode);
Ending terminal_ending(const Terminal *terminal);

/* Returns a blank canvas to draw the next frame on, or NULL if the frame should be skipped because:
 * - more keys are waiting to be played;
 * - the link is behind, in which case EVENT_REDRAW follows when it has caught up; or
 * - the window is too small, in which case a notice is shown and every key but `q` is dropped. */
Canvas *terminal_begin_frame(Terminal *terminal);
/* Shows the canvas. If it is the same as the last frame, nothing is sent. */
void terminal_end_frame(Terminal *terminal);
/* Shows a line of text over the bottom row of the last frame, until the next frame. It may be
 * called while that one is being drawn. It is skipped if the link is behind. */
void terminal_show_banner(Terminal *terminal, const char *text);

/* Asks the terminal to answer once it has drawn all that was sent, which times the link. */
void terminal_time_link(Terminal *terminal);
/* Whether the latest such answer came quickly enough for an animation. False until one has come. */
bool terminal_link_is_quick(const Terminal *terminal);

/* Milliseconds on a monotonic clock. */
int64_t terminal_now(void);
/* Sleeps until there is an event. `deadline` is a time by terminal_now, or NO_DEADLINE.
 * `descriptor` is a file descriptor to watch as well, or NO_DESCRIPTOR. */
Event terminal_wait(Terminal *terminal, int64_t deadline, int descriptor);
/* Takes an event that is already waiting, or else gives EVENT_DEADLINE. */
Event terminal_peek(Terminal *terminal);

#endif
