/* Turns the bytes that a terminal sends into keys. Whatever is not a key is dropped whole: an
 * unknown sequence, a mouse report, a control string, or most characters typed with Alt. */
#ifndef OWLBEAST_UI_TERM_INPUT_H
#define OWLBEAST_UI_TERM_INPUT_H

#include "ui/term/escape.h"

enum { INPUT_BUFFER_SIZE = 512 };

/* These can be longer than the buffer, so they are dropped a byte at a time. */
typedef enum {
    SKIPPING_NOTHING,
    SKIPPING_SEQUENCE,     /* the rest of an overlong control sequence */
    SKIPPING_EMPTY_STRING, /* a control string, of which only the two opening bytes have come */
    SKIPPING_STRING,
} Skipping;

/* Initialise it to {0}. All times are in milliseconds, on any monotonic clock. */
typedef struct {
    TerminalKeys terminal_keys;
    char bytes[INPUT_BUFFER_SIZE]; /* received, and not yet decoded */
    size_t count;
    int64_t fed_at;
    /* A slow link can split a sequence just after its Esc, which is then returned as a key. Until
     * this time, the bytes that follow may be the tail of that sequence. */
    int64_t tail_until;
    bool pasting;
    bool after_return; /* the last character was a carriage return */
    bool is_editing;   /* the owner sets this to get the keys that only a text editor uses */
    Skipping skipping;
} Input;

/* Adds bytes from the terminal. There must be no more than INPUT_BUFFER_SIZE - count. */
void input_feed(Input *input, Span bytes, int64_t now);
/* Returns the next key, or INPUT_NONE if no whole key has come yet. */
Key input_next(Input *input, int64_t now);
/* When to call input_next again even if no more bytes come, or -1 if there is no need. */
int64_t input_deadline(const Input *input);

#endif
