/* Turns the bytes that terminals send into keys. It knows the sequences of xterm, tmux, rxvt, PuTTY
 * and the Linux console, whatever TERM says; any other sequence is dropped whole. */
#ifndef OWLBEAST_UI_TERM_INPUT_H
#define OWLBEAST_UI_TERM_INPUT_H

#include "base/text.h"

/* A character, or one of these. */
typedef uint32_t Key;
enum {
    INPUT_NONE = 0,
    INPUT_TAB = '\t',
    INPUT_ENTER = '\r',
    INPUT_ESCAPE = 0x1B,
    INPUT_BACKSPACE = 0x7F,
    INPUT_UP = 0x110000,
    INPUT_DOWN,
    INPUT_LEFT,
    INPUT_RIGHT,
    INPUT_HOME,
    INPUT_END,
    INPUT_PAGE_UP,
    INPUT_PAGE_DOWN,
    INPUT_CENTRE,
    INPUT_BACK_TAB,
    INPUT_ANSWER,           /* no key, but the terminal's reply to a question about its status */
    INPUT_PASTED = 1 << 24, /* added to a character that came in a bracketed paste */
};

#define INPUT_CONTROL(letter) ((Key)(letter) - 'a' + 1)

enum { INPUT_BUFFER_SIZE = 512 };

/* Starts as {0}. Times are in milliseconds on any steady clock. */
typedef struct {
    char bytes[INPUT_BUFFER_SIZE];
    size_t count;
    int64_t fed_at;
    int64_t tail_until; /* a lone Esc was given out: until then, what follows may be its tail */
    bool pasting;
} Input;

/* There must be room: INPUT_BUFFER_SIZE - count. */
void input_feed(Input *input, Span bytes, int64_t now);
/* INPUT_NONE if no whole key is there yet. */
Key input_next(Input *input, int64_t now);
/* When to ask again even if nothing more comes, or -1 if there is no need. */
int64_t input_deadline(const Input *input);

#endif
