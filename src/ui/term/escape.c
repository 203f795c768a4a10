/* Parses the escape sequences that terminals send. The terms are those of ECMA-48: a control
 * sequence is Esc, `[` or `O`, any parameter bytes, and one final byte. */
#include "ui/term/escape.h"

#include "base/array.h"

#include <string.h>

enum { LONGEST_SEQUENCE = 64, MOUSE_REPORT_VALUES = 3, PASTE_BEGINS = 200, PASTE_ENDS = 201 };

static const Escape INCOMPLETE = {.type = ESCAPE_INCOMPLETE};

bool escape_opens_sequence(char byte) {
    return byte == '[' || byte == 'O';
}

bool escape_opens_string(char byte) {
    return byte && strchr("]PX^_", byte);
}

bool escape_is_final(char byte) {
    return (unsigned char)byte >= '@';
}

/* The old (X10) mouse report is `[M` and then a button, a column and a row, which may be any bytes
 * at all. In xterm's UTF-8 mouse mode a large value takes two bytes. */
static Escape parse_mouse_report(Span body) {
    Span rest = span_skip(body, strlen("[M"));
    for (int i = 0; i < MOUSE_REPORT_VALUES; i++) {
        if (rest.length == 0)
            return INCOMPLETE;
        Span after = rest;
        utf8_take(&after);
        rest = rest.length - after.length == 2 ? after : span_skip(rest, 1);
    }
    return (Escape){ESCAPE_KEY, body.length - rest.length, INPUT_NONE};
}

/* A sequence such as `[5~`, in which a number names the key. Modifiers such as Shift are ignored.
 */
static Escape decode_numbered(Span sequence) {
    static const Key keys[] = {[1] = INPUT_HOME,      [4] = INPUT_END,  [5] = INPUT_PAGE_UP,
                               [6] = INPUT_PAGE_DOWN, [7] = INPUT_HOME, [8] = INPUT_END};
    Span parameters = {sequence.start + 1, sequence.length - 2};
    uint64_t number = 0;
    span_to_number(span_cut(&parameters, ';'), PASTE_ENDS, &number);
    const EscapeType type = number == PASTE_BEGINS ? ESCAPE_PASTE_BEGINS
                            : number == PASTE_ENDS ? ESCAPE_PASTE_ENDS
                                                   : ESCAPE_KEY;
    return (Escape){type, sequence.length, number < COUNT_OF(keys) ? keys[number] : INPUT_NONE};
}

/* A sequence such as `[A` or `Oq`, in which the final letter names the key. */
static Key decode_lettered(Span sequence) {
    static const Key keys[] = {['A'] = INPUT_UP,     ['B'] = INPUT_DOWN,   ['C'] = INPUT_RIGHT,
                               ['D'] = INPUT_LEFT,   ['E'] = INPUT_CENTRE, ['F'] = INPUT_END,
                               ['G'] = INPUT_CENTRE, ['H'] = INPUT_HOME,   ['Z'] = INPUT_BACK_TAB};
    const unsigned char final = (unsigned char)span_end(sequence)[-1];
    const bool is_keypad = sequence.start[0] == 'O';
    if (is_keypad && final >= 'j' && final <= 'y')
        return final - (Key)'p' + '0'; /* the keys * + , - . / and the digits */
    if (is_keypad && final == 'M')
        return INPUT_ENTER;
    if (final == 'n')
        return INPUT_ANSWER;
    if (sequence.length == 2 && final >= 'a' && final <= 'd')
        return keys[final - 'a' + 'A']; /* rxvt's arrows with Shift or Ctrl */
    return final < COUNT_OF(keys) ? keys[final] : INPUT_NONE;
}

static Escape decode_sequence(Span sequence) {
    if (span_starts_with(sequence, "[["))
        return (Escape){ESCAPE_KEY, sequence.length, INPUT_NONE};
    /* rxvt puts `$`, `^` or `@` in place of the `~` for Shift, Ctrl or both. */
    if (strchr("~$^@", span_end(sequence)[-1]))
        return decode_numbered(sequence);
    return (Escape){ESCAPE_KEY, sequence.length, decode_lettered(sequence)};
}

