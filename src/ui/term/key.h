/* The type of a decoded key. */
#ifndef OWLBEAST_UI_TERM_KEY_H
#define OWLBEAST_UI_TERM_KEY_H

#include <stdint.h>

/* A Unicode character, or one of the values below. */
typedef uint32_t Key;
enum {
    INPUT_NONE = 0,
    INPUT_TAB = '\t',
    INPUT_ENTER = '\r',
    INPUT_ESCAPE = 0x1B,
    INPUT_BACKSPACE = 0x7F,
    INPUT_UP = 0x110000, /* the first number after Unicode */
    INPUT_DOWN,
    INPUT_LEFT,
    INPUT_RIGHT,
    INPUT_HOME,
    INPUT_END,
    INPUT_PAGE_UP,
    INPUT_PAGE_DOWN,
    INPUT_CENTRE, /* the keypad's 5, with Num Lock off */
    INPUT_BACK_TAB,
    /* These come only while text is being edited: see terminal_set_editing. */
    INPUT_DELETE,
    INPUT_WORD_LEFT,      /* Left with Ctrl or Alt, and Alt-B */
    INPUT_WORD_RIGHT,     /* Right with Ctrl or Alt, and Alt-F */
    INPUT_WORD_BACKSPACE, /* Backspace with Alt */
    INPUT_WORD_DELETE,    /* Delete with Ctrl or Alt, and Alt-D */
    INPUT_LINE_UP,        /* Up with Ctrl or Alt */
    INPUT_LINE_DOWN,
    INPUT_TEXT_START, /* Home with Ctrl or Alt, and Alt-< */
    INPUT_TEXT_END,
    INPUT_ANSWER,           /* not a key: the terminal's answer to the status query in pace.h */
    INPUT_PASTED = 1 << 24, /* a flag, added to each character of a bracketed paste */
};

#define INPUT_CONTROL(letter) ((Key)(letter) - 'a' + 1)

#endif
