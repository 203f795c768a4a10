/* Parses the escape sequences that terminals send. It knows those of xterm, tmux, rxvt, PuTTY and
 * the Linux console whatever TERM says, because TERM is often wrong. */
#ifndef OWLBEAST_UI_TERM_ESCAPE_H
#define OWLBEAST_UI_TERM_ESCAPE_H

#include "base/text.h"
#include "ui/term/key.h"

enum { TERMINAL_MAX_KEYS = 16 };

typedef struct {
    const char *body; /* the key's sequence, without its leading Esc */
    Key key;
} TerminalKey;

/* The keys in the terminal's own terminfo entry. They are tried before the built-in sequences. */
typedef struct {
    TerminalKey list[TERMINAL_MAX_KEYS];
    size_t count;
} TerminalKeys;

typedef enum {
    ESCAPE_INCOMPLETE,    /* more bytes are needed */
    ESCAPE_KEY,           /* a whole sequence; its key is INPUT_NONE if it means nothing to us */
    ESCAPE_PASTE_BEGINS,  /* the start of a bracketed paste */
    ESCAPE_PASTE_ENDS,    /* the end of a bracketed paste */
    ESCAPE_STRING_BEGINS, /* a control string follows, such as the answer to a colour query */
    ESCAPE_TOO_LONG,      /* the first part of a sequence that is too long to be any key */
} EscapeType;

typedef struct {
    EscapeType type;
    size_t length; /* how many bytes of the body it takes */
    Key key;
} Escape;

/* Parses the bytes that follow an Esc. There must be at least one. */
Escape escape_parse(const TerminalKeys *keys, Span body);
/* What a whole sequence means in a text editor, which tells Ctrl-Left from Left and has a use for
 * Delete and Alt. `key` is what escape_parse took it for. */
Key escape_editing_key(Span sequence, Key key);
/* Whether this byte, after an Esc, opens a control sequence (CSI or SS3). */
bool escape_opens_sequence(char byte);
/* Whether this byte, after an Esc, opens a control string (OSC, DCS, SOS, PM or APC). */
bool escape_opens_string(char byte);
/* Whether this byte is the last of a control sequence. */
bool escape_is_final(char byte);

#endif