static Escape parse_sequence(Span body) {
    bool only_digits = true;
    /* The Linux console's F1 to F5 begin with a second `[`, which is not their final byte. */
    for (size_t at = span_starts_with(body, "[[") ? 2 : 1; at < body.length; at++) {
        const char byte = body.start[at];
        if ((unsigned char)byte < ' ') /* a control key cuts the sequence short, and is kept */
            return (Escape){ESCAPE_KEY, at, INPUT_NONE};
        /* A `$` ends rxvt's `[3$`, but not a standard report such as `[?1;2$y`. */
        if (escape_is_final(byte) || (byte == '$' && only_digits))
            return decode_sequence((Span){body.start, at + 1});
        if (at == LONGEST_SEQUENCE)
            return (Escape){ESCAPE_TOO_LONG, at, INPUT_NONE};
        only_digits = only_digits && text_is_digit((unsigned char)byte);
    }
    return INCOMPLETE;
}

Escape escape_parse(const TerminalKeys *keys, Span body) {
    bool may_be_terminal_key = false;
    for (size_t i = 0; i < keys->count; i++) {
        const TerminalKey *known = &keys->list[i];
        if (span_starts_with(body, known->body))
            return (Escape){ESCAPE_KEY, strlen(known->body), known->key};
        may_be_terminal_key |=
            body.length < strlen(known->body) && memcmp(body.start, known->body, body.length) == 0;
    }
    if (may_be_terminal_key)
        return INCOMPLETE;
    if (span_starts_with(body, "[M"))
        return parse_mouse_report(body);
    if (escape_opens_sequence(body.start[0]))
        return parse_sequence(body);
    if (escape_opens_string(body.start[0]))
        return (Escape){ESCAPE_STRING_BEGINS, 1, INPUT_NONE};
    if (body.start[0] == '\t') /* the Linux console's Shift-Tab */
        return (Escape){ESCAPE_KEY, 1, INPUT_BACK_TAB};
    /* Esc and one character is that character typed with Alt, and no command uses Alt. */
    Span rest = body;
    utf8_take(&rest);
    return (Escape){ESCAPE_KEY, body.length - rest.length, INPUT_NONE};
}

/* xterm gives the modifiers as a second number: 1, plus 1 for Shift, 2 for Alt and 4 for Ctrl. rxvt
 * marks Ctrl by ending in `^`, or by `O` and a small letter. */
static bool has_ctrl_or_alt(Span sequence) {
    const char final = span_end(sequence)[-1];
    Span parameters = {sequence.start, sequence.length - 1};
    uint64_t modifiers = 0;
    span_cut(&parameters, ';');
    span_to_number(parameters, UINT8_MAX, &modifiers);
    return modifiers > 2 || final == '^' ||
           (sequence.start[0] == 'O' && final >= 'a' && final <= 'd');
}

Key escape_editing_key(Span sequence, Key key) {
    static const struct {
        Key plain, with_ctrl;
        char with_alt; /* the character that means the same when it is typed with Alt, or 0 */
    } keys[] = {
        {INPUT_LEFT, INPUT_WORD_LEFT, 'b'},     {INPUT_RIGHT, INPUT_WORD_RIGHT, 'f'},
        {INPUT_UP, INPUT_LINE_UP, 0},           {INPUT_DOWN, INPUT_LINE_DOWN, 0},
        {INPUT_HOME, INPUT_TEXT_START, '<'},    {INPUT_END, INPUT_TEXT_END, '>'},
        {INPUT_DELETE, INPUT_WORD_DELETE, 'd'}, {INPUT_BACKSPACE, INPUT_WORD_BACKSPACE, 0x7F},
    };
    if (sequence.length > 2 && span_starts_with(sequence, "[3") &&
        strchr("~$^@;", sequence.start[2]))
        key = INPUT_DELETE;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const bool is_alt_key =
            sequence.length == 1 && keys[i].with_alt && sequence.start[0] == keys[i].with_alt;
        if (is_alt_key || (key == keys[i].plain && has_ctrl_or_alt(sequence)))
            return keys[i].with_ctrl;
    }
    return key;
}
